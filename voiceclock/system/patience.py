"""On Windows a virus scanner holds each new file for a moment, and nobody else may move or open it."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def patiently(action: Callable[[], T], seconds: float) -> T:
    give_up = time.monotonic() + seconds
    while True:
        try:
            return action()
        except PermissionError:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.02)
