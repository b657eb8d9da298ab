"""What the page may send."""

import re
from typing import Annotated

import msgspec

from ..dialogue import events
from ..dialogue.commands import BY_NAME
from ..dialogue.events import Chose, Command, FromPlayer, Key, Means, Tapped, Typed
from ..dialogue.intents import ChooseLanguage, ChoosePlayer, Intent
from ..dialogue.transitions import LONGEST_LINE
from ..languages import names
from ..player.settings import Changes, Theme

PLAYER = re.compile("player ([0-9]{1,6})")


class Message(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Button(Message):
    name: str

    def __post_init__(self) -> None:
        if self.name not in BY_NAME and not PLAYER.fullmatch(self.name):
            raise ValueError("no button gives that command")

    @property
    def intent(self) -> Intent:
        player = PLAYER.fullmatch(self.name)
        return ChoosePlayer(int(player[1])) if player else BY_NAME[self.name]


class Pile(Message):
    number: Annotated[int, msgspec.Meta(ge=1, le=13)]


class Press(Message):
    key: Annotated[str, msgspec.Meta(max_length=10)]


class Line(Message):
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_LINE)]


class Look(Message, omit_defaults=True):
    """Only what has been changed."""

    theme: Theme | None = None
    four_colours: bool | None = None
    one_card: bool | None = None
    short: bool | None = None


class Speak(Message):
    code: str

    def __post_init__(self) -> None:
        if self.code not in names():
            raise ValueError("the game has no such language")


class Covered(Message):
    by: events.Cover | None


_DECODER = msgspec.json.Decoder(Button | Pile | Press | Line | Look | Speak | Covered)


def event_from(text: str) -> FromPlayer:
    """Raises `msgspec.DecodeError` for anything else."""
    match _DECODER.decode(text):
        case Button() as button:
            return Command(button.intent, Means.TAP, on_page=True)
        case Speak(code):
            return Command(ChooseLanguage(code), Means.TAP, on_page=True)
        case Covered(cover):
            return events.Covered(cover)
        case Pile(number):
            return Tapped(number)
        case Press(key):
            return Key(key, on_page=True)
        case Line(line):
            return Typed(line, on_page=True)
        case look:
            return Chose(msgspec.convert(msgspec.to_builtins(look), Changes))
