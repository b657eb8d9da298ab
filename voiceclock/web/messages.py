"""What the page may send."""

from typing import Annotated

import msgspec

from ..dialogue.commands import BY_NAME
from ..dialogue.events import Chose, Command, FromPlayer, Key, Means, Tapped, Typed
from ..dialogue.intents import QUIT
from ..dialogue.transitions import LONGEST_LINE
from ..player.settings import Theme
from ..runtime.inbox import Busy


class Message(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Button(Message):
    name: str

    def __post_init__(self) -> None:
        if BY_NAME.get(self.name, QUIT) == QUIT:
            raise ValueError("no button gives that command")


class Writing(Message):
    pass


class Pile(Message):
    number: Annotated[int, msgspec.Meta(ge=1, le=13)]


class Press(Message):
    key: Annotated[str, msgspec.Meta(max_length=10)]


class Line(Message):
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_LINE)]


class Look(Message):
    theme: Theme
    four_colours: bool
    one_card: bool = False


_DECODER = msgspec.json.Decoder(Button | Pile | Press | Line | Writing | Look)


def event_from(text: str) -> FromPlayer | Busy:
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
        case Writing():
            return Busy()
        case look:
            return Chose(look.theme, look.four_colours, look.one_card)
