"""A player's own words, told apart by the states of Whisper's encoder. docs/hearing.md explains how."""

import json
import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from itertools import combinations
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...dialogue.events import Verdict
from ...dialogue.intents import Intent
from ...sound.samples import Samples
from ..decide import Guess, Way
from .warping import aligned, distances, worst_third

FILE = Path(__file__).with_name("weights.json")  # which `tools/training/own_words.py` fits
WEIGHTS: dict[str, float] = json.loads(FILE.read_bytes())
TAKES = 3
LEAD, TAIL, FEWEST = 10, 3, 3  # frames of 20 ms: the margins of a cut, and the least that is kept
ROOMS = ((0.03, 1400), (0.08, 600))  # the strength of each made-up room's echoes, and their decay in samples
ECHO, OUTLASTS, HISS = 8000, 2500, 0.002  # a room's length and how much of its tail is kept, in samples
USUAL_RIVAL = 0.9  # stands in as one more word, since a player may have taught only one
TOO_LIKE = 0.998  # a chance. The word is not yet taught, so it has no rival, and any other is flattered.
UNLIKE = 0.7  # a plain distance between takes

Take = Sequence[Samples]  # the states of one saying: as it was heard, and in each of `ROOMS`
Words = Mapping[Intent, Sequence[Take]]


async def take_of(dry: Samples, states: Callable[[Samples], Awaitable[Samples]]) -> Take:
    copies = [await states(dry)]
    for seed, (strength, decay) in enumerate(ROOMS):
        chance = np.random.default_rng(seed)
        walls = chance.normal(0, strength, ECHO) * np.exp(-np.arange(ECHO) / decay)
        walls = np.convolve(walls, 0.5 ** np.arange(20))[:ECHO] * 0.87  # walls take the treble
        walls[0] = 1
        wet = np.convolve(dry, walls)[: len(dry) + OUTLASTS]
        wet = wet / (2 * np.abs(wet).max() + 1e-9) + chance.normal(0, HISS, len(wet))
        copies.append(await states(wet.astype(np.float32)))
    return copies


def _word_alone(states: Samples) -> Samples:
    word = states[max(0, min(LEAD, len(states) - TAIL - FEWEST)) : -TAIL]
    return np.asarray(word - word.mean(axis=0))  # what lasts throughout is mostly the room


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

    def match(self, states: Samples) -> tuple[Intent, dict[str, float]]:
        """The nearest word, and the signs that it was really said."""
        said, nearest = _unit(self._scale(states)), {}
        found = iter(
            distances(said, [copy for takes in self._words.values() for take in takes for copy in take])
        )
        for intent, takes in self._words.items():
            each = (min(((next(found), copy) for copy in take), key=itemgetter(0)) for take in takes)
            nearest[intent] = sorted(each, key=itemgetter(0))[:2]
        far = {intent: float(np.mean([distance for distance, _ in two])) for intent, two in nearest.items()}
        intent = min(far, key=far.__getitem__)
        own, *rivals = *sorted(far.values()), USUAL_RIVAL
        # A word that only rhymes is near on the whole, but far in one part.
        worst = float(np.mean([worst_third(said, copy) for _, copy in nearest[intent]]))
        plain = [take[0] for take in self._words[intent]]
        return intent, {
            "base": 1.0,
            "distance": own,
            "worst third": worst,
            "nearest rival": min(rivals),
            "share of the usual": (own + worst) / 2 / float(np.mean(rivals)),
            "unsteadiness": float(np.mean([distances(each, plain).sum() for each in plain]))
            / (len(plain) - 1),
            "words": 1 / len(far),
        }

    def guess(self, states: Samples) -> Guess:
        intent, signs = self.match(states)
        odds = math.exp(sum(WEIGHTS[name] * value for name, value in signs.items()))
        return Guess(Way.OWN_WORD, intent, odds / (1 + odds))


def verdict(take: Take, earlier: Sequence[Take], others: Words) -> Verdict:
    """Whether this saying can join the earlier ones of its word, beside the player's other words."""
    if others and OwnWords(others).guess(take[0]).chance >= TOO_LIKE:
        return Verdict.TOO_LIKE
    if earlier:
        scale = _Scale.standard([take, *earlier])
        if distances(_unit(scale(take[0])), [_unit(scale(each[0])) for each in earlier]).min() > UNLIKE:
            return Verdict.UNLIKE
    return Verdict.GOOD
