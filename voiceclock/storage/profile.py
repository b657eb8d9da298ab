"""The files of one player: name, settings, records, own words and the saved game."""

import json
import re
import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from msgspec import Struct

from ..dialogue.activity import SavedGame
from ..notices import Tell
from ..player.records import Records
from ..player.settings import Settings
from ..player.word_file import WordFile
from . import old_files
from .files import DAMAGE, ClaimedFile, Format, Newer, StoredFile
from .saved_game import GameFile
from .shelf import Shelf

GAME_FILES = ("game.json", *(f"game-{slot}.json" for slot in range(2, 32)))


class Name(Struct, frozen=True):
    name: str = ""


NAME, SETTINGS, WORDS = Format(Name), Format(Settings), Format(WordFile)
GAME = Format(GameFile, 2, {1: old_files.game_from_1}, indent=None)
RECORDS = Format(Records, 2, {1: old_files.records_from_1})


def new_identity() -> str:
    return secrets.token_hex(8)


class RecordsFile(StoredFile[Records]):
    def update(self, change: Callable[[Records], Records]) -> None:
        """Nothing is ever stored without the identity under which it was earned."""
        identity = new_identity()
        super().update(lambda records: change(replace(records, identity=records.identity or identity)))


class Profile:
    def __init__(self, shelf: Shelf, folder: str, tell: Tell) -> None:
        self._shelf, self.place, self._tell = shelf, f"profiles/{folder}", tell
        # The order of writing means that a kill leaves no nameless player, and no finished game uncounted.
        self.name = StoredFile(shelf, f"{self.place}/player.json", NAME, tell)
        self.settings = StoredFile(shelf, f"{self.place}/settings.json", SETTINGS, tell, self.name)
        self.words = StoredFile(shelf, f"{self.place}/words.json", WORDS, tell, self.name)
        self.records = RecordsFile(shelf, f"{self.place}/records.json", RECORDS, tell, self.name)
        self._game = self._game_file(GAME_FILES[0])
        self._release: Callable[[], None] | None = None

    def _game_file(self, name: str) -> StoredFile[GameFile]:
        return ClaimedFile(self._shelf, f"{self.place}/{name}", GAME, self._tell, self.records)

    @property
    def _files(self) -> tuple[StoredFile[Any], ...]:
        return self.name, self.records, self._game, self.settings, self.words

    @property
    def behind(self) -> bool:
        return any(file.behind for file in self._files)

    def catch_up(self) -> bool:
        return all(file.catch_up() for file in self._files if file.behind)

    def claim_game(self) -> SavedGame | None:
        """Each running game has a file to itself, so that two never play or count the same deal."""
        if not self._release:
            for name in sorted(GAME_FILES, key=self._last_played, reverse=True):
                if release := self._shelf.claim(f"{self.place}/{name}"):
                    self._game, self._release = self._game_file(name), release
                    break
        if not (saved := self._game.read()):
            return None
        if not saved.counted:
            activity = saved.game.activity
            self.records.update(lambda records: activity.counted_in(records, activity.deal.day or 0))
            self.save_game(saved.game)
        return saved.game

    def _last_played(self, name: str) -> tuple[bool, int]:
        """Games under way come first. A file that cannot be read is left for `StoredFile` to report."""
        try:
            if content := self._shelf.read(name := f"{self.place}/{name}"):
                return GAME.decode(json.loads(content)).game.activity.deal.under_way, self._shelf.written_at(
                    name
                )
        except (OSError, Newer, *DAMAGE):
            pass
        return False, 0

    def save_game(self, game: SavedGame) -> None:
        self._game.replace(GameFile.of(game))

    def let_go(self) -> None:
        if self._release:
            self._release()
            self._release = None

    def plays_elsewhere(self) -> bool:
        """Whether another running game has one of this player's games."""
        present = {each.partition(".")[0] for each in self._shelf.names(self.place)}
        for name in (f"{self.place}/{each}" for each in GAME_FILES):
            if name.partition(".")[0] not in present or (self._release and name == self._game.name):
                continue
            if not (release := self._shelf.claim(name)):
                return True
            release()
        return False

    def salvaged_name(self) -> str | None:
        """None unless the name's file was damaged. A stray comma spoils it, but leaves the name readable."""
        damaged = [each for each in self._shelf.names(self.place) if "/player.json.damaged-" in each]
        if not damaged:
            return None
        try:
            found = re.search(rb'"name"\s*:\s*("(?:[^"\\]|\\.)*")', self._shelf.read(max(damaged)) or b"")
            return str(json.loads(found[1])) if found else ""
        except (OSError, ValueError):
            return ""
