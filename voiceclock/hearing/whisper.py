"""Whisper's looks at an utterance. docs/hearing.md explains them."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soxr
from speech_recognition import AudioData

from ..dialogue.events import Ear
from ..dialogue.intents import Intent
from ..languages.grammar import Grammar, letters
from ..sound.samples import HEARING_RATE, Samples, from_pcm
from .guesses import Guess, Transcript
from .judgement import CLEAR, Looks, at_a_glance, judge
from .whisper_scores import NARROW, WIDE, Encoded, Scores, WhisperScorer

CHILD_SLOWED = 0.88  # which brings a child's voice nearer to those that Whisper knows
SAMPLES_A_STATE = 320


class Seen(NamedTuple):
    encoded: Encoded
    scores: Scores


class Whisper:
    ear = Ear.WHISPER
    hears_over_talk = True

    def __init__(self, folder: Path) -> None:
        self._scorer = WhisperScorer(folder)

    def prepare(self, grammar: Grammar) -> None:
        """The first run is the slowest, so it is spent on silence."""
        grammar.begins("?")
        self._scorer.score(self._scorer.encode(np.zeros(1, np.float32), NARROW), grammar, enough=-np.inf)

    def first_look(self, audio: AudioData, grammar: Grammar, squeeze: float = 1) -> Guess:
        encoded = self._scorer.encode(_samples(audio), NARROW, squeeze)
        scores = self._scorer.score(encoded, grammar, enough=CLEAR)
        return replace(at_a_glance(scores), evidence=Seen(encoded, scores))

    def second_look(
        self, audio: AudioData, grammar: Grammar, first: Guess, noisy: bool, squeeze: float = 1
    ) -> Guess:
        seen = first.evidence
        if not isinstance(seen, Seen) or not seen.scores.commands.keys() <= grammar.ways.keys():
            return Guess()  # the recogniser or the question has changed since the first look
        samples = _samples(audio)
        slowed = (
            soxr.resample(samples, HEARING_RATE * CHILD_SLOWED, HEARING_RATE)
            if grammar.for_child
            else samples
        )
        encoded = self._scorer.encode(slowed, WIDE, squeeze)
        wide = self._scorer.score(encoded, grammar, enough=CLEAR)
        primed = self._scorer.score(
            encoded, grammar, _primer(grammar, at_a_glance(wide).intent or first.intent), CLEAR
        )
        looks = Looks(seen.scores, wide, primed, len(samples) / HEARING_RATE / squeeze, noisy)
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


def _primer(grammar: Grammar, suspected: Intent | None) -> tuple[str, ...]:
    """A suspected command joins the examples, so that a rare one is not at a disadvantage."""
    covered = {grammar.command(letters(example)) for example in grammar.examples}
    if suspected is None or suspected in covered or grammar.for_child:
        return tuple(grammar.examples)
    return (grammar.ways[suspected][0].capitalize(), *grammar.examples)


def _samples(audio: AudioData) -> Samples:
    return from_pcm(audio.get_raw_data(HEARING_RATE, 2))
