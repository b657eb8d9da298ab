"""How likely Whisper finds each command, summed over all the ways it might write it."""

import json
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...dialogue.intents import Intent
from ...languages.grammar import Grammar
from ...sound.samples import HEARING_RATE, Samples
from ..own_words.trust import chance_of_language
from .features import PADDING, log_mel
from .graphs import Graphs
from .vocabulary import Vocabulary
from .window import Tokens, Window

# Scores are natural logarithms of probabilities.
# Windows, in seconds. Whisper's usual 30 takes ten times as long as the wide one, and the narrow hears less
# well in noise. A snug one holds just the sound and its padding, which is too little for the decoder.
SNUG, NARROW, WIDE = 0, 3, 6
WIDER = 10  # which French needs
ONE_WORD = 1.3 * HEARING_RATE  # too short to hold a second sentence
NEGLIGIBLE = -9.0
UNSURE = -5.0  # Whisper's own choice is followed no further than this.
BEHIND_BEST = 2.5
OUT_OF_REACH = 2.0  # a rival this far behind cannot make a command less than clear
NEAR_WORD = 0.15  # how much of its probability counts
BRANCHES = 4
ROUNDS = 3
BEGINNINGS = 12
ENOUGH = -1.6  # an unrivalled score like this ends the search
TOKENS_A_SECOND = 5
TOKENS_AHEAD = {True: 4, False: 9}  # for a short sound, and for a long one


class Scores(NamedTuple):
    commands: dict[Intent, float]
    own_choice: float  # of the words that Whisper would write if left to itself
    phrases: dict[Intent, str]  # the likeliest way of saying each
    written: tuple[
        tuple[str, float], ...
    ] = ()  # Its own choice and the next best beginnings, with their chances.

    @property
    def best(self) -> Intent | None:
        return max(self.commands, key=self.commands.__getitem__, default=None)

    @property
    def best_phrase(self) -> str:
        return self.phrases[self.best] if self.best else ""


class _Search:
    """Follows Whisper's own choice, and then the likeliest unfinished spellings of commands."""

    def __init__(self, window: Window, grammar: Grammar, words: Vocabulary, prompt: Tokens) -> None:
        self._window, self._grammar, self._words, self._prompt = window, grammar, words, prompt
        self._unfinished: dict[Tokens, float] = {(): 0.0}
        self._spelt: dict[tuple[Intent, str], float] = defaultdict(float)  # This is each phrase's chance.

    async def scores(self) -> Scores:
        (own_choice, written), chances = await self._follow_own_choice(), self._chances()
        for _ in range(ROUNDS - 1):
            unfinished, best = self._unfinished, math.log(max(chances.values(), default=1e-9))
            branches = sorted(unfinished, key=unfinished.__getitem__, reverse=True)[:BRANCHES]
            branches = [branch for branch in branches if unfinished[branch] > max(best - BEHIND_BEST, -7)]
            close = [branch for branch in branches if unfinished[branch] > best - OUT_OF_REACH]
            if not branches or (best > ENOUGH and not self._any_rival(close, chances)):
                break
            await self._follow(branches)
            chances = self._chances()
        likeliest = dict(sorted(self._spelt, key=self._spelt.__getitem__))
        commands = {intent: math.log(chance) for intent, chance in chances.items()}
        return Scores(commands, own_choice, likeliest, written)

    def _chances(self) -> dict[Intent, float]:
        chances: dict[Intent, float] = defaultdict(float)
        for (intent, _), chance in self._spelt.items():
            chances[intent] += chance
        return chances

    def _any_rival(self, branches: list[Tokens], chances: dict[Intent, float]) -> bool:
        leader = max(chances, key=chances.__getitem__, default=None)
        return any(
            text and self._grammar.command(text) != leader for text in map(self._words.spelt, branches)
        )

    async def _follow_own_choice(self) -> tuple[float, tuple[tuple[str, float], ...]]:
        """Gives the score of its first sentence, and what it might have written."""
        branch: Tokens = ()
        total, in_the_sentence = 0.0, True
        written: list[tuple[str, float]] = []
        while len(branch) < TOKENS_AHEAD[self._window.short]:
            if not (branch in self._unfinished or (in_the_sentence and total > UNSURE)):
                break
            [row] = await self._window.after([self._prompt + branch])
            if branch in self._unfinished:
                self._extend(branch, row)
            token = int(row.argmax())
            in_the_sentence &= token != self._words.end and token not in self._words.full_stops
            total += float(row[token]) * in_the_sentence
            if not branch:
                likeliest = sorted(
                    np.argpartition(row, -BEGINNINGS)[-BEGINNINGS:].tolist(), key=lambda at: -row[at]
                )
                written = [(self._words.letters(each), math.exp(row[each])) for each in likeliest]
            elif in_the_sentence:
                written[0] = written[0][0] + self._words.letters(token), written[0][1]
            branch = (*branch, token)
        return total, tuple(written)

    async def _follow(self, branches: list[Tokens]) -> None:
        """Each goes its likeliest way, for about as long as it takes to finish a word."""
        longest = max(map(len, branches)) + TOKENS_AHEAD[self._window.short] - 2
        while branches:
            rows = await self._window.after([self._prompt + branch for branch in branches])
            for branch, row in zip(branches, rows, strict=True):
                self._extend(branch, row)
            longer = ((*branch, int(row.argmax())) for branch, row in zip(branches, rows, strict=True))
            branches = [branch for branch in longer if branch in self._unfinished and len(branch) < longest]

    def _extend(self, branch: Tokens, row: Samples) -> None:
        grammar, words, short = self._grammar, self._words, self._window.short
        so_far, text = self._unfinished.pop(branch), words.spelt(branch)
        command, weight = grammar.match(text), 1.0
        if not command and text in grammar.near:
            command, weight = (grammar.near[text], text), NEAR_WORD
        for token in np.flatnonzero(row > NEGLIGIBLE - 1 - so_far).tolist():
            score, more = so_far + float(row[token]), words.letters(token)
            # A short window makes Whisper stutter, so beginning again counts as an ending.
            again = bool(more) and text.startswith(more) and (short or branch[-1] in words.full_stops)
            if command and (token == words.end or again or (short and token in words.full_stops)):
                self._spelt[command] += weight * math.exp(score)
            elif (more and grammar.begins(text + more)) or (
                token in words.marks and not (branch and branch[-1] in words.marks)
            ):
                self._unfinished[(*branch, token)] = score


