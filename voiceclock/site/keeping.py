"""The players' files, kept in the browser's storage, and a copy of them that a grown-up can carry away."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

import msgspec

from ..notices import News, Notice, Trouble
from ..player.records import Records
from ..player.settings import Settings
from ..storage.files import FORMAT, Versioned
from ..storage.players import DEFAULT_PROFILE, Name, Roll
from ..storage.profile import Computer, Storage
from ..storage.saved_game import SavedGame

LARGEST_COPY = 2_000_000
PROFILE = r"profiles/[a-z0-9_-]{1,60}/"
SHAPES: dict[str, Any] = {
    "computer": Computer,
    "players": Roll,
    f"{PROFILE}player": Name,
    f"{PROFILE}settings": Settings,
    f"{PROFILE}records": Records,
    f"{PROFILE}game": SavedGame,
}


class Shelf(Protocol):
    """Texts by name. A change gives False if the browser refuses it."""

    def everything(self) -> str: ...  # as a JSON object
    def put(self, name: str, text: str) -> bool: ...
    def remove(self, name: str) -> bool: ...


class Copy(msgspec.Struct):
    format: int
    voiceclock: dict[str, Any]


class BrowserStorage(Storage):
    """Pyodide's files last only as long as the tab, so each is also put on the shelf."""

    def __init__(self, home: Path, shelf: Shelf, tell: Callable[[Notice], None]) -> None:
        self._shelf, self._shelved = shelf, dict[str, str](json.loads(shelf.everything()))
        self._refused = False
        _write(home, self._shelved)
        super().__init__(home, DEFAULT_PROFILE, tell)

    def _texts(self) -> dict[str, str]:
        files = (file for file in self.home.rglob("*.json*") if file.is_file())
        return {file.relative_to(self.home).as_posix(): file.read_text("utf-8") for file in files}

    @property
    def saved(self) -> bool:
        return super().saved and not self._refused

    def catch_up(self) -> None:
        self.shelve()

    def shelve(self) -> None:
        texts = self._texts()
        for name in self._shelved.keys() - texts:
            if self._shelf.remove(name):
                del self._shelved[name]
        for name, text in texts.items():
            if self._shelved.get(name) != text and self._shelf.put(name, text):
                self._shelved[name] = text
        if (refused := self._shelved != texts) != self._refused:
            self._refused = refused
            self._tell(News.STORAGE_REFUSED() if refused else News.SAVING_AGAIN())

    def in_one_file(self) -> str:  # Pyodide keeps the name "copy" for itself
        files = {name: json.loads(text) for name, text in self._texts().items() if _shape_of(name)}
        return json.dumps({"format": FORMAT, "voiceclock": files}, indent=1)

    def bring_back(self, content: bytes) -> None:
        """All of it or none. Players who are not in the copy stay, with their numbers. Raises `Trouble`."""
        if len(content) > LARGEST_COPY:
            raise Trouble(News.LARGE_COPY())
        try:
            files = msgspec.convert(json.loads(content), Copy).voiceclock
            for name, stored in files.items():
                if not (shape := _shape_of(name)) or msgspec.convert(stored, Versioned).format > FORMAT:
                    raise ValueError(name)
                msgspec.convert(stored, shape, strict=False)
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            raise Trouble(News.BAD_COPY()) from error
        texts, before = {name: json.dumps(stored) for name, stored in files.items()}, self._texts()
        if len(self.register.everyone()) > 1:
            texts.pop("players.json", None)
        if not all(self._shelf.put(name, text) for name, text in texts.items()):
            for name in texts:
                self._shelf.remove(name)
            for name in texts.keys() & before:
                self._shelf.put(name, before[name])
            raise Trouble(News.STORAGE_REFUSED())
        _write(self.home, texts)
        self._shelved |= texts


def _shape_of(name: str) -> Any:
    return next((shape for pattern, shape in SHAPES.items() if re.fullmatch(rf"{pattern}\.json", name)), None)


def _write(home: Path, texts: dict[str, str]) -> None:
    for name, text in texts.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, "utf-8")
