"""A player's own words, told apart by the states of Whisper's encoder. docs/hearing.md explains how."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from speech_recognition import AudioData

from ..dialogue.events import Verdict
from ..dialogue.intents import Intent
from ..languages.grammar import Grammar
from ..sound.samples import HEARING_RATE, Samples, from_pcm, to_pcm
from .guesses import Certainty, Guess
from .warping import aligned, distances, worst_third

TAKES = 3
LEAD, TAIL, FEWEST = 10, 3, 3  # frames of 20 ms: the margins of a cut, and the least that is kept
ROOMS = ((0.03, 1400), (0.08, 600))  # the strength of each made-up room's echoes, and their decay in samples
ECHO, OUTLASTS, HISS = 8000, 2500, 0.002  # a room's length and how much of its tail is kept, in samples
# A word's distance, as a share of that to the player's other words.
ACCEPTED, WORTH_ASKING, TOO_LIKE = 0.87, 0.93, 0.65
LEAD_OVER_NEXT = 0.06
USUAL_RIVAL = 0.9  # stands in as one more word, since a player may have taught only one
UNLIKE = 0.7  # a plain distance between takes

Take = Sequence[Samples]  # the states of one saying: as it was heard, and in each of `ROOMS`
Words = Mapping[Intent, Sequence[Take]]


class Match(NamedTuple):
    intent: Intent
    share: float
    lead: float  # over the next word


def take_of(audio: AudioData, states: Callable[[AudioData], Samples]) -> Take:
    dry, copies = from_pcm(audio.get_raw_data()), [states(audio)]
    for seed, (strength, decay) in enumerate(ROOMS):
        chance = np.random.default_rng(seed)
        walls = chance.normal(0, strength, ECHO) * np.exp(-np.arange(ECHO) / decay)
        walls = np.convolve(walls, 0.5 ** np.arange(20))[:ECHO] * 0.87  # walls take the treble
        walls[0] = 1
        wet = np.convolve(dry, walls)[: len(dry) + OUTLASTS]
        wet = wet / (2 * np.abs(wet).max() + 1e-9) + chance.normal(0, HISS, len(wet))
        copies.append(states(AudioData(to_pcm(wet.astype(np.float32)).tobytes(), HEARING_RATE, 2)))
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

    def match(self, states: Samples) -> Match:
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
        usual = float(np.mean(rivals))
        return Match(intent, (own + worst) / 2 / usual, (min(rivals) - own) / usual)

    def guess(self, states: Samples, grammar: Grammar) -> Guess:
        intent, share, lead = self.match(states)
        if intent not in grammar.ways or share > WORTH_ASKING:
            return Guess()
        clear = share <= ACCEPTED and lead > LEAD_OVER_NEXT
        return Guess(intent, Certainty.CLEAR if clear else Certainty.DOUBTFUL, own_word=True)


def verdict(take: Take, earlier: Sequence[Take], others: Words) -> Verdict:
    """Whether this saying can join the earlier ones of its word, beside the player's other words."""
    if others and OwnWords(others).match(take[0]).share < TOO_LIKE:
        return Verdict.TOO_LIKE
    if earlier:
        scale = _Scale.standard([take, *earlier])
        if distances(_unit(scale(take[0])), [_unit(scale(each[0])) for each in earlier]).min() > UNLIKE:
            return Verdict.UNLIKE
    return Verdict.GOOD
