"""A question about the card that was just turned, and what every kind of question gives."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Flag, StrEnum, auto
from random import Random

from ..game.cards import SUITS, Card
from ..game.rules import Game
from ..player.facts import Fact, Topic

NUMBER_RANKS = range(2, 11)
PICTURE_RANKS = (1, 11, 12, 13)  # the ace too: its hour is not in its name


class Asking(StrEnum):
    """The sort of answer. Each is also a context for listening."""

    HOUR = auto()
    CARD = auto()
    NUMBER = auto()
    COLOUR = auto()
    SIDE = auto()
    TIME = auto()


class Cue(StrEnum):
    """A sound that is part of the question."""

    STRIKES = auto()
    SUIT = auto()
    BLIP = auto()


class Picture(StrEnum):
    """What the page can show without giving the answer away."""

    CARD = auto()
    FACE = auto()  # the card, without its name
    OUTLINE = auto()  # its suit, without the colour
    PLACE = auto()  # a dial with no numbers, and the card's hour marked
    TIME = auto()
    EAR = auto()
    BACK = auto()


class By(Flag):
    """How an answer is given."""

    WORDS = auto()
    TAPS = auto()

    NEITHER = 0
    EITHER = WORDS | TAPS


class Knowing(Flag):
    """What a player must know about the card, or the game, to answer."""

    SHAPE = auto()
    COLOUR = auto()
    PICTURE = auto()
    HOME = auto()
    PLACE = auto()  # of its hour, on the clock
    EARLIER_CARDS = auto()

    NOTHING = 0


def facts(topic: Topic, values: Iterable[int | str]) -> tuple[Fact, ...]:
    return tuple(Fact(topic, value) for value in values)


EVERY_SUIT = facts(Topic.SUIT, SUITS)


@dataclass(frozen=True)
class Question:
    kind: "Kind"
    card: Card
    answer: tuple[Fact, ...]  # its parts
    choices: tuple[Fact, ...]  # for tapping
    tests: tuple[Fact, ...] = ()  # what each part shows that the child knows; by default, itself
    details: dict[str, object] = field(default_factory=dict)  # for its words
    also: tuple[Fact, ...] = ()  # other answers that are right
    eased: bool = False  # to a choice of two

    @property
    def asking(self) -> Asking:
        return self.kind.asking

    @property
    def tested(self) -> dict[Fact, Fact]:
        return dict(zip(self.answer, self.tests or self.answer, strict=True))

    @property
    def cues(self) -> tuple[Cue, ...]:
        """A picture card is not counted out in chimes."""
        return tuple(cue for cue in self.kind.cues if cue != Cue.STRIKES or self.card.rank in NUMBER_RANKS)

    @property
    def landmarks(self) -> dict[str, int]:
        """Other hours from which a hint can lead to the card's own."""
        rank = self.card.rank
        return {"below": rank - 1 or 12, "quarter": (rank - 1) // 3 * 3 or 12, "across": (rank + 5) % 12 + 1}

    def easier(self, chance: Random) -> "Question":
        wrong = [each for each in self.choices if each not in self.answer + self.also]
        two = chance.sample([self.answer[0], chance.choice(wrong)], 2)
        return replace(self, choices=tuple(two), eased=True) if len(self.answer) == 1 else self


class Kind(ABC):
    """Its words are under its name in a language's catalogue."""

    name: str
    asking: Asking
    cues: tuple[Cue, ...] = ()
    needs_sound = False  # it cannot be put in words
    step = 0  # of the lessons, at which it is first asked
    suits_those_by = By.EITHER
    proof = By.EITHER  # what shows that the child knows: not saying back, nor tapping a matching picture
    picture = Picture.CARD
    takes_knowing = Knowing.NOTHING
    names_its_answer = False  # so explaining that name is only a hint

    @abstractmethod
    def about(self, game: Game, chance: Random) -> Question | None:
        """A question from the card just turned, if that card suits this kind."""

    @property
    def progress(self) -> Fact:
        return Fact(Topic.KIND, self.name)
