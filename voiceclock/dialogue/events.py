"""What reaches the dialogue."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from msgspec import Struct

from ..notices import Notice
from ..player.household import Household, Player
from ..player.records import Records
from ..player.settings import Changes, Settings
from .activity import SavedGame
from .guests import Match
from .intents import Intent, NoCommand


class Means(Enum):
    VOICE = auto()
    KEY = auto()
    TYPED = auto()
    TAP = auto()


@dataclass(frozen=True)
class Command:
    intent: Intent
    means: Means
    on_page: bool = False
    clear: bool = True  # heard well enough to count as a wrong answer

    @property
    def source(self) -> str:
        """As the log names it."""
        return "screen" if self.on_page else self.means.name.lower()

    @property
    def pressed(self) -> bool:
        """A press may repeat by accident. Words do not."""
        return self.means in (Means.KEY, Means.TAP)


class Key(Struct, frozen=True):
    key: str
    on_page: bool = False


class Typed(Struct, frozen=True):
    line: str
    on_page: bool = False


class Interpreted(Struct, frozen=True):
    """The answer to `Interpret`."""

    typed: Typed
    intent: Intent | None = None
    sure: bool = False
    why_not: NoCommand | None = None


class Tapped(Struct, frozen=True):
    pile: int


class Chose(Struct, frozen=True):
    """Settings that the page changes with no command."""

    changes: Changes


class Cover(StrEnum):
    """What has come between the player and the game."""

    MORE = auto()
    PANEL = auto()
    BOX = auto()
    HIDDEN = auto()  # The game is in a tab that cannot be seen.


class Covered(Struct, frozen=True):
    by: Cover | None


class Unsure(Struct, frozen=True):
    """Someone spoke to the game in a quiet room, and may nearly have said something."""

    nearly: Intent | None = None
    by_meaning: bool = False  # the words were heard, and it is their sense that is in doubt
    why_not: NoCommand | None = None


class Verdict(StrEnum):
    """On one saying of a player's own word."""

    GOOD = auto()
    ENOUGH = auto()  # good, and the word is learned
    UNLIKE = auto()
    TOO_LIKE = auto()


class Took(Struct, frozen=True):
    intent: Intent
    verdict: Verdict


@dataclass(frozen=True)
class Started:
    microphone: bool
    screen_reader_found: bool = False
    page: bool = False
    welcome: bool = False
    ask_who: bool = False


class Coming(Enum):
    BACK = auto()
    NEW = auto()
    UNKNOWN = auto()  # A player has been removed, and nobody has said who plays next.


@dataclass(frozen=True)
class Arrived:
    """Another player's turn at the computer."""

    household: Household
    settings: Settings
    records: Records
    game: SavedGame
    coming: Coming = Coming.BACK
    because: tuple[Notice, ...] = ()


class Outcome(Struct, frozen=True):
    """What came of something that the player asked for. Unlike news, it is told at once."""

    notices: tuple[Notice, ...]


class Reports(Struct, frozen=True):
    """The answer to `Errand.READ_RECORDS`."""

    records: tuple[tuple[Player, Records], ...]


class Finished(Struct, frozen=True):
    number: int


class Waited(Struct, frozen=True):
    pass


class SoundLost(Struct, frozen=True):
    """Auto-play must not run on unheard."""

    notice: Notice


class SoundBack(Struct, frozen=True):
    """The player may have missed the last announcement."""


class Drowsy(Struct, frozen=True):
    """The computer will soon be allowed to sleep."""


class Ear(StrEnum):
    SPHINX = auto()  # too rough to judge a child's answer
    WHISPER = auto()


class Deaf(Enum):
    """When an ear that is open hears nothing."""

    NEVER = auto()
    WHILE_SPEAKING = auto()  # The device does not cancel the game's voice.
    FOR_NOW = auto()  # The sound is held up, and is expected back.


class Hearing(Struct, frozen=True):
    ear: Ear | None  # None while nothing can be heard
    deaf: Deaf = Deaf.NEVER
    loaded: int | None = None  # This is a percentage, while an ear that was asked for is on its way.


class Voices(Struct, frozen=True):
    names: tuple[str, ...]


class Moment(Struct, frozen=True):
    """How things stand, just before the player is answered."""

    saved: bool
    today: int  # as `date.toordinal` counts


class Stored(Struct, frozen=True):
    """The players and this one's records as they now stand, since another running game may change them."""

    household: Household
    records: Records


class CopyOpened(Struct, frozen=True):
    matches: tuple[Match, ...]


FromPlayer = Command | Key | Typed | Interpreted | Tapped | Chose | Covered | Unsure | Took
FromComputer = Notice | SoundLost | SoundBack | Drowsy | Hearing | Voices | Moment | Stored
Event = FromPlayer | FromComputer | Started | Arrived | Outcome | CopyOpened | Reports | Finished | Waited
