"""A question about the card that was just turned."""

from dataclasses import dataclass
from enum import StrEnum, auto

from ..game.cards import Card
from ..player.facts import Fact, Topic


class Asking(StrEnum):
    HOUR = auto()  # "Where does it go?"
    CARD = auto()  # "What is it?"


@dataclass(frozen=True)
class Question:
    card: Card
    asking: Asking

    @property
    def facts(self) -> tuple[Fact, ...]:
        """The parts of the right answer."""
        if self.asking == Asking.HOUR:
            return (Fact(Topic.HOUR, self.card.rank),)
        return Fact(Topic.RANK, self.card.rank), Fact(Topic.SUIT, self.card.suit)
