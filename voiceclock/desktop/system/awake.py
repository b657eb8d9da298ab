"""Keeps the computer awake during play: listening and speaking do not count as activity."""

import contextlib
import threading
from collections.abc import Callable

STAY_AWAKE = 600.0
WARNED_AFTER = 0.9  # of that time


class Awake:
    def __init__(
        self, drowsy: Callable[[], None], refused: Callable[[], None], seconds: float = STAY_AWAKE
    ) -> None:
        """`drowsy` is called shortly before the computer may sleep, and `refused` if it cannot stay awake."""
        self._drowsy, self._refused, self._seconds = drowsy, refused, seconds
        self.display_too = self.for_good = self._told = False
        self._active = threading.Event()
        threading.Thread(target=self._run, name="awake", daemon=True).start()

    def activity(self) -> None:
        self._active.set()

    def _run(self) -> None:
        self._active.wait()
        from wakepy import keep

        while self._active.wait():
            shown = self.display_too
            self._active.clear()
            mode = keep.presenting if shown else keep.running
            with contextlib.suppress(Exception), mode(on_fail="pass") as hold:
                while self._still_wanted(bool(hold.active)) and shown == self.display_too:
                    self._active.clear()

    def _still_wanted(self, holding: bool) -> bool:
        refused = self.for_good and not holding
        if refused and not self._told:
            self._refused()
        self._told = refused
        if self._active.wait(self._seconds * WARNED_AFTER) or self.for_good:
            return True
        if holding:
            self._drowsy()
        return self._active.wait(self._seconds * (1 - WARNED_AFTER))
