"""The files of one player on this computer: settings, records and the saved game."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from ..notices import News, Notice
from ..player.household import Household, Player
from ..player.records import Records
from ..player.settings import Settings
from ..player.sitting import Sitting
from ..player.word_file import WordFile
from .files import StoredFile
from .players import Name, Register
from .saved_game import SavedGame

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


def _last_played(path: Path) -> tuple[bool, int]:
    """Games under way come first. A file that cannot be read is left for `StoredFile` to report."""
    try:
        saved = msgspec.json.decode(path.read_bytes(), type=SavedGame)
        return saved.flips > 0 and not saved.finished, path.stat().st_mtime_ns
    except (OSError, ValueError, RecursionError):
        return False, 0


class Storage:
    def __init__(self, home: Path, profile: str, tell: Callable[[Notice], None]) -> None:
        self.home, self._tell, self._told = home, tell, list[Notice]()
        self.computer = StoredFile(home / "computer.json", Computer, self._tell_once)
        self._claim: FileLock | None = None
        self._earlier: list[StoredFile[Any]] = []
        self._files: tuple[StoredFile[Any], ...] = ()
        self.register = Register(home, self._tell_once)
        self.turn_to(self.register.find(profile))

    def turn_to(self, player: Player) -> None:
        self.close()
        self._earlier = [file for file in (*self._earlier, *self._files) if file.behind]
        self.player, self._folder = player, self.home / "profiles" / player.folder
        self.settings = StoredFile(self._folder / "settings.json", Settings, self._tell_once)
        self.records = StoredFile(self._folder / "records.json", Records, self._tell_once)
        self.words = StoredFile(self._folder / "words.json", WordFile, self._tell_once)
        self._name = StoredFile(self._folder / "player.json", Name, self._tell_once)
        self._game = StoredFile(self._folder / "game.json", SavedGame, self._tell_once)
        self._files = (self._game, self.records, self.settings, self.words, self._name, self.computer)

    def keep_name(self, name: str) -> None:
        self.player = self.player._replace(name=name)
        if name and self._name.read() != Name(name):
            self.register.enrol()
            self._name.update(lambda _: Name(name))
            self.register.enrol()

    def household(self) -> Household:
        everyone = self.register.enrol()
        listed = [each for each in everyone if each.folder == self.player.folder]
        last = max((each.number for each in everyone), default=0)
        player = self.player._replace(number=listed[0].number if listed else last + 1)
        own_words = tuple((self.words.read() or WordFile()).words)
        return Household(player, everyone if listed else (*everyone, player), own_words)

    def records_of(self, player: Player) -> Records:
        path = self.home / "profiles" / player.folder / "records.json"
        return StoredFile(path, Records, self._tell_once).read() or Records()

    def plays_elsewhere(self) -> bool:
        """Whether another running game has one of this player's games."""
        for path in self._folder.glob("game*.lock"):
            if path.stem == self._game.path.stem:
                continue
            try:
                with FileLock(path, blocking=False):
                    pass
            except Timeout:
                return True
            except OSError:
                pass
        return False

    def remove_player(self) -> bool:
        self.register.enrol()
        self.close()
        self._files = (self.computer,)
        shutil.rmtree(self._folder, ignore_errors=True)
        return not any(self._folder.glob("*.json"))

    def _tell_once(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.append(notice)
            self._tell(notice)

    @property
    def saved(self) -> bool:
        return not any(file.behind for file in (*self._earlier, *self._files))

    def catch_up(self) -> None:
        """Try again whatever the disk refused."""
        if not self.saved:
            for file in (*self._earlier, *self._files):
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
            self._claim = None
