"""One stored JSON file: versioned, written atomically, and never lost when it cannot be read."""

import json
import os
import re
import threading
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from filelock import FileLock

from ..notices import News, Notice
from ..system.patience import patiently

FORMAT = 1
SCANNING_TIME = 0.3  # a longer wait would delay the next card, and the write is tried again anyway
T = TypeVar("T")


class Versioned(msgspec.Struct):
    format: int


class StoredFile(Generic[T]):
    def __init__(self, path: Path, shape: type[T], tell: Callable[[Notice], None]) -> None:
        self.path, self._shape, self._tell = path, shape, tell
        self._off_limits = False
        self._changing = threading.RLock()  # own words are kept from the listener's thread
        self._unsaved: list[Callable[[T], T]] = []
        self._unwritten: T | None = None

    @property
    def behind(self) -> bool:
        """Whether the disk lacks something that it was given."""
        return bool(self._unsaved) or self._unwritten is not None

    def catch_up(self) -> None:
        if self._unwritten is not None:
            self.replace(self._unwritten)
        if self._unsaved:
            self._apply_changes(wait=0)

    def read(self) -> T | None:
        try:
            content = json.loads(patiently(self.path.read_bytes, SCANNING_TIME))
            if msgspec.convert(content, Versioned, strict=False).format <= FORMAT:
                return msgspec.convert(content, self._shape, strict=False)
            self._leave_alone(News.NEWER_FILE(file=self.path.stem))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(News.UNREADABLE_FILE(file=self.path.stem, reason=error.strerror))
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            self._keep_aside(error)
        return None

    def replace(self, value: T) -> None:
        # Waiting for the disk would delay every card. A kill loses nothing without it.
        self._unwritten = None if self._write(value, durable=False) else value

    def _write(self, value: T, durable: bool = True) -> bool:
        if self._off_limits:
            return False
        unfinished = self.path.with_suffix(".part")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with unfinished.open("w", encoding="utf-8") as file:
                json.dump({"format": FORMAT, **msgspec.to_builtins(value)}, file, indent=1)
                file.flush()
                if durable:
                    os.fsync(file.fileno())
            patiently(lambda: unfinished.replace(self.path), SCANNING_TIME)
        except OSError as error:
            self._tell(News.CANNOT_SAVE(reason=error.strerror))
            return False
        return True

    def update(self, change: Callable[[T], T]) -> None:
        """Apply a change to what is on disk now. One that cannot be written waits for `catch_up`."""
        self._unsaved.append(change)
        self._apply_changes(wait=5)

    def _apply_changes(self, wait: float) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._changing, FileLock(self.path.with_suffix(".lock"), timeout=wait):
                value = self.read() or self._shape()
                for unsaved in self._unsaved:
                    value = unsaved(value)
                if self._write(value):
                    self._unsaved.clear()
        except OSError as error:
            self._tell(News.CANNOT_SAVE(reason=error.strerror))

    def _leave_alone(self, notice: Notice) -> None:
        self._off_limits = True
        self._tell(notice)

    def _keep_aside(self, damage: Exception) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError as error:
            self._leave_alone(News.UNREADABLE_FILE(file=self.path.stem, reason=error.strerror))
        else:
            place = re.search(r"line \d+|(?<=`\$\.)\w+|^\w+(?= must be)", str(damage))
            news = News.DAMAGED_FILE_AT if place else News.DAMAGED_FILE
            self._tell(news(file=self.path.stem, aside=aside.name, place=place and place[0]))
