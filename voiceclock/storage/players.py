"""Finds the players in a home, by their folders and names."""

import hashlib
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from ..player.household import FIRST_PLAYER, Player, folded
from .files import StoredFile

DEFAULT_PROFILE = FIRST_PLAYER.folder


@dataclass(frozen=True)
class Name:
    name: str = ""


def profile_folder(home: Path, name: str) -> Path:
    """Any name gives one plain folder name. The hash keeps apart names that differ only in punctuation."""
    if (name := folded(name)) != DEFAULT_PROFILE:
        digest = hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:12]
        name = re.sub(r"[^a-z0-9]+", "-", name)[:20].strip("-") + "_" + digest
    return home / "profiles" / name


def everyone(home: Path) -> tuple[Player, ...]:
    """In an order that does not change from day to day, since they are chosen by number."""
    try:
        folders = {file.parent for file in (home / "profiles").glob("*/*.json")}
    except OSError:
        return ()
    players = (Player(folder.name, _name_in(folder)) for folder in folders)
    return tuple(sorted(players, key=lambda player: (player.folder != DEFAULT_PROFILE, folded(player.name))))


def _name_in(folder: Path) -> str:
    """Where no name was stored, the folder's stands in."""
    stored = StoredFile(folder / "player.json", Name, lambda notice: None).read()
    slug = "" if folder.name == DEFAULT_PROFILE else folder.name.rpartition("_")[0] or folder.name
    return (stored and stored.name) or slug


def find(home: Path, name: str) -> Player:
    """A renamed player answers to the new name, and also to the old while nobody else has it."""
    players, folder = everyone(home), profile_folder(home, name).name
    named = [each for each in players if (home / "profiles" / each.folder / "player.json").exists()]
    found = [each for each in named if folded(each.name) == folded(name) != DEFAULT_PROFILE]
    found += [each for each in named if each.folder == folder]
    return found[0] if found else Player(folder, "" if folder == DEFAULT_PROFILE else name)


def newcomer(home: Path, name: str) -> Player:
    taken, first = {player.folder for player in everyone(home)}, profile_folder(home, name).name
    folders = (f"{first}{number or ''}" for number in count())
    return Player(next(folder for folder in folders if folder not in taken), name)
