"""The things that a child can learn, or name in an answer."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from ..game.cards import HOURS, PILES, SUITS

LONGEST_GAP = 32  # days


class Topic(StrEnum):
    HOUR = auto()
    RANK = auto()
    SUIT = auto()
    SKILL = auto()  # learned as a whole, such as the colours
    KIND = auto()  # how a kind of question is going, which is never "known"
    # These are only ever answers.
    NUMBER = auto()
    COLOUR = auto()
    SIDE = auto()
    TIME = auto()


class Fact(NamedTuple):
    topic: Topic
    value: int | str

    @property
    def name(self) -> str:
        """As it is stored, such as "hour 11" or "suit H"."""
        return f"{self.topic} {self.value}"


def time_of(hour: int, minutes: int) -> Fact:
    return Fact(Topic.TIME, f"{(hour - 1) % 12 + 1}:{minutes:02}")


SKILLS = COLOURS, ORDER, SIDES, SUIT_SOUNDS, OCLOCK, HALF_PAST, QUARTERS, MEMORY = tuple(
    Fact(Topic.SKILL, name)
    for name in ("colours", "order", "sides", "sounds", "oclock", "half", "quarters", "memory")
)
NAMES = (*(Fact(Topic.SUIT, suit) for suit in SUITS), *(Fact(Topic.RANK, rank) for rank in PILES))
EDGES = ("top", "left", "right", "bottom")
CORNERS = ("top left", "top right", "bottom left", "bottom right")
CARD_FACTS = (
    *(Fact(topic, pile) for topic in (Topic.HOUR, Topic.RANK) for pile in PILES),
    *(Fact(Topic.SUIT, suit) for suit in SUITS),
)
FACTS = (*CARD_FACTS, *SKILLS)
ANSWERS = (
    *CARD_FACTS,
    *(Fact(Topic.NUMBER, number) for number in range(14)),
    *(Fact(Topic.COLOUR, colour) for colour in ("red", "black")),
    *(Fact(Topic.SIDE, side) for side in EDGES + CORNERS),
    *(time_of(hour, minutes) for hour in HOURS for minutes in (0, 15, 30, 45)),
)


def run_to_know(fact: Fact) -> int:
    """Right answers in a row, enough that guessing would seldom get them. Fewer choices need more."""
    if fact.topic == Topic.SUIT:
        return 5
    if fact.topic == Topic.SKILL:
        return {COLOURS: 9, SIDES: 7, SUIT_SOUNDS: 7, MEMORY: 9}.get(fact, 4)
    return 3 if fact.value in range(2, 11) else 4


@dataclass(frozen=True)
class Score:
    asked: int = 0
    right: int = 0
    strength: int = 0  # right answers in a row
    proven: int = 0  # those of them whose question did not hold the answer
    due: int = 0  # the day on which to ask again
    gap: int = 0  # days

    @property
    def missed(self) -> bool:
        return self.asked > 0 and self.strength == 0

    def after(self, right: bool, today: int, proves: bool = True) -> "Score":
        if not right:
            return Score(self.asked + 1, self.right, due=today)
        score = replace(self, asked=self.asked + 1, right=self.right + 1, strength=self.strength + 1)
        if not proves:
            return score
        score = replace(score, proven=self.proven + 1)
        gap = min(max(1, 2 * self.gap), LONGEST_GAP)
        return replace(score, due=today + gap, gap=gap) if today >= self.due else score
