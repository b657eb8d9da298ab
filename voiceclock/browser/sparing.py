"""Does without the costliest ways of recognising, on a device that would fall behind with them."""

import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median

from ..hearing.decide import Guess, Way
from ..hearing.listening import Attempts, Listening
from ..hearing.segmenting.utterances import Utterance
from ..hearing.whisper.recogniser import Whisper
from ..hearing.whisper.scores import WhisperScorer
from ..sound.samples import Samples

# All in seconds.
LATEST = 2.5  # By now a player has begun to say it again.
STALE = 5.0  # Sound that has waited so long is dropped, because obeying it would be a surprise.
CAUGHT_UP = 0.3
REMEMBERED = 120.0  # The device may only have been busy, so the careful way is then tried again.


class SparingWhisper(Whisper):
    def __init__(self, scorer: WhisperScorer, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(scorer)
        self._clock = clock
        self._careful: deque[tuple[float, float]] = deque(maxlen=5)  # when it was tried, and what it took
        self._dropping = False

    def drops(self, behind: float) -> bool:
        """Once sound is stale, all that is waiting goes. Otherwise the ear would stay just that late."""
        self._dropping = behind > (CAUGHT_UP if self._dropping else STALE)
        return self._dropping

    def spared(self, behind: float) -> frozenset[Way]:
        """`behind` is how long the sound has waited already."""
        lately = [took for when, took in self._careful if self._clock() - when < REMEMBERED]
        usual = median(lately) if len(lately) > 2 else 0.0
        return frozenset({Way.CAREFUL, Way.MEANING} if behind + usual > LATEST else ())

    def attempts(self, sound: Samples, utterance: Utterance, now: Listening) -> Attempts:
        ways = dict(super().attempts(sound, utterance, now))
        if Way.CAREFUL in ways:
            ways[Way.CAREFUL] = partial(self._timed, ways[Way.CAREFUL])
        return ways

    async def _timed(self, attempt: Callable[[], Awaitable[Guess]]) -> Guess:
        began = self._clock()
        guess = await attempt()
        self._careful.append((began, self._clock() - began))
        return guess
