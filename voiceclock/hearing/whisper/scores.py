"""How likely Whisper finds each command, summed over all the ways it might write it."""

import json
import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import ctranslate2
import numpy as np

from ...dialogue.intents import Intent
from ...languages.grammar import Grammar, letters
from ...sound.samples import HEARING_RATE, Samples
from .features import PADDING, log_mel, log_softmax

# Scores are natural logarithms of probabilities.
# Windows, in seconds. Whisper's usual 30 takes ten times as long as the wide one, and the narrow hears less
# well in noise. A snug one holds just the sound and its padding, which is too little for the decoder.
SNUG, NARROW, WIDE = 0, 3, 6
WIDER = 10  # which French needs
ONE_WORD = 1.3 * HEARING_RATE  # too short to hold a second sentence
NEGLIGIBLE = -9.0
BEHIND_BEST = 2.5
OUT_OF_REACH = 2.0  # a rival this far behind cannot make a command less than clear
NEAR_WORD = 0.15  # how much of its probability counts
BRANCHES = 4
ROUNDS = 3
ENOUGH = -1.6  # an unrivalled score like this ends the search
TOKENS_A_SECOND = 5
TOKENS_AHEAD = {True: 4, False: 9}  # for a short sound, and for a long one

# The vocabulary writes each byte as a letter: those that cannot be printed take the letters from U+0100 on.
BYTES = dict(enumerate((*range(33), *range(127, 161), 173), 256))

Tokens = tuple[int, ...]


