"""Lets a second click on the icon find the game that the first began."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from .files import StoredFile

STARTING_TIME = 20.0
LOOK_EVERY = 1.0


@dataclass(frozen=True)
class Address:
    url: str = ""


class Window:
    def __init__(self, home: Path) -> None:
        self._file = StoredFile(home / "window" / "address.json", Address, lambda notice: None)
        self._lock = FileLock(home / "window" / "running.lock", blocking=False)

    def claim(self, will_stay: Callable[[str], bool]) -> str | None:
        """None if this game is the window's, and otherwise the other's address, if that can be had."""
        give_up = time.monotonic() + STARTING_TIME
        while time.monotonic() < give_up:
            try:
                self._file.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # the address is a key
                self._lock.acquire()
                self._file.path.unlink(missing_ok=True)
            except Timeout:
                time.sleep(0.2)
                if (address := self._file.read()) and will_stay(address.url):
                    return address.url
                continue
            except OSError:
                pass  # a home that cannot be written must not stop the game
            return None
        return ""

    def publish(self, url: str) -> None:
        """And again, should the file be spoiled while the game runs."""

        def keep() -> None:
            while True:
                time.sleep(LOOK_EVERY)
                if self._file.read() != Address(url):
                    self._file.replace(Address(url))

        self._file.replace(Address(url))
        threading.Thread(target=keep, name="address", daemon=True).start()
