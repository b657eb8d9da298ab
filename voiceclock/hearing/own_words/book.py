"""A player's own words, between their stored form and the listener."""

from collections.abc import Callable, Sequence

import numpy as np

from ...dialogue.commands import BY_NAME
from ...dialogue.events import Verdict
from ...dialogue.intents import Intent
from ...player.word_file import WordFile
from .templates import TAKES, OwnWords, Take, verdict

MODEL = (
    "openai/whisper-tiny@169d4a4341b33bc18d8881c4b69c2e104e1cc0af"  # The words are in its encoder's terms.
)
WIDTH = 384


class WordBook:
    def __init__(self, stored: WordFile, keep: Callable[[Callable[[WordFile], WordFile]], None]) -> None:
        self._keep, self._words = keep, _usable(stored)
        self._learning: Intent | None = None
        self._takes: list[Take] = []
        self.own = OwnWords(self._words) if self._words else None

    def start_afresh(self) -> None:
        self._takes = []

    def consider(self, intent: Intent, take: Take) -> Verdict:
        """Nothing is stored until `learn`."""
        if intent != self._learning:
            self._learning, self._takes = intent, []
        found = verdict(
            take, self._takes, {other: takes for other, takes in self._words.items() if other != intent}
        )
        if found == Verdict.GOOD:
            self._takes.append(take)
        elif found == Verdict.UNLIKE and len(self._takes) == 1:
            self._takes = [take]  # the first may have been the odd one
        return Verdict.ENOUGH if found == Verdict.GOOD and len(self._takes) >= TAKES else found

    def learn(self, intent: Intent) -> None:
        self._words[intent], self._takes = self._takes, []
        packed = [[copy.astype("<f2").tobytes() for copy in take] for take in self._words[intent]]
        self._keep(
            lambda stored: WordFile(
                MODEL, (stored.words if stored.model == MODEL else {}) | {intent.name: packed}
            )
        )
        self.own = OwnWords(self._words)


def _usable(stored: WordFile) -> dict[Intent, Sequence[Take]]:
    def whole(takes: list[list[bytes]]) -> bool:
        sizes = [len(copy) for take in takes for copy in take]
        return (
            len(takes) > 1
            and all(takes)
            and all(size > 8 * WIDTH and not size % (2 * WIDTH) for size in sizes)
        )

    return {
        BY_NAME[name]: [
            [np.frombuffer(copy, "<f2").reshape(-1, WIDTH).astype(np.float32) for copy in take]
            for take in takes
        ]
        for name, takes in stored.words.items()
        if stored.model == MODEL and name in BY_NAME and whole(takes)
    }
