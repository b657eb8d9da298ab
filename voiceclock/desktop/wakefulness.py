"""Counts commands and cards as activity, so that the computer does not sleep in mid-game."""

from collections.abc import Callable, Sequence

from ..app.ports import Follower
from ..dialogue.events import Drowsy, Event
from ..dialogue.replies import Errand, Reply
from ..dialogue.state import State
from ..notices import News
from .system.awake import Awake


class Wakefulness(Follower):
    def __init__(self, post: Callable[[Event], None]) -> None:
        self._awake = Awake(lambda: post(Drowsy()), lambda: post(News.CANNOT_STAY_AWAKE()))
        self._last: State | None = None

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        self._awake.display_too |= Errand.SHOW_PAGE in replies
        self._awake.for_good = state.settings.stay_awake
        last, self._last = self._last, state
        if not last:
            return
        obeyed = state.exchange.intent and not (state.exchange.nudges or state.exchange.misses)
        greeted = state.told.number == 1 and last.speaking and not state.speaking
        if greeted or state.game != last.game or (obeyed and state.exchange is not last.exchange):
            self._awake.activity()
