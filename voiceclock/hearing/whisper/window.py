"""One encoded window of sound, and everything that the decoder has been shown about it."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ...sound.samples import HEARING_RATE, Samples
from .graphs import Graphs

Tokens = tuple[int, ...]
UNSEEN = -1e9


class Window:
    """All branches, rounds and primers share one cache as a tree, so no beginning is run twice."""

    def __init__(self, graphs: Graphs, states: Samples, short: bool, empty_cache: Mapping[str, Any]) -> None:
        self.states, self.short, self._graphs = states, short, graphs
        self._sound: Mapping[str, Any] = {}
        self._cache, self._length = empty_cache, 0
        self._seen_by: dict[Tokens, tuple[int, ...]] = {(): ()}  # These are its tokens' places in the cache.

    def states_of(self, sound: Samples) -> Samples:
        """One for each 20 ms, without those of the padding."""
        return self.states[: len(sound) * 50 // HEARING_RATE]

    async def after(self, paths: Sequence[Tokens]) -> Samples:
        """For each path, the logarithm of the chance that each token comes next."""
        self._sound = self._sound or await self._graphs.run("keys", {"states": self.states}, ())
        new: list[Tokens] = []
        wanted = []
        for path in paths:
            known = next(length for length in range(len(path) - 1, -1, -1) if path[:length] in self._seen_by)
            for length in range(known, len(path)):
                self._seen_by[path[: length + 1]] = (*self._seen_by[path[:length]], self._length + len(new))
                new.append(path[: length + 1])
            wanted.append(len(new) - 1)
        self._length += len(new)
        mask = np.full((len(new), self._length), UNSEEN, np.float32)
        for row, path in zip(mask, new, strict=True):
            row[list(self._seen_by[path])] = 0
        inputs = {
            "tokens": np.array([path[-1] for path in new], np.int32),
            "places": np.array([len(path) - 1 for path in new], np.int32),
            "wanted": np.array(wanted, np.int32),
            "mask": mask,
        }
        outputs = await self._graphs.run("decoder", {**inputs, **self._sound, **self._cache}, ["scores"])
        self._cache = {name: outputs[name.replace("old", "new")] for name in self._cache}
        scores: Samples = outputs["scores"]
        return scores
