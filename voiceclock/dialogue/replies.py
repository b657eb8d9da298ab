"""What the dialogue asks the rest of the program to do."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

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


@dataclass(frozen=True)
class Play:
    sound: Sound


@dataclass(frozen=True)
class Wait:
    """`Waited` comes back, unless something is said first."""

    seconds: float
    for_player: bool


@dataclass(frozen=True)
class Interpret:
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


@dataclass(frozen=True)
class Log:
    event: Happening
    fields: dict[str, object]


@dataclass(frozen=True)
class SaveGame:
    game: SavedGame


@dataclass(frozen=True)
class CountGame:
    """It is stored before the game is saved as finished, so that no kill can leave it uncounted."""

    change: Callable[[Records], Records]


@dataclass(frozen=True)
class SaveRecords:
    """A change rather than a copy, so that two running games do not overwrite each other."""

    change: Callable[[Records], Records]


@dataclass(frozen=True)
class SaveSettings:
    change: Callable[[Settings], Settings]


@dataclass(frozen=True)
class SaveSpeaker:
    screen_reader: bool


@dataclass(frozen=True)
class TurnTo:
    """`Arrived` comes back. A name alone is a new player."""

    player: Player | str


@dataclass(frozen=True)
class SaveName:
    name: str


@dataclass(frozen=True)
class BringBack:
    """The players of a saved copy, each settled as new or as someone who is here."""

    matches: tuple[Match, ...]


class Errand(Enum):
    SHOW_PAGE = auto()
    MAKE_ICON = auto()
    OPEN_MICROPHONE = auto()
    FORGET_WORDS = auto()
    READ_RECORDS = auto()  # everyone's, and `Reports` comes back
    REMOVE_PLAYER = auto()  # `Arrived` comes back


@dataclass(frozen=True)
class Quit:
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
