"""Whisper's looks at an utterance. docs/hearing.md explains them."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soxr
from speech_recognition import AudioData

from ..dialogue.events import Ear
from ..dialogue.intents import Intent
from ..languages.grammar import Grammar, letters
from ..sound.samples import HEARING_RATE, Samples, from_pcm
from .guesses import Certainty, Guess, Transcript
from .judgement import CLEAR, Looks, at_a_glance, by_spotter, judge
from .spotter import Spotted, Spotter
from .whisper_scores import NARROW, SNUG, WIDE, Encoded, Scores, WhisperScorer

DEEPER = 0.88  # which brings a child's voice nearer to those that Whisper knows
SLOWER = 0.8
SAMPLES_A_STATE = 320
LONGEST_SPOTTED = 1.6 * HEARING_RATE


class Seen(NamedTuple):
    encoded: Encoded
    scores: Scores


class Whisper:
    ear = Ear.WHISPER
    hears_over_talk = True

    def __init__(self, folder: Path) -> None:
        self._scorer = WhisperScorer(folder)
        self._spotter = cache(self._load_spotter)

    def prepare(self, grammar: Grammar) -> None:
        """The first run is the slowest, so it is spent on silence."""
        grammar.begins("?")
        self._spotter(grammar.spotter)
        self._scorer.score(self._scorer.encode(np.zeros(1, np.float32), NARROW), grammar, enough=-np.inf)

    def first_look(
        self, audio: AudioData, grammar: Grammar, squeeze: float = 1, amid_talk: bool = False
    ) -> Guess:
        samples = _samples(audio)
        spotted = self._spot([(samples, squeeze)], grammar)
        # Talk is full of scraps that sound like a command, so there the spotter is not trusted alone.
        if (guess := by_spotter(spotted)).certainty == Certainty.CLEAR and not amid_talk:
            return guess
        encoded = self._scorer.encode(samples, NARROW, squeeze)
        scores = self._scorer.score(encoded, grammar, enough=CLEAR)
        return replace(at_a_glance(scores, spotted, grammar), evidence=Seen(encoded, scores))

    def second_look(
        self, audio: AudioData, grammar: Grammar, first: Guess, noisy: bool, squeeze: float = 1
    ) -> Guess:
        seen = first.evidence
        if not isinstance(seen, Seen) or not seen.scores.commands.keys() <= grammar.ways.keys():
            return Guess()  # the recogniser or the question has changed since the first look
        samples = _samples(audio)
        deeper = soxr.resample(samples, HEARING_RATE * DEEPER, HEARING_RATE)
        spotted = self._spot([(samples, squeeze), (samples, squeeze * SLOWER), (deeper, squeeze)], grammar)
        encoded = self._scorer.encode(deeper if grammar.for_child else samples, WIDE, squeeze)
        wide = self._scorer.score(encoded, grammar, enough=CLEAR)
        primed = self._scorer.score(encoded, grammar, _primer(grammar, wide.best or first.intent), CLEAR)
        looks = Looks(seen.scores, wide, primed, spotted, len(samples) / HEARING_RATE / squeeze, noisy)
        return replace(self.judge(looks, grammar), evidence=Seen(encoded, wide))

    def judge(self, looks: Looks, grammar: Grammar) -> Guess:
        return judge(looks, grammar)

    def write_down(self, audio: AudioData, grammar: Grammar, first: Guess) -> Transcript:
        seen, samples = first.evidence, _samples(audio)
        encoded = seen.encoded if isinstance(seen, Seen) else self._scorer.encode(samples)
        return self._scorer.write_down(encoded, len(samples) / HEARING_RATE, grammar.vocabulary)

    def states(self, audio: AudioData, first: Guess | None = None) -> Samples:
        """What the encoder made of each 20 ms, taken from a first look if there has been one."""
        samples, seen = _samples(audio), first and first.evidence
        encoded = seen.encoded if isinstance(seen, Seen) else self._scorer.encode(samples, NARROW)
        states: Samples = encoded.states[0, : len(samples) // SAMPLES_A_STATE]
        return states

    def _load_spotter(self, file: Path | None) -> Spotter | None:
        return spotter if file and (spotter := Spotter(file)).suits(self._scorer) else None

    def _spot(self, versions: list[tuple[Samples, float]], grammar: Grammar) -> Spotted:
        """Each version is a sound and its squeeze. The first is the utterance as it was heard."""
        spotter, (samples, squeeze) = self._spotter(grammar.spotter), versions[0]
        if not spotter or len(samples) / squeeze > LONGEST_SPOTTED:
            return Spotted({}, {})
        return spotter.spot(
            [self._scorer.encode(sound, SNUG, by).states[0] for sound, by in versions], grammar
        )


def _primer(grammar: Grammar, suspected: Intent | None) -> tuple[str, ...]:
    """A suspected command joins the examples, so that a rare one is not at a disadvantage."""
    covered = {grammar.command(letters(example)) for example in grammar.examples}
    if suspected is None or suspected in covered or grammar.for_child:
        return tuple(grammar.examples)
    return (grammar.ways[suspected][0].capitalize(), *grammar.examples)


def _samples(audio: AudioData) -> Samples:
    return from_pcm(audio.get_raw_data(HEARING_RATE, 2))
