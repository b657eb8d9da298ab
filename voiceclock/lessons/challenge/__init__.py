"""The kinds of question for a grown-up. Each can be answered from what has been heard."""

from .cards_left import CardsLeft
from .hour_by_ear import HourByEar
from .last_suit import LastSuit

CHALLENGES = (LastSuit(), CardsLeft(), HourByEar())
