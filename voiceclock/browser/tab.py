"""The browser's tab, as the adapters see it. `files/link.js` supplies it."""

import json
import time
from typing import Protocol


class Tab(Protocol):
    """Anything more than a single value crosses as JSON."""

    def show(self, view: str) -> None: ...
    def remember(self, language: str, under_way: bool) -> None: ...
    def say(self, speech: str) -> None: ...
    def play(self, sound: str) -> None: ...
    def remember_listening(self, on: bool) -> None: ...
    def open_microphone(self) -> None: ...
    def close_microphone(self) -> None: ...  # It ends the worker too.
    def start_ear(self, models: str) -> None: ...
    def tell_ear(self, letter: str) -> None: ...
    def log(self, line: str) -> None: ...


class Console:
    """The transcript. The page shows what is said, so nothing is printed."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab

    def show(self, text: str) -> None:
        pass

    def is_read(self) -> bool:
        return False

    def log(self, event: str, **fields: object) -> None:
        self._tab.log(json.dumps({"t": time.time(), "event": event, **fields}))
