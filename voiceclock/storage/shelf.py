"""The store's port. It is where the files lie: a folder on a computer, or a browser's storage."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol


class Shelf(Protocol):
    """Files by names such as `profiles/default/game.json`. Whatever is refused raises `OSError`."""

    shared: bool  # Whether another running game may change the files, so that they must be read again.

    def names(self, folder: str) -> list[str]:
        """Every file under that folder, at any depth. The folder "" holds them all."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, content: bytes, durable: bool) -> None:
        """All of it or none. A durable write also outlasts a power cut, and is slower."""

    def rename(self, name: str, new_name: str) -> None: ...

    def delete(self, name: str) -> None: ...

    def delete_folder(self, folder: str) -> None:
        """All of it or none."""

    def written_at(self, name: str) -> int:
        """Larger for a file that was written later."""

    def locked(self, name: str, wait: float) -> AbstractContextManager[object]:
        """Keeps other running games from changing that file meanwhile."""

    def claim(self, name: str) -> Callable[[], None] | None:
        """Takes the file for this game, and gives the way to let it go. None if another game has it."""
