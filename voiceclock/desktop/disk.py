"""A folder on this computer as the shelf, shared safely with other running games."""

import contextlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from ..system.patience import patiently
from .system.whole_files import write_whole

SCANNING_TIME = 0.3  # A longer wait would delay the next card, and the write is tried again anyway.
BIN = "removed"


class Disk:
    shared = True

    def __init__(self, home: Path) -> None:
        self._home = home
        shutil.rmtree(home / BIN, ignore_errors=True)  # A game may have been killed while emptying it.

    def names(self, folder: str) -> list[str]:
        start = len(os.fspath(self._home)) + 1
        return [
            f"{place}/{name}"[start:].replace(os.sep, "/")
            for place, _, names in os.walk(self._home / folder)
            for name in names
        ]

    def read(self, name: str) -> bytes | None:
        try:
            return patiently((self._home / name).read_bytes, SCANNING_TIME)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, content: bytes, durable: bool) -> None:
        write_whole(self._home / name, content, durable=durable, patience=SCANNING_TIME)

    def rename(self, name: str, new_name: str) -> None:
        (self._home / name).rename(self._home / new_name)

    def delete(self, name: str) -> None:
        patiently(lambda: (self._home / name).unlink(missing_ok=True), SCANNING_TIME)

    def delete_folder(self, folder: str) -> None:
        shutil.rmtree(self._home / BIN, ignore_errors=True)
        if (self._home / folder).exists():
            patiently(lambda: (self._home / folder).rename(self._home / BIN), SCANNING_TIME)
            patiently(lambda: shutil.rmtree(self._home / BIN), SCANNING_TIME)

    def written_at(self, name: str) -> int:
        return (self._home / name).stat().st_mtime_ns

    def locked(self, name: str, wait: float) -> FileLock:
        path = (self._home / name).with_suffix(".lock")
        path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(path, timeout=wait, thread_local=False)

    def claim(self, name: str) -> Callable[[], None] | None:
        with contextlib.suppress(OSError):  # A home that is read-only can still be played from.
            lock = self.locked(name, wait=0)
            try:
                lock.acquire()
            except Timeout:
                return None
            return lock.release
        return lambda: None