class Encoded(NamedTuple):
    states: Samples
    short: bool

    def states_of(self, sound: Samples) -> Samples:
        """One for each 20 ms, without those of the padding."""
        return self.states[0, : len(sound) * 50 // HEARING_RATE]


class Scores(NamedTuple):
    commands: dict[Intent, float]
    own_choice: float  # of the words that Whisper would write if left to itself
    phrases: dict[Intent, str]  # the likeliest way of saying each

    @property
    def best(self) -> Intent | None:
        return max(self.commands, key=self.commands.__getitem__, default=None)


class WhisperScorer:
    def __init__(self, folder: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        written = json.loads((folder / "vocabulary.json").read_bytes())
        self._bytes = [token.translate(BYTES).encode("latin-1") for token in written]
        self._ids = {token: number for number, token in enumerate(self._bytes)}
        self._end = self._ids[b"<|endoftext|>"]
        self._letters = [
            "" if b"<" in token else letters(token.decode(errors="ignore")) for token in self._bytes
        ]
        self._full_stops = {self._ids[mark.encode()] for mark in (".", "!", "?", "...", " !", " ?")}
        pauses = (",", "-", "'", ":", " -", " >>", ' "', " ¡", " ¿")
        self._marks = self._full_stops | {self._ids[mark.encode()] for mark in pauses}
        filters = json.loads((folder / "preprocessor_config.json").read_bytes())["mel_filters"]
        self._filters = np.array(filters, np.float32)

    def encode(self, samples: Samples, window: int = WIDE, squeeze: float = 1) -> Encoded:
        """`squeeze` speeds up drawn-out speech, and leaves its pitch alone."""
        length = len(samples) / squeeze
        seconds = length / HEARING_RATE
        seconds = seconds + PADDING if window == SNUG else max(window, math.ceil(seconds))
        features = ctranslate2.StorageView.from_array(log_mel(samples, self._filters, seconds, squeeze))
        return Encoded(np.array(self._model.encode(features)), length < ONE_WORD)

    def signature(self) -> Samples:
        """What the encoder makes of silence, which tells one model from another."""
        states: Samples = self.encode(np.zeros(1, np.float32), SNUG).states[0].mean(axis=0)
        return states

    def score(self, encoded: Encoded, grammar: Grammar, primer: Sequence[str] = ()) -> Scores:
        """Follows Whisper's own choice, then the likeliest unfinished spellings of commands.

        Whisper is first shown the phrases of `primer`.
        """
        states, short = encoded
        prompt = self._prompt(primer, grammar)
        unfinished: dict[Tokens, float] = {(): 0.0}
        spelt: dict[tuple[Intent, str], float] = defaultdict(float)  # the chance of each phrase
        chances: dict[Intent, float] = {}
        own_choice = 0.0
        for round_ in range(ROUNDS):
            best = math.log(max(chances.values(), default=1e-9))
            branches = sorted(unfinished, key=unfinished.__getitem__, reverse=True)[:BRANCHES]
            branches = [branch for branch in branches if unfinished[branch] > max(best - BEHIND_BEST, -7)]
            close = [branch for branch in branches if unfinished[branch] > best - OUT_OF_REACH]
            if not branches or (round_ and best > ENOUGH and not self._any_rival(close, chances, grammar)):
                break
            ahead = (
                TOKENS_AHEAD[short] - 2 if round_ else TOKENS_AHEAD[short]
            )  # later rounds only finish a word
            steps = max(map(len, branches)) + ahead
            for tokens, rows in self._continue(states, prompt, branches, steps):
                if not round_:
                    own_choice = self._first_sentence(tokens, rows)
                for place, row in enumerate(rows):
                    if (branch := tuple(tokens[:place])) in unfinished:
                        self._extend(branch, log_softmax(row), grammar, short, unfinished, spelt)
            chances = {one: sum(p for (other, _), p in spelt.items() if other == one) for one, _ in spelt}
        likeliest = dict(sorted(spelt, key=spelt.__getitem__))
        return Scores(
            {intent: math.log(chance) for intent, chance in chances.items()},
            own_choice,
            likeliest,
        )

    def write_down(self, encoded: Encoded, seconds: float, grammar: Grammar) -> tuple[str, float]:
        """Whisper's own words, up to where it begins again, and the chance of a typical token."""
        [(tokens, rows)] = self._continue(
            encoded.states,
            self._prompt(grammar.vocabulary, grammar),
            [()],
            3 + int(TOKENS_A_SECOND * seconds),
        )
        places = [place for place, token in enumerate(tokens) if self._letters[token]]
        spelt = [self._letters[tokens[place]] for place in places]
        for at in range(1, len(spelt)):
            if (ending := spelt[at : at + 2]) == spelt[: len(ending)]:
                del places[at:]
                break
        if not places:
            return "", 0.0
        scores = [log_softmax(rows[place])[tokens[place]] for place in places]
        text = b"".join(self._bytes[token] for token in tokens[: places[-1] + 1]).decode(errors="ignore")
        return text.strip(), math.exp(np.mean(scores))

    def _spelt(self, branch: Tokens) -> str:
        return "".join(self._letters[token] for token in branch)

    def _any_rival(self, branches: list[Tokens], chances: dict[Intent, float], grammar: Grammar) -> bool:
        leader = max(chances, key=chances.__getitem__, default=None)
        return any(text and grammar.command(text) != leader for text in map(self._spelt, branches))

    def _continue(
        self, states: Samples, prompt: list[int], branches: list[Tokens], steps: int
    ) -> list[tuple[list[int], list[Any]]]:
        results = self._model.generate(
            ctranslate2.StorageView.from_array(np.repeat(states, len(branches), axis=0)),
            [[*prompt, *branch] for branch in branches],
            beam_size=1,
            max_length=max(2 * steps, len(prompt) + steps),  # CTranslate2 halves it, or takes off the prompt
            return_logits_vocab=True,
            suppress_blank=False,
            suppress_tokens=[],
        )
        return [(result.sequences_ids[0], result.logits[0]) for result in results]

    def _extend(
        self,
        branch: Tokens,
        row: Samples,
        grammar: Grammar,
        short: bool,
        unfinished: dict[Tokens, float],
        spelt: dict[tuple[Intent, str], float],
    ) -> None:
        so_far = unfinished.pop(branch)
        text = self._spelt(branch)
        command, weight = grammar.match(text), 1.0
        if not command and text in grammar.near:
            command, weight = (grammar.near[text], text), NEAR_WORD
        for token in np.flatnonzero(row > NEGLIGIBLE - 1 - so_far).tolist():
            score, more = so_far + float(row[token]), self._letters[token]
            # A short window makes Whisper stutter, so beginning again counts as an ending.
            again = bool(more) and text.startswith(more) and (short or branch[-1] in self._full_stops)
            if command and (token == self._end or again or (short and token in self._full_stops)):
                spelt[command] += weight * math.exp(score)
            elif (more and grammar.begins(text + more)) or (
                token in self._marks and not (branch and branch[-1] in self._marks)
            ):
                unfinished[(*branch, token)] = score

    def _first_sentence(self, tokens: list[int], rows: list[Any]) -> float:
        total = 0.0
        for token, row in zip(tokens, rows, strict=False):
            if token in self._full_stops:
                break
            total += float(log_softmax(row)[token])
        return total

    def _prompt(self, primer: Sequence[str], grammar: Grammar) -> list[int]:
        start = ("startoftranscript", grammar.code, "transcribe", "notimestamps")
        return (self._tokens(primer) if primer else []) + [
            self._ids[f"<|{word}|>".encode()] for word in start
        ]

    def _tokens(self, primer: Sequence[str]) -> list[int]:
        text, tokens = "".join(f" {example}." for example in primer).encode(), [self._ids[b"<|startofprev|>"]]
        while text:
            piece = next(text[:length] for length in range(12, 0, -1) if text[:length] in self._ids)
            tokens.append(self._ids[piece])
            text = text[len(piece) :]
        return tokens
