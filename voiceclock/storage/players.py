"""The players in a home: their folders, names and numbers."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ..notices import Tell
from ..player.household import FIRST_PLAYER, Player, folded
from .files import StoredFile

DEFAULT_PROFILE = FIRST_PLAYER.folder


@dataclass(frozen=True)
class Name:
    name: str = ""


@dataclass(frozen=True)
class Entry:
    number: int
    name: str = ""  # a spare copy, for when the player's own file is damaged


@dataclass(frozen=True)
class Roll:
    players: dict[str, Entry] = field(default_factory=dict)  # by folder


def profile_folder(home: Path, name: str) -> Path:
    """Any name gives one plain folder name. The hash keeps apart names that differ only in punctuation."""
    if (name := folded(name)) != DEFAULT_PROFILE:
        digest = hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:12]
        name = re.sub(r"[^a-z0-9]+", "-", name)[:20].strip("-") + "_" + digest
    return home / "profiles" / name


class Register:
    def __init__(self, home: Path, tell: Tell) -> None:
        self._home, self._tell = home, tell
        self._roll = StoredFile(home / "players.json", Roll, tell)

    def everyone(self) -> tuple[Player, ...]:
        """By number. Those who have none yet follow the rest: the first player, then by name."""
        try:
            folders = {file.parent for file in (self._home / "profiles").glob("*/*.json*")}
        except OSError:
            return ()
        roll = (self._roll.read() or Roll()).players
        names = {folder.name: self._name_in(folder, roll.get(folder.name)) for folder in folders}
        numbers = {folder: roll[folder].number for folder in names if folder in roll}
        rest = sorted(
            names.keys() - roll, key=lambda each: (each != DEFAULT_PROFILE, folded(names[each]), each)
        )
        numbers |= zip(rest, count(max(numbers.values(), default=0) + 1))
        return tuple(
            Player(each, names[each], numbers[each]) for each in sorted(names, key=numbers.__getitem__)
        )

    def enrol(self) -> tuple[Player, ...]:
        """Fixes everyone's number. It comes before any change that could move one."""
        everyone = self.everyone()
        roll = Roll({each.folder: Entry(each.number, each.name) for each in everyone})
        if roll != (self._roll.read() or Roll()):
            self._roll.update(lambda _: roll)
        return everyone

    def _name_in(self, folder: Path, entry: Entry | None) -> str:
        file = StoredFile(folder / "player.json", Name, self._tell)
        if stored := file.read():
            name = stored.name
        elif damaged := sorted(folder.glob("player.json.damaged-*")):
            name = entry.name if entry else _salvaged(damaged[-1])
            file.replace(Name(name))
        else:
            name = ""
        slug = "" if folder.name == DEFAULT_PROFILE else folder.name.rpartition("_")[0] or folder.name
        return name or slug

    def find(self, name: str) -> Player:
        """A renamed player answers to the new name, and also to the old while nobody else has it."""
        players, folder = self.everyone(), profile_folder(self._home, name).name
        named = [each for each in players if (self._home / "profiles" / each.folder / "player.json").exists()]
        found = [each for each in named if folded(each.name) == folded(name) != DEFAULT_PROFILE]
        found += [each for each in named if each.folder == folder]
        return found[0] if found else Player(folder, "" if folder == DEFAULT_PROFILE else name)

    def newcomer(self, name: str) -> Player:
        taken, first = {player.folder for player in self.everyone()}, profile_folder(self._home, name).name
        folders = (f"{first}{number or ''}" for number in count())
        return Player(next(folder for folder in folders if folder not in taken), name)


def _salvaged(damaged: Path) -> str:
    """A stray comma spoils the file, but leaves the name readable."""
    try:
        found = re.search(rb'"name"\s*:\s*("(?:[^"\\]|\\.)*")', damaged.read_bytes())
        return str(json.loads(found[1])) if found else ""
    except (OSError, ValueError):
        return ""
