"""Counts commands and cards as activity, so that the computer does not sleep in mid-game."""

from collections.abc import Sequence

from ..dialogue.replies import Errand, Reply
from ..dialogue.state import State
from ..system.awake import Awake
from .loop import Adapter


class Wakefulness(Adapter):
    def __init__(self) -> None:
        self._awake = Awake(display_too=False)
        self._last: State | None = None

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        self._awake.display_too |= Errand.SHOW_PAGE in replies
        last, self._last = self._last, state
        obeyed = state.exchange.intent and not (state.exchange.nudges or state.exchange.misses)
        if last and (state.game != last.game or (obeyed and state.exchange is not last.exchange)):
            self._awake.activity()
