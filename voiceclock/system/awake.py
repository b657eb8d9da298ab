"""Keeps the computer awake during play: listening and speaking do not count as activity."""

import contextlib
import threading

STAY_AWAKE = 600.0


class Awake:
    def __init__(self, display_too: bool, seconds: float = STAY_AWAKE) -> None:
        self._display_too, self._seconds = display_too, seconds
        self._active = threading.Event()
        threading.Thread(target=self._run, name="awake", daemon=True).start()

    def activity(self) -> None:
        self._active.set()

    def _run(self) -> None:
        self._active.wait()
        from wakepy import keep

        mode = keep.presenting if self._display_too else keep.running
        while self._active.wait():
            # Where no method works the game is saved anyway, so there is nothing to tell the player.
            with contextlib.suppress(Exception), mode(on_fail="pass"):
                while self._active.wait(self._seconds):
                    self._active.clear()
            self._active.clear()
