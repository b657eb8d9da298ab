"""A player's own words, told apart by the states of Whisper's encoder. docs/hearing.md explains how."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from speech_recognition import AudioData

from ..dialogue.events import Verdict
from ..dialogue.intents import Intent
from ..languages.grammar import Grammar
from ..sound.samples import HEARING_RATE, Samples, from_pcm, to_pcm
from .guesses import Certainty, Guess
from .warping import aligned, distances

TAKES = 3
LEAD, TAIL, FEWEST = 10, 3, 3  # frames of 20 ms: the margins of a cut, and the least that is kept
ROOMS = ((0.03, 900), (0.05, 500))  # the strength of each made-up room's echoes, and their decay in samples
# A word's distance, as a share of that to the player's other words.
ACCEPTED, WORTH_ASKING, TOO_LIKE = 0.665, 0.73, 0.5
LEAD_OVER_NEXT = 0.06
USUAL_RIVAL = 0.9  # stands in as one more word, since a player may have taught only one
UNLIKE = 0.7  # a plain distance between takes

Take = Sequence[Samples]  # the states of one saying: as it was heard, and in each of `ROOMS`
Words = Mapping[Intent, Sequence[Take]]


def take_of(audio: AudioData, states: Callable[[AudioData], Samples]) -> Take:
    dry, copies = from_pcm(audio.get_raw_data()), [states(audio)]
    for seed, (strength, decay) in enumerate(ROOMS):
        walls = np.random.default_rng(seed).normal(0, strength, 5000) * np.exp(-np.arange(5000) / decay)
        walls[0] = 1
        wet = np.convolve(dry, walls)[: len(dry) + 1000].astype(np.float32)
        copies.append(
            states(AudioData(to_pcm(wet / (2 * np.abs(wet).max() + 1e-9)).tobytes(), HEARING_RATE, 2))
        )
    return copies


def _word_alone(states: Samples) -> Samples:
    word = states[max(0, min(LEAD, len(states) - TAIL - FEWEST)) : -TAIL]
    return np.asarray(word - word.mean(axis=0) / 2)  # part of what lasts throughout is the room


def _unit(frames: Samples) -> Samples:
    return np.asarray(frames / (np.linalg.norm(frames, axis=1, keepdims=True) + 1e-9), np.float32)


class _Scale(NamedTuple):
    mean: Samples
    matrix: Samples

    def __call__(self, states: Samples) -> Samples:
        return (_word_alone(states) - self.mean) @ self.matrix

    @classmethod
    def standard(cls, takes: Sequence[Take]) -> "_Scale":
        frames = np.concatenate([_word_alone(copy) for take in takes for copy in take])
        return cls(frames.mean(axis=0), np.diag(1 / (frames.std(axis=0) + 1e-6)))

    def steadied(self, words: Words) -> "_Scale":
        """Plays down whatever differs between sayings of the same word."""
        wobbles = []
        for takes in words.values():
            copies = [
                self(take[(number + place) % len(take)])
                for number, take in enumerate(takes)
                for place in (0, 1)
            ]
            for one, other in combinations(copies, 2):
                here, there = aligned(_unit(one), _unit(other))
                wobbles.append(one[here] - other[there])
        wobble = np.concatenate(wobbles)
        sizes, directions = np.linalg.eigh(wobble.T @ wobble / len(wobble))
        return self._replace(matrix=self.matrix @ (directions / np.sqrt(sizes + sizes.mean() / 2 + 1e-9)))


class OwnWords:
    def __init__(self, words: Words) -> None:
        """There must be at least one."""
        self._scale = _Scale.standard([take for takes in words.values() for take in takes]).steadied(words)
        self._words = {
            intent: [[_unit(self._scale(copy)) for copy in take] for take in takes]
            for intent, takes in words.items()
        }

    def shares(self, states: Samples) -> dict[Intent, float]:
        said, far = _unit(self._scale(states)), {}
        found = iter(
            distances(said, [copy for takes in self._words.values() for take in takes for copy in take])
        )
        for intent, takes in self._words.items():
            nearest = sorted(min(next(found) for _ in take) for take in takes)
            far[intent] = float(np.mean(nearest[:2]))
        return {
            intent: own * len(far) / (sum(far.values()) - own + USUAL_RIVAL) for intent, own in far.items()
        }

    def guess(self, states: Samples, grammar: Grammar) -> Guess:
        shares = self.shares(states)
        intent = min(shares, key=shares.__getitem__)
        if intent not in grammar.ways or shares[intent] > WORTH_ASKING:
            return Guess()
        best, next_best = sorted([*shares.values(), 1])[:2]
        clear = best <= ACCEPTED and next_best - best > LEAD_OVER_NEXT
        return Guess(intent, Certainty.CLEAR if clear else Certainty.DOUBTFUL)


def verdict(take: Take, earlier: Sequence[Take], others: Words) -> Verdict:
    """Whether this saying can join the earlier ones of its word, beside the player's other words."""
    if others and min(OwnWords(others).shares(take[0]).values()) < TOO_LIKE:
        return Verdict.TOO_LIKE
    if earlier:
        scale = _Scale.standard([take, *earlier])
        if distances(_unit(scale(take[0])), [_unit(scale(each[0])) for each in earlier]).min() > UNLIKE:
            return Verdict.UNLIKE
    return Verdict.GOOD
