"""What the dialogue asks the rest of the program to do."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from ..game.cards import SUITS
from ..player.household import Player
from ..player.records import Records
from ..player.settings import Settings
from .activity import SavedGame
from .events import Typed
from .guests import Match
from .intents import Context
from .lines import Line


class Effect(StrEnum):
    CARD = auto()
    CHIME = auto()
    TOLL = auto()
    WIN = auto()
    LOSS = auto()
    UNSURE = auto()
    STRIKES = auto()
    SUIT = auto()
    STEP_UP = auto()


class Sound(NamedTuple):
    effect: Effect
    value: int = 0  # the pile, the strikes, the suit's place, or the toll's gravity from 1 to 4
    under_words: bool = False  # rather than after them


def suit_sound(suit: str) -> Sound:
    return Sound(Effect.SUIT, SUITS.index(suit))


@dataclass(frozen=True)
class Say:
    """Cuts off whatever is being said. `Finished` comes back with the same number."""

    number: int
    lines: tuple[Line, ...]
    sounds: tuple[Sound, ...]
    reminder: bool = False  # It answers only a silence.
    right: bool | None = None  # It is the verdict on an answer.


class Play(Struct, frozen=True):
    sound: Sound


class Wait(Struct, frozen=True):
    """`Waited` comes back, unless something is said first."""

    seconds: float
    for_player: bool


class Interpret(Struct, frozen=True):
    """A typed line is no set phrase. `Interpreted` comes back."""

    typed: Typed
    context: Context


class Happening(StrEnum):
    """The log's events that come from the dialogue."""

    READY = auto()
    COMMAND = auto()
    DOUBT = auto()
    FLIP = auto()
    END = auto()
    QUESTION = auto()
    ANSWER = auto()


class Log(Struct, frozen=True):
    event: Happening
    fields: dict[str, object]


class SaveGame(Struct, frozen=True):
    game: SavedGame


class CountGame(Struct, frozen=True):
    """It is stored before the game is saved as finished, so that no kill can leave it uncounted."""

    change: Callable[[Records], Records]


class SaveRecords(Struct, frozen=True):
    """A change rather than a copy, so that two running games do not overwrite each other."""

    change: Callable[[Records], Records]


class SaveSettings(Struct, frozen=True):
    change: Callable[[Settings], Settings]


class SaveSpeaker(Struct, frozen=True):
    screen_reader: bool


class TurnTo(Struct, frozen=True):
    """`Arrived` comes back. A name alone is a new player."""

    player: Player | str


class SaveName(Struct, frozen=True):
    name: str


class BringBack(Struct, frozen=True):
    """The players of a saved copy, each settled as new or as someone who is here."""

    matches: tuple[Match, ...]


class Errand(Enum):
    SHOW_PAGE = auto()
    MAKE_ICON = auto()
    OPEN_MICROPHONE = auto()
    FORGET_WORDS = auto()
    READ_RECORDS = auto()  # everyone's, and `Reports` comes back
    REMOVE_PLAYER = auto()  # `Arrived` comes back


class Quit(Struct, frozen=True):
    pass


Reply = (
    Say
    | Play
    | Wait
    | Interpret
    | Log
    | SaveGame
    | CountGame
    | SaveRecords
    | SaveSettings
    | SaveSpeaker
    | SaveName
    | TurnTo
    | BringBack
    | Errand
    | Quit
)
