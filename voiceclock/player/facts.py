"""The things that a child can learn."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from ..game.cards import PILES, SUITS


class Topic(StrEnum):
    HOUR = auto()
    RANK = auto()
    SUIT = auto()


class Fact(NamedTuple):
    topic: Topic
    value: int | str

    @property
    def name(self) -> str:
        """As it is stored, such as "hour 11" or "suit H"."""
        return f"{self.topic} {self.value}"


FACTS = tuple(Fact(topic, value) for topic in Topic for value in (SUITS if topic == Topic.SUIT else PILES))


@dataclass(frozen=True)
class Score:
    asked: int = 0
    right: int = 0
    strength: int = 0  # right answers in a row

    @property
    def known(self) -> bool:
        return self.strength >= 2

    @property
    def missed(self) -> bool:
        return self.asked > 0 and self.strength == 0

    def after(self, right: bool) -> "Score":
        return Score(self.asked + 1, self.right + right, self.strength + 1 if right else 0)
