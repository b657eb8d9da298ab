"""What the dialogue needs from a language."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Protocol

from ..player.household import Player
from .intents import Context, Intent


class Manner(StrEnum):
    """How the player is told to give a command."""

    SAY = auto()
    PRESS = auto()
    TYPE = auto()
    TAP = auto()


class Language(Protocol):
    def words(self, line: str, /, **details: object) -> str:
        """The line of that name in the language's wording, filled in."""

    def called(self, code: str) -> "Language": ...

    def has(self, line: str) -> bool: ...

    def typed(self, text: str, context: Context, players: Sequence[Player] = ()) -> Intent | None: ...

    def key(self, key: str, on_page: bool = False) -> Intent | None: ...
