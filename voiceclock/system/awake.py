"""Keeps the computer awake during play: listening and speaking do not count as activity."""

import contextlib
import threading

STAY_AWAKE = 600.0


class Awake:
    def __init__(self, display_too: bool, seconds: float = STAY_AWAKE) -> None:
        self.display_too, self._seconds = display_too, seconds
        self._active = threading.Event()
        threading.Thread(target=self._run, name="awake", daemon=True).start()

    def activity(self) -> None:
        self._active.set()

    def _run(self) -> None:
        self._active.wait()
        from wakepy import keep

        while self._active.wait():
            shown = self.display_too
            mode = keep.presenting if shown else keep.running
            # Where no method works the game is saved anyway, so there is nothing to tell the player.
            with contextlib.suppress(Exception), mode(on_fail="pass"):
                while self._active.wait(self._seconds) and shown == self.display_too:
                    self._active.clear()
            if shown == self.display_too:
                self._active.clear()
