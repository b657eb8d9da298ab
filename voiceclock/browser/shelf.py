"""The browser's storage as the shelf. One tab at a time has the game, so nothing needs a lock."""

import errno
import json
from collections.abc import Callable
from contextlib import nullcontext
from typing import Protocol


class Texts(Protocol):
    """`files/shelf.js`. A change gives False if the browser refuses it."""

    def everything(self) -> str: ...  # as a JSON object
    def put(self, name: str, text: str) -> bool: ...
    def remove(self, name: str) -> bool: ...


def _raise_if_refused(done: bool) -> None:
    if not done:
        raise OSError(errno.ENOSPC, "the browser refused")


class BrowserShelf:
    shared = False

    def __init__(self, texts: Texts) -> None:
        self._texts, self._files = texts, dict[str, str](json.loads(texts.everything()))

    def names(self, folder: str) -> list[str]:
        return [name for name in self._files if name.startswith(f"{folder}/".lstrip("/"))]

    def read(self, name: str) -> bytes | None:
        return self._files[name].encode(errors="replace") if name in self._files else None

    def write(self, name: str, content: bytes, durable: bool) -> None:
        _raise_if_refused(self._texts.put(name, text := content.decode()))
        self._files.pop(name, None)  # The latest comes last, for `written_at`.
        self._files[name] = text

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name) or b"", durable=True)
        self.delete(name)

    def delete(self, name: str) -> None:
        _raise_if_refused(self._texts.remove(name))
        self._files.pop(name, None)

    def delete_folder(self, folder: str) -> None:
        for name in self.names(folder):
            self.delete(name)

    def written_at(self, name: str) -> int:
        return list(self._files).index(name) + 1

    def locked(self, name: str, wait: float) -> nullcontext[None]:
        return nullcontext()

    def claim(self, name: str) -> Callable[[], None]:
        return lambda: None
