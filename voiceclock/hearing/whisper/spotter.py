"""Picks out the commonest single words from the encoder's states. `tools/training/spotter` trains it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from ...dialogue.intents import Intent
from ...languages.grammar import Grammar
from ...sound.samples import Samples
from .features import log_softmax

ANYTHING_ELSE = ""
LAYERS = 3
LONGEST_SPOTTED = 1.6  # seconds, with the margins


Spotted = dict[str, tuple[Intent, float]]  # for each word that means something just now: that, and its chance


class Spotter:
    def __init__(self, words: Sequence[str], weights: Mapping[str, Samples]) -> None:
        self.words = [ANYTHING_ELSE, *words]
        self.weights = {name: each.astype(np.float32) for name, each in weights.items()}

    @classmethod
    def stored_in(cls, file: Path) -> "Spotter":
        with np.load(file) as stored:
            weights = dict(stored)
        return cls(weights.pop("words").tolist(), weights)

    def suits(self, signature: Samples) -> bool:
        """A player may bring another Whisper, whose states mean nothing to this network."""
        own = self.weights["signature"]
        return own.shape == signature.shape and bool(np.corrcoef(own, signature)[0, 1] > 0.95)

    def spot(self, versions: Sequence[Samples], grammar: Grammar) -> Spotted:
        """A command's chance is that of all its words together."""
        chances = self.chances(versions)
        meant = {word: intent for word in chances if (intent := grammar.command(word))}
        return {
            word: (intent, sum(chances[other] for other in meant if meant[other] == intent))
            for word, intent in sorted(meant.items(), key=lambda each: chances[each[0]])
        }

    def chances(self, versions: Sequence[Samples]) -> dict[str, float]:
        """That the utterance is each word and nothing more, from the states of some versions of it."""
        scores = np.mean([self._scores(version) for version in versions], axis=0)
        return dict(zip(self.words, np.exp(log_softmax(scores)).tolist(), strict=True))

    def _scores(self, states: Samples) -> Samples:
        standard = (states[: len(states) // 2 * 2] - self.weights["mean"]) / self.weights["spread"]
        frames = self._through("pairs", standard.reshape(len(standard) // 2, -1))
        for depth in range(LAYERS):
            step, centred = 2**depth, frames - frames.mean(axis=1, keepdims=True)
            padded = np.pad(
                centred / np.sqrt(centred.var(axis=1, keepdims=True) + 1e-5), ((step, step), (0, 0))
            )
            around = np.hstack([padded[at * step :][: len(frames)] for at in range(3)])
            frames = frames + np.maximum(self._through(f"layers.{depth}", around), 0)
        return self._through("words", np.exp(log_softmax(self._through("heed", frames).ravel())) @ frames)

    def _through(self, layer: str, values: Samples) -> Samples:
        return np.asarray(values @ self.weights[f"{layer}.weight"].T + self.weights[f"{layer}.bias"])
