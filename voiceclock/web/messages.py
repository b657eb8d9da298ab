"""What the page may send."""

from typing import Annotated, Literal

import msgspec

from ..dialogue.commands import BY_NAME
from ..dialogue.events import Chose, Command, FromPlayer, Key, Means, Tapped, Typed
from ..dialogue.transitions import LONGEST_LINE
from ..player.settings import Theme


class Message(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Button(Message):
    name: Literal["flip", "auto", "stop", "status", "repeat", "new game", "yes", "no"]


class Pile(Message):
    number: Annotated[int, msgspec.Meta(ge=1, le=13)]


class Press(Message):
    key: Annotated[str, msgspec.Meta(max_length=10)]


class Line(Message):
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_LINE)]


class Look(Message):
    theme: Theme
    four_colours: bool


_DECODER = msgspec.json.Decoder(Button | Pile | Press | Line | Look)


def event_from(text: str) -> FromPlayer:
    """Raises `msgspec.DecodeError` for anything else."""
    match _DECODER.decode(text):
        case Button(name):
            return Command(BY_NAME[name], Means.TAP, on_page=True)
        case Pile(number):
            return Tapped(number)
        case Press(key):
            return Key(key, on_page=True)
        case Line(line):
            return Typed(line, on_page=True)
        case look:
            return Chose(look.theme, look.four_colours)
