"""The kinds of question for a child, in the order that they are met."""

from .chimes import Chimes
from .colour import Colour
from .half_past import HalfPast
from .higher import Higher
from .neighbour import Neighbour
from .oclock import OClock
from .picture_hour import PictureHour
from .picture_name import PictureName
from .say_back import SayBack
from .suit_shape import SuitShape
from .suit_sound import SuitSound
from .where_on_clock import WhereOnClock
from .which_hour import WhichHour
from .whole_card import WholeCard

LADDER = (
    SayBack(),
    Colour(),
    Chimes(),
    SuitShape(),
    PictureName(),
    PictureHour(),
    Neighbour(),
    WhichHour(),
    Higher(),
    WhereOnClock(),
    SuitSound(),
    OClock(),
    HalfPast(),
    WholeCard(),
)
