"""The ways in which Whisper can recognise one utterance. Each window of it is encoded once."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from pathlib import Path

import numpy as np
import soxr

from ...dialogue.events import Ear
from ...dialogue.intents import NoCommand
from ...languages.grammar import Grammar, letters
from ...sound.samples import HEARING_RATE, Samples
from ..decide import Guess, Way
from ..listening import Attempts, Listening
from ..meaning.free_words import FreeWords
from ..meaning.sentences import Meaning
from ..own_words.templates import OwnWords
from ..segmenting.utterances import Utterance
from .judgement import Evidence, judge
from .scores import NARROW, SNUG, WIDE, WIDER, Encoded, Scores, WhisperScorer
from .spotter import LONGEST_SPOTTED, Spotter

DEEPER = 0.88  # which brings a child's voice nearer to those that Whisper knows
SLOWER = 0.8
SQUEEZES = (1.7, 2.6)  # for a slow talker
ONE_WORD = 1.1  # seconds, with the margins
WELL_HEARD = 0.5  # the chance of a typical token


class Whisper:
    ear = Ear.WHISPER

    def __init__(self, scorer: WhisperScorer, judge: Callable[[Evidence], Guess] = judge) -> None:
        self.scorer, self.judge = scorer, judge
        self.larger: WhisperScorer | None = None  # once a language has called for it
        self.spotter = cache(self._load_spotter)

    def understands(self, grammar: Grammar) -> bool:
        return self.larger is not None or not grammar.larger_model

    def scorer_for(self, grammar: Grammar) -> WhisperScorer:
        return (grammar.larger_model and self.larger) or self.scorer

    def prepare(self, grammar: Grammar) -> None:
        """The first run is the slowest, so it is spent on silence."""
        grammar.begins("?")
        self.spotter(grammar.spotter)
        scorer = self.scorer_for(grammar)
        scorer.score(scorer.encode(np.zeros(1, np.float32), NARROW), grammar)

    def attempts(self, sound: Samples, utterance: Utterance, now: Listening) -> Attempts:
        if not self.understands(now.grammar):
            return {}
        saying = _Saying(self, sound, utterance, now.grammar)
        ways: dict[Way, Callable[[], Guess]] = {}
        if own := now.own_words:  # first, because their "flip" may sound like someone else's "help"
            ways[Way.OWN_WORD] = partial(saying.own_word, own)
        ways |= {Way.SPOTTER: saying.spot, Way.QUICK: saying.quick}
        # In play, something long is more likely a sentence than a set phrase. At a question it is an answer.
        if now.free_words and saying.seconds > ONE_WORD and not now.grammar.at_a_question:
            ways[Way.MEANING] = partial(saying.meaning, now.free_words)
        ways[Way.CAREFUL] = (
            saying.drawn_out if now.unhurried and saying.seconds > ONE_WORD else saying.careful
        )
        if now.free_words:
            ways.setdefault(Way.MEANING, partial(saying.meaning, now.free_words))
        return ways

    def states(self, sound: Samples) -> Samples:
        return self.scorer.encode(sound, NARROW).states_of(sound)

    def _load_spotter(self, file: Path | None) -> Spotter | None:
        return (
            spotter if file and (spotter := Spotter.stored_in(file)).suits(self.scorer.signature()) else None
        )


class _Saying:
    def __init__(
        self, whisper: Whisper, sound: Samples, utterance: Utterance, grammar: Grammar, squeeze: float = 1
    ) -> None:
        self._whisper, self._sound, self._utterance, self._grammar = whisper, sound, utterance, grammar
        self._scorer, self._squeeze = whisper.scorer_for(grammar), squeeze
        self.seconds = len(sound) / HEARING_RATE / squeeze
        self._spotter = whisper.spotter(grammar.spotter) if self.seconds <= LONGEST_SPOTTED else None

    @cached_property
    def _deeper(self) -> Samples:
        return np.asarray(soxr.resample(self._sound, HEARING_RATE * DEEPER, HEARING_RATE))

    @cached_property
    def _snug(self) -> Encoded:
        return self._scorer.encode(self._sound, SNUG, self._squeeze)

    @cached_property
    def _narrow(self) -> Encoded:
        return self._scorer.encode(self._sound, NARROW, self._squeeze)

    @cached_property
    def _wide(self) -> Encoded:
        if self._grammar.larger_model:
            return self._scorer.encode(self._sound, WIDER, self._squeeze)
        return self._scorer.encode(
            self._deeper if self._grammar.at_a_question else self._sound, WIDE, self._squeeze
        )

    @cached_property
    def _first_scores(self) -> Scores:
        return self._scorer.score(self._narrow, self._grammar)

    def own_word(self, own: OwnWords) -> Guess:
        shared = (
            self._scorer is self._whisper.scorer
        )  # own words are always kept in the smaller model's terms
        guess = own.guess(
            self._narrow.states_of(self._sound) if shared else self._whisper.states(self._sound)
        )
        return guess if guess.intent in self._grammar.ways else Guess(Way.OWN_WORD)

    def spot(self) -> Guess:
        spotted = self._spotter.spot([self._snug.states[0]], self._grammar) if self._spotter else {}
        return Guess(Way.SPOTTER, *max(spotted.values(), key=lambda each: each[1], default=()))

    def quick(self) -> Guess:
        scores = self._first_scores
        known = self._spotter and scores.best and scores.phrases[scores.best] in self._spotter.words
        return self._judge(Way.QUICK, [scores], [self._snug] if known else [])

    def careful(self) -> Guess:
        # Shown some commands, Whisper finds one in a bark. The detector is often unsure of a child, though.
        if not (self._utterance.surely_a_voice or self._grammar.at_a_question or self.spot().chance > 0.5):
            return Guess(Way.CAREFUL)
        wide = self._scorer.score(self._wide, self._grammar)
        suspected = wide.best or self.spot().intent or self._first_scores.best
        primed = self._scorer.score(self._wide, self._grammar, self._grammar.primer(suspected))
        others = [(self._sound, self._squeeze * SLOWER), (self._deeper, self._squeeze)]
        versions = (
            [self._snug, *(self._scorer.encode(each, SNUG, by) for each, by in others)]
            if self._spotter
            else []
        )
        return self._judge(Way.CAREFUL, [self._first_scores, wide, primed], versions)

    def drawn_out(self) -> Guess:
        faster = [_Saying(self._whisper, self._sound, self._utterance, self._grammar, by) for by in SQUEEZES]
        return max((each.careful() for each in (self, *faster)), key=lambda guess: guess.chance)

    def meaning(self, free_words: FreeWords) -> Guess:
        text, confidence = self._scorer.write_down(self._wide, self.seconds, self._grammar)
        phrase = self._grammar.command(letters(text))
        intent, chance, why_not = (
            Meaning(phrase, 1.0) if phrase else free_words.meaning(text, self._grammar.context)
        )
        if len(text.split()) > 2 or intent or why_not == NoCommand.DECLINED:
            way = Way.MEANING if " " in text else Way.LONE_WORD
            return Guess(way, intent, chance * min(1, confidence / WELL_HEARD), why_not)
        return Guess(Way.LONE_WORD)  # too little to tell whom it was meant for

    def _judge(self, way: Way, passes: list[Scores], versions: list[Encoded]) -> Guess:
        states = [each.states[0] for each in versions]
        spotted = self._spotter.spot(states, self._grammar) if self._spotter and states else {}
        return self._whisper.judge(
            Evidence(way, passes, spotted, self.seconds, self._utterance, self._grammar)
        )
