"""The files of one player on this computer: settings, records and the saved game."""

import hashlib
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from ..notices import News, Notice
from ..player.records import Records
from ..player.settings import Settings
from ..player.sitting import Sitting
from ..player.word_file import WordFile
from .files import StoredFile
from .saved_game import SavedGame

DEFAULT_PROFILE = "default"
MOST_GAMES_AT_ONCE = 32


@dataclass(frozen=True)
class Computer:
    screen_reader: bool | None = None  # None until the player has chosen
    microphone: str = ""
    speaker: str = ""
    model: str = ""

    @property
    def model_folder(self) -> Path | None:
        return Path(self.model) if self.model else None


def profile_folder(home: Path, name: str) -> Path:
    """Any name gives one plain folder name. The hash keeps apart names that differ only in punctuation."""
    name = unicodedata.normalize("NFKC", name).strip().casefold()
    if name != DEFAULT_PROFILE:
        digest = hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:12]
        name = re.sub(r"[^a-z0-9]+", "-", name)[:20].strip("-") + "_" + digest
    return home / "profiles" / name


def _last_played(path: Path) -> tuple[bool, int]:
    """Games under way come first. A file that cannot be read is left for `StoredFile` to report."""
    try:
        saved = msgspec.json.decode(path.read_bytes(), type=SavedGame)
        return saved.flips > 0 and not saved.finished, path.stat().st_mtime_ns
    except (OSError, ValueError, RecursionError):
        return False, 0


class Storage:
    def __init__(self, home: Path, profile: str, tell: Callable[[Notice], None]) -> None:
        self._folder, self._tell, self._told = profile_folder(home, profile), tell, list[Notice]()
        self.computer = StoredFile(home / "computer.json", Computer, self._tell_once)
        self.settings = StoredFile(self._folder / "settings.json", Settings, self._tell_once)
        self.records = StoredFile(self._folder / "records.json", Records, self._tell_once)
        self._game = StoredFile(self._folder / "game.json", SavedGame, self._tell_once)
        self.words = StoredFile(self._folder / "words.json", WordFile, self._tell_once)
        self._files = (self.words, self._game, self.records, self.settings, self.computer)
        self._claim: FileLock | None = None

    def _tell_once(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.append(notice)
            self._tell(notice)

    @property
    def saved(self) -> bool:
        return not any(file.behind for file in self._files)

    def catch_up(self) -> None:
        """Try again whatever the disk refused."""
        if not self.saved:
            for file in self._files:
                file.catch_up()
            if self.saved:
                self._told.clear()
                self._tell(News.SAVING_AGAIN())

    def claim_game(self) -> Sitting | None:
        """Each running game has a file to itself, so that two never play or count the same deal."""
        names = ("game.json", *(f"game-{slot}.json" for slot in range(2, MOST_GAMES_AT_ONCE)))
        for path in sorted((self._folder / name for name in names), key=_last_played, reverse=True):
            self._game.path = path
            try:
                self._claim = FileLock(path.with_suffix(".lock"), blocking=False)
                self._claim.acquire()
            except Timeout:
                continue
            except OSError:
                pass  # a read-only home can still be read, and the first save will say so
            break
        saved = self._game.read()
        return saved.sitting() if saved else None

    def save_game(self, sitting: Sitting) -> None:
        self._game.replace(SavedGame.of(sitting))

    def close(self) -> None:
        if self._claim:
            self._claim.release()
