"""Printed lines and the event log. Neither may stop a game by failing."""

import contextlib
import json
import sys
import time
from pathlib import Path


def show(text: str, end: str = "\n") -> None:
    with contextlib.suppress(OSError):
        print(text, end=end, flush=True)


def note(text: str) -> None:
    """A line that is not part of a command's result."""
    if sys.stderr is not None:
        with contextlib.suppress(OSError):
            print(text, file=sys.stderr, flush=True)


def someone_is_reading() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


class Printout:
    """The transcript: standard output, and the event log if it has a path."""

    def __init__(self, path: Path | None) -> None:
        self._file = path.open("ab", buffering=0) if path else None

    def show(self, text: str) -> None:
        show(text)

    def is_read(self) -> bool:
        return someone_is_reading()

    def log(self, event: str, **fields: object) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                self._file.write(json.dumps({"t": time.time(), "event": event, **fields}).encode() + b"\n")