class WhisperScorer:
    def __init__(self, graphs: Graphs, folder: Path) -> None:
        self._graphs, self._folder = graphs, folder
        config = json.loads((folder / "preprocessor_config.json").read_bytes())
        self._filters = np.array(config["mel_filters"], np.float32)
        heads = config["decoder_attention_heads"]
        shapes = {"k": (heads, config["d_model"] // heads, 0), "v": (heads, 0, config["d_model"] // heads)}
        self._empty_cache = {
            f"old_{role}{layer}": np.zeros(shape, np.float32)
            for layer in range(config["decoder_layers"])
            for role, shape in shapes.items()
        }

    @cached_property
    def _words(self) -> Vocabulary:
        """Own words need only the encoder, so a browser may never fetch this."""
        return Vocabulary(self._folder / "vocabulary.json")

    async def encode(self, samples: Samples, window: int = WIDE, squeeze: float = 1) -> Window:
        """`squeeze` speeds up drawn-out speech, and leaves its pitch alone."""
        length = len(samples) / squeeze
        seconds = length / HEARING_RATE
        seconds = seconds + PADDING if window == SNUG else max(window, math.ceil(seconds))
        features = log_mel(samples, self._filters, seconds, squeeze)
        states = (await self._graphs.run("encoder", {"features": features}, ["states"]))["states"]
        return Window(self._graphs, states, length < ONE_WORD, self._empty_cache)

    async def signature(self) -> Samples:
        """What the encoder makes of silence, which tells one model from another."""
        states: Samples = (await self.encode(np.zeros(1, np.float32), SNUG)).states.mean(axis=0)
        return states

    async def score(self, window: Window, grammar: Grammar, primer: Sequence[str] = ()) -> Scores:
        """Whisper is first shown the phrases of `primer`."""
        return await _Search(
            window, grammar, self._words, self._words.prompt(tuple(primer), grammar.code)
        ).scores()

    async def language_chance(self, window: Window, grammar: Grammar) -> float:
        return await chance_of_language(window, self._words.prompt((), grammar.code))

    async def write_down(self, window: Window, seconds: float, grammar: Grammar) -> tuple[str, float]:
        """Whisper's own words, up to where it begins again, and the chance of a typical token."""
        words, tokens, scores = self._words, list[int](), list[float]()
        prompt = words.prompt(tuple(grammar.vocabulary), grammar.code)
        places: list[int] = []  # These tokens hold letters.
        spelt: list[str] = []
        while len(tokens) < 3 + int(TOKENS_A_SECOND * seconds) and not (
            spelt[2:] and spelt[-2:] == spelt[:2]
        ):
            [row] = await window.after([(*prompt, *tokens)])
            if (token := int(row.argmax())) == words.end:
                break
            if words.letters(token):
                places.append(len(tokens))
                spelt.append(words.letters(token))
                scores.append(float(row[token]))
            tokens.append(token)
        again = (at for at in range(1, len(spelt)) if spelt[at : at + 2] == spelt[: len(spelt[at : at + 2])])
        if not (kept := next(again, len(spelt))):
            return "", 0.0
        return words.text(tokens[: places[kept - 1] + 1]).strip(), math.exp(np.mean(scores[:kept]))
