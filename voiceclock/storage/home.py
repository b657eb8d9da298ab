"""Everyone who plays here. A running game has one of these, and nothing else touches their files."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from msgspec import Struct

from ..notices import News, Notice, Tell
from ..player.household import FIRST_PLAYER, Household, Player, folded
from ..player.settings import Settings
from ..player.word_file import WordFile
from . import old_files
from .files import Format, StoredFile
from .profile import Name, Profile
from .shelf import Shelf

FIRST_FOLDER = FIRST_PLAYER.folder


class Entry(Struct, frozen=True):
    number: int
    name: str = ""  # a spare copy, for when the player's own file is damaged


@dataclass(frozen=True)
class Roll:
    players: dict[str, Entry] = field(default_factory=dict)  # by folder


@dataclass(frozen=True)
class Computer:
    screen_reader: bool | None = None  # None until the player has chosen
    microphone: str = ""
    speaker: str = ""
    model: str = ""

    @property
    def model_folder(self) -> Path | None:
        return Path(self.model) if self.model else None


ROLL, COMPUTER = Format(Roll), Format(Computer)


def folder_for(name: str) -> str:
    """Any name gives one plain folder name. The hash keeps apart names that differ only in punctuation."""
    if (name := folded(name)) == FIRST_FOLDER:
        return name
    digest = hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:12]
    return re.sub(r"[^a-z0-9]+", "-", name)[:20].strip("-") + "_" + digest


class Home:
    def __init__(self, shelf: Shelf, tell: Tell, name: str | None = None) -> None:
        """It begins with the player of that name, or else with the first."""
        self.shelf, self._tell, self._told = shelf, tell, list[Notice]()
        self._refused = False
        self._profiles: dict[str, Profile] = {}
        self._roll = StoredFile(shelf, "players.json", ROLL, self.tell_once)
        self.computer = StoredFile(shelf, "computer.json", COMPUTER, self.tell_once)
        self.player = self._first() if name is None else self._called(name)

    @property
    def profile(self) -> Profile:
        return self.profile_of(self.player)

    def profile_of(self, player: Player) -> Profile:
        if player.folder not in self._profiles:
            self._profiles[player.folder] = Profile(self.shelf, player.folder, self.tell_once)
        return self._profiles[player.folder]

    def turn_to(self, player: Player) -> None:
        self.player = player
        self._let_others_go()

    def _let_others_go(self) -> None:
        """A player stays claimed until their changes are written, so that no other game removes them."""
        for folder, profile in list(self._profiles.items()):
            if folder != self.player.folder and not profile.behind:
                profile.let_go()

    def everyone(self) -> tuple[Player, ...]:
        """By number. Those who have none yet follow the rest: the first player, then by name."""
        stored = (re.fullmatch(r"profiles/([^/]+)/[^/]+\.json(\.damaged.*)?", each) for each in self._names())
        folders = {found[1] for found in stored if found}
        folders |= {folder for folder, profile in list(self._profiles.items()) if profile.behind}
        roll = (self._roll.read() or Roll()).players
        names = {folder: self._name_in(folder, roll.get(folder)) for folder in folders}
        numbers = {folder: roll[folder].number for folder in names if folder in roll}
        rest = sorted(names.keys() - roll, key=lambda each: (each != FIRST_FOLDER, folded(names[each]), each))
        numbers |= zip(rest, count(max(numbers.values(), default=0) + 1))
        return tuple(
            Player(each, names[each], numbers[each]) for each in sorted(names, key=numbers.__getitem__)
        )

    def _names(self) -> list[str]:
        try:
            return self.shelf.names("profiles")
        except OSError:
            return []

    def _name_in(self, folder: str, entry: Entry | None) -> str:
        profile = self.profile_of(Player(folder))
        if not (stored := profile.name.read()) and (salvaged := profile.salvaged_name()) is not None:
            profile.name.replace(stored := Name(entry.name if entry else salvaged))
        return (stored and stored.name) or (
            "" if folder == FIRST_FOLDER else old_files.name_of_folder(folder)
        )

    def enrol(self) -> tuple[Player, ...]:
        """Fixes everyone's number. It comes before any change that could move one."""
        everyone = self.everyone()
        roll = Roll({each.folder: Entry(each.number, each.name) for each in everyone})
        if roll != (self._roll.read() or Roll()):
            self._roll.replace(roll)
        return everyone

    def _first(self) -> Player:
        """Once the first player has been removed, the next takes their place and no new one is made."""
        everyone = self.everyone()
        was_removed = everyone and everyone[0].number > 1
        first = [each for each in everyone if each.folder == FIRST_FOLDER]
        return first[0] if first else everyone[0] if was_removed else FIRST_PLAYER

    def _called(self, name: str) -> Player:
        """A renamed player answers to the new name, and also to the old while nobody else has it."""
        folder = folder_for(name)
        named = [each for each in self.everyone() if self.profile_of(each).name.read()]
        found = [each for each in named if folded(each.name) == folded(name) != FIRST_FOLDER]
        found += [each for each in named if each.folder == folder]
        return found[0] if found else Player(folder, "" if folder == FIRST_FOLDER else name)

    def add(self, name: str) -> Player:
        taken = {player.folder for player in self.everyone()}
        first = folder_for(name) if taken else FIRST_FOLDER
        folders = (f"{first}{number or ''}" for number in count())
        return self.rename(Player(next(folder for folder in folders if folder not in taken)), name)

    def rename(self, player: Player, name: str) -> Player:
        file = self.profile_of(player).name
        if file.read() != Name(name):
            self.enrol()
            file.replace(Name(name))
        player = next(each for each in self.enrol() if each.folder == player.folder)
        self.player = player if player.folder == self.player.folder else self.player
        return player

    def household(self) -> Household:
        everyone = self.enrol()
        listed = [each for each in everyone if each.folder == self.player.folder]
        last = max((each.number for each in everyone), default=0)
        self.player = listed[0] if listed else self.player._replace(number=last + 1)
        return Household(
            self.player,
            everyone if listed else (*everyone, self.player),
            tuple((self.profile.words.read() or WordFile()).words),
            any((self.profile_of(each).settings.read() or Settings()).learn for each in everyone),
        )

    def remove_player(self) -> Notice:
        """Deleting needs no room, so it is done at once or not at all."""
        profile, name = self.profile, self.player.name
        if profile.plays_elsewhere():
            return News.PLAYER_ELSEWHERE(name=name)
        self.enrol()
        profile.let_go()
        try:
            self.shelf.delete_folder(profile.place)
        except OSError:
            profile.claim_game()
            return News.PLAYER_NOT_REMOVED(name=name)
        del self._profiles[self.player.folder]
        with suppress(OSError):
            self._roll.delete_copies()
        self.player = (*self.enrol(), FIRST_PLAYER)[0]
        return News.PLAYER_REMOVED(name=name)

    def tell_once(self, notice: Notice) -> None:
        if notice.news == News.CANNOT_SAVE:
            is_new, self._refused = not self._refused, True
        elif is_new := notice not in self._told:
            self._told.append(notice)
        if is_new:
            self._tell(notice)

    @property
    def saved(self) -> bool:
        profiles = list(self._profiles.values())
        return not (self._roll.behind or self.computer.behind or any(each.behind for each in profiles))

    def catch_up(self) -> None:
        """Tries again whatever was refused. It stops at the first refusal, so that no reply is slowed."""
        if not self.saved and all(each.catch_up() for each in list(self._profiles.values())):
            self._roll.catch_up()
            self.computer.catch_up()
        self._let_others_go()
        if self._refused and self.saved:
            self._refused = False
            self._tell(News.SAVING_AGAIN())

    def close(self) -> None:
        for profile in self._profiles.values():
            profile.let_go()
