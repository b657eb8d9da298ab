"""What a player can mean. Each intent's `name` is public: the log, `hear` and the manual use it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from ..game.cards import Card
from ..player.facts import Fact, Topic


@dataclass(frozen=True)
class Action:
    name: str


@dataclass(frozen=True)
class ReadPile:
    pile: int

    @property
    def name(self) -> str:
        return f"pile {self.pile}"


@dataclass(frozen=True)
class Locate:
    card: Card

    @property
    def name(self) -> str:
        return f"where {self.card.code}"


@dataclass(frozen=True)
class NameFact:
    """An answer in a lesson: an hour, a rank or a suit."""

    fact: Fact

    @property
    def name(self) -> str:
        return self.fact.name

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (self.fact,)


@dataclass(frozen=True)
class NameCard:
    card: Card

    @property
    def name(self) -> str:
        return f"card {self.card.code}"

    @property
    def facts(self) -> tuple[Fact, ...]:
        return Fact(Topic.RANK, self.card.rank), Fact(Topic.SUIT, self.card.suit)


Answer = NameFact | NameCard
Intent = Action | ReadPile | Locate | Answer

# The actions that the dialogue itself speaks of. The rest are made in the table, in `commands`.
FLIP, AUTO, STOP, QUIT = Action("flip"), Action("auto"), Action("stop"), Action("quit")
YES, NO, DONT_KNOW = Action("yes"), Action("no"), Action("don't know")
HELP, MORE_HELP, STATUS = Action("help"), Action("more help"), Action("status")
STOP_LISTENING, START_LISTENING = Action("stop listening"), Action("start listening")


class Cost(Enum):
    """What it costs to obey a command that nobody gave."""

    HARMLESS = auto()
    SMALL = auto()
    SPOILS = auto()  # the game, or the player's hold on it


class Context(StrEnum):
    """What the game is listening for."""

    PLAY = "play"
    OFFER = "offer"  # a question that may be ignored, such as "Play again?"
    CHILD = "child"
    CHILD_OFFER = "child offer"
    CONFIRM = "confirm"
    HOUR = "hour"
    CARD = "card"
    ASLEEP = "asleep"
