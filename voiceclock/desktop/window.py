"""Lets a second click on the icon find the game that the first began."""

import contextlib
import threading
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from .system.whole_files import write_whole

STARTING_TIME = 20.0
LOOK_EVERY = 1.0


class Address(msgspec.Struct):
    """It lasts only as long as its game, so a damaged one is simply written again."""

    format: int
    url: str


class Window:
    def __init__(self, home: Path) -> None:
        self._path = home / "window" / "address.json"
        self._lock = FileLock(home / "window" / "running.lock", blocking=False)

    def claim(self, will_stay: Callable[[str], bool]) -> str | None:
        """Gives None if no other game has the window. Otherwise it gives that game's address, or ""."""
        give_up = time.monotonic() + STARTING_TIME
        while time.monotonic() < give_up:
            try:
                self._make_folder()
                self._lock.acquire()
                self._path.unlink(missing_ok=True)
            except Timeout:
                time.sleep(0.2)
                if (url := self._published()) and will_stay(url):
                    return url
                continue
            except OSError:
                pass  # a home that cannot be written must not stop the game
            return None
        return ""

    def publish(self, url: str) -> None:
        """Writes the address, and writes it again if the file is spoiled while the game runs."""

        def write() -> None:
            with contextlib.suppress(OSError):
                self._make_folder()
                write_whole(self._path, msgspec.json.encode(Address(1, url)))

        def keep() -> None:
            while True:
                time.sleep(LOOK_EVERY)
                if self._published() != url:
                    write()

        write()
        threading.Thread(target=keep, name="address", daemon=True).start()

    def _make_folder(self) -> None:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # Whoever has the address can play.

    def _published(self) -> str:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=Address).url
        except (OSError, ValueError, RecursionError):
            return ""
