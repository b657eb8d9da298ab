"""The files of one player on this computer: settings, records and the saved game."""

import hashlib
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from .files import StoredFile
from .game.cards import Card, ordered_deck
from .game.rules import Game, play_out
from .talk.english import trouble
from .talk.player import Kind, Records, Settings, Sitting

DEFAULT_PROFILE = "default"
MOST_GAMES_AT_ONCE = 32


@dataclass
class Computer:
    screen_reader: bool | None = None  # None until the player has chosen
    microphone: str = ""
    speaker: str = ""
    model: str = ""

    @property
    def model_folder(self) -> Path | None:
        return Path(self.model) if self.model else None


@dataclass
class SavedGame:
    id: str
    deck: str
    flips: int
    second_chance_at: int | None
    kind: Kind
    second_chance: bool
    finished: bool

    def __post_init__(self) -> None:
        game = self.sitting().game
        if not game.deck or sorted(game.deck) != sorted(ordered_deck("".join({c.suit for c in game.deck}))):
            raise ValueError("the deck is not whole")
        last = play_out(game.deck)
        if game.second_chance_at is not None:
            if not game.second_chance_at == last.flips <= game.flips or last.won:
                raise ValueError("the second chance does not fit the deck")
            last = play_out(game.deck, second_chance=True)
        if not 0 <= game.flips <= last.flips or (self.finished and not game.over):
            raise ValueError("the moves do not fit the deck")

    @classmethod
    def of(cls, sitting: Sitting) -> "SavedGame":
        game = sitting.game
        deck = " ".join(card.code for card in game.deck)
        return cls(
            sitting.id,
            deck,
            game.flips,
            game.second_chance_at,
            sitting.kind,
            sitting.second_chance,
            sitting.finished,
        )

    def sitting(self) -> Sitting:
        game = Game(tuple(map(Card.from_code, self.deck.split())), self.flips, self.second_chance_at)
        return Sitting(self.id, game, self.kind, self.second_chance, self.finished)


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
    def __init__(self, home: Path, profile: str, tell: Callable[[str], None]) -> None:
        self._folder, self._tell, self._told = profile_folder(home, profile), tell, set[str]()
        self.computer = StoredFile(home / "computer.json", Computer, self._tell_once)
        self.settings = StoredFile(self._folder / "settings.json", Settings, self._tell_once)
        self.records = StoredFile(self._folder / "records.json", Records, self._tell_once)
        self._game = StoredFile(self._folder / "game.json", SavedGame, self._tell_once)
        self._files = (self._game, self.records, self.settings, self.computer)
        self._claim: FileLock | None = None

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)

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
                self._tell(trouble.SAVING_AGAIN)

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

    def change(self, setting: str, value: object) -> None:
        file = self.computer if setting in {field.name for field in fields(Computer)} else self.settings
        file.update(lambda stored: setattr(stored, setting, value))

    def close(self) -> None:
        if self._claim:
            self._claim.release()
