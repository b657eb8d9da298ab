"""One stored JSON file. The running game holds its value, and the shelf follows as soon as it can."""

import json
import re
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import PurePosixPath
from typing import Any, Generic, TypeVar

import msgspec

from ..notices import News, Tell
from .shelf import Shelf

T = TypeVar("T")
LOCK_WAIT = 5.0  # seconds
Json = dict[str, Any]
DAMAGE = (ValueError, RecursionError, msgspec.ValidationError)


class Newer(Exception):
    """The file is of a format that a later release wrote."""


class Versioned(msgspec.Struct):
    format: int


@dataclass(frozen=True)
class Format(Generic[T]):
    shape: type[T]
    number: int = 1
    upgrades: Mapping[int, Callable[[Json], Json]] = field(default_factory=dict)  # each to the next format
    indent: int | None = 1

    def decode(self, content: Any) -> T:
        """Raises `Newer`, or one of `DAMAGE`."""
        if (number := msgspec.convert(content, Versioned, strict=False).format) > self.number:
            raise Newer
        for older in range(max(number, 1), self.number):
            content = self.upgrades[older](content)
        return msgspec.convert(content, self.shape, strict=False)

    def encode(self, value: T) -> Json:
        return {"format": self.number, **msgspec.to_builtins(value)}


class StoredFile(Generic[T]):
    def __init__(
        self, shelf: Shelf, name: str, form: Format[T], tell: Tell, after: "StoredFile[Any] | None" = None
    ) -> None:
        """It is never written while the file that it comes `after` has changes waiting."""
        self.name, self._shelf, self._format, self._tell, self._after = name, shelf, form, tell, after
        self._lock = threading.RLock()  # Own words are kept from the listener's thread.
        self._content: bytes | None = None
        self.on_shelf: T | None = None
        self._value: T | None = None  # What is on the shelf, with the waiting changes made.
        self._waiting: list[Callable[[T | None], T]] = []
        self._is_newer = self._unreadable = self._was_read = False

    @property
    def behind(self) -> bool:
        """Whether the shelf lacks something that it was given."""
        return bool(self._waiting)

    def read(self) -> T | None:
        """With whatever another running game has written meanwhile."""
        with self._lock:
            if self._was_read and not self._shelf.shared:
                return self._value
            try:
                if (content := self._shelf.read(self.name)) != self._content:
                    self._take(content)
                self._unreadable, self._was_read = False, True
            except OSError as error:
                self._unreadable = True
                self._tell(News.UNREADABLE_FILE(file=self._title, reason=error.strerror))
            return self._value

    def update(self, change: Callable[[T], T]) -> None:
        """A change rather than a value, so that two running games do not overwrite each other."""

        def changed(value: T | None) -> T:
            return change(self._format.shape() if value is None else value)

        with self._lock:
            self._value = changed(self._value)
            self._waiting.append(changed)
            self.catch_up(LOCK_WAIT)

    def replace(self, value: T) -> None:
        with self._lock:
            self._value, self._waiting = value, [lambda _: value]
            self.catch_up(LOCK_WAIT)

    def catch_up(self, wait: float = 0) -> bool:
        """Writes what is waiting. True if the files that come after this one may be written."""
        with self._lock:
            if self._after and not self._after.catch_up():
                return False
            try:
                if self._waiting:
                    self._write(wait)
            except OSError as error:
                self._tell(News.CANNOT_SAVE(reason=error.strerror))
                return False
            return True

    def _write(self, wait: float) -> None:
        with self._shelf.locked(self.name, wait):
            self._write_locked(durable=True)

    def _write_locked(self, durable: bool) -> None:
        if (value := self.read()) is not None and not (self._is_newer or self._unreadable):
            content = json.dumps(self._format.encode(value), indent=self._format.indent).encode()
            self._shelf.write(self.name, content, durable)
            self._content, self.on_shelf, self._waiting = content, value, []

    def erase(self) -> None:
        """Leaves no copy, whether damaged or half written. Raises `OSError`."""
        with self._lock:
            self.delete_copies()
            self._shelf.delete(self.name)
            self._waiting = []
            self._take(None)

    def delete_copies(self) -> None:
        """Raises `OSError`."""
        path = PurePosixPath(self.name)
        ours = (f"{self.name}.", str(path.with_suffix(".part")))
        for name in self._shelf.names(self.name.rpartition("/")[0]):
            if name.startswith(ours):
                self._shelf.delete(name)

    @property
    def _title(self) -> str:
        return PurePosixPath(self.name).stem

    def _take(self, content: bytes | None) -> None:
        self._is_newer = False
        try:
            self.on_shelf = None if content is None else self._format.decode(json.loads(content))
        except Newer:
            self._is_newer, self.on_shelf = True, None
            self._tell(News.NEWER_FILE(file=self._title))
        except DAMAGE as damage:
            self._keep_aside(damage)
            content = None
            if (whole := self.on_shelf) is not None:  # This game read it before it was spoiled.
                self._waiting.insert(0, lambda value: whole if value is None else value)
            self.on_shelf = None
        self._content, self._value = content, self.on_shelf
        for change in self._waiting:
            self._value = change(self._value)

    def _keep_aside(self, damage: Exception) -> None:
        names = (f"{self.name}.damaged-{number}" for number in count(1))
        aside = next(name for name in names if self._shelf.read(name) is None)
        self._shelf.rename(self.name, aside)
        place = re.search(r"line \d+|(?<=`\$\.)\w+|^\w+(?= must be)", str(damage))
        news = News.DAMAGED_FILE_AT if place else News.DAMAGED_FILE
        self._tell(news(file=self._title, aside=PurePosixPath(aside).name, place=place and place[0]))


class ClaimedFile(StoredFile[T]):
    """This game alone writes it, so it needs no lock. Waiting for the disk would delay every card."""

    def _write(self, wait: float) -> None:
        self._write_locked(durable=False)
