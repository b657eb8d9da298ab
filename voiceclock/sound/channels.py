"""Makes one channel of several."""

import numpy as np

from .samples import Samples

MEMORY = 0.9  # of each block's evidence, at the next block
OPPOSED = -0.5  # a correlation that two microphones in one room do not have by chance


class Downmix:
    """Some microphones have one channel wired back to front, which a plain mean would cancel out."""

    def __init__(self, channels: int) -> None:
        self._products = np.zeros((channels, channels), np.float32)
        self._weights = np.full(channels, 1 / channels, np.float32)

    def __call__(self, block: Samples) -> Samples:
        centred = block - block.mean(axis=0)
        self._products = MEMORY * self._products + centred.T @ centred
        power = self._products.diagonal()
        lead = power.argmax()
        agreement = self._products[lead] / (np.sqrt(power * power[lead]) + 1e-12)
        # Signs are kept while the evidence allows, because the echo canceller has learnt them.
        self._weights[agreement * np.sign(self._weights * self._weights[lead]) < OPPOSED] *= -1
        return block @ self._weights
