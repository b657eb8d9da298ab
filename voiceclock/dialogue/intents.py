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
    """An answer in a lesson: an hour, a suit, a colour and so on."""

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


@dataclass(frozen=True)
class Correction:
    """With real cards: "no, the six of hearts"."""

    card: Card

    @property
    def name(self) -> str:
        return f"correction {self.card.code}"


@dataclass(frozen=True)
class AskHome:
    rank: int

    @property
    def name(self) -> str:
        return f"home {self.rank}"


@dataclass(frozen=True)
class SetSpeed:
    rate: int

    @property
    def name(self) -> str:
        return f"speed {self.rate}"


@dataclass(frozen=True)
class ChooseVoice:
    voice: str  # part of its name

    @property
    def name(self) -> str:
        return f"voice {self.voice}"


@dataclass(frozen=True)
class ChooseLanguage:
    code: str

    @property
    def name(self) -> str:
        return f"language {self.code}"


class Term(StrEnum):
    """The words of the game."""

    CLUB, DIAMOND, HEART, SPADE = "club", "diamond", "heart", "spade"
    ACE, JACK, QUEEN, KING, PICTURE_CARD = "ace", "jack", "queen", "king", "picture card"
    SUIT, RANK, DECK, DEAL, PILE = "suit", "rank", "deck", "deal", "pile"
    HOUR, OCLOCK, CLOCK_FACE, MIDDLE = "hour", "o'clock", "clock face", "middle"
    FACE_UP, FACE_DOWN, COMPLETE, FLIP, AUTO = "face up", "face down", "complete", "flip", "auto"
    LUCKY_DEAL, SHORT_GAME, SECOND_CHANCE, PATIENCE = "lucky deal", "short game", "second chance", "patience"


@dataclass(frozen=True)
class Define:
    term: Term

    @property
    def name(self) -> str:
        return f"define {self.term}"


@dataclass(frozen=True)
class LearnWord:
    intent: "Intent"

    @property
    def name(self) -> str:
        return f"learn word {self.intent.name}"


@dataclass(frozen=True)
class PlayDeal:
    number: int
    short: bool = False

    @property
    def name(self) -> str:
        return f"{'short ' * self.short}deal {self.number}"


@dataclass(frozen=True)
class ChoosePlayer:
    number: int  # in the household, from 1

    @property
    def name(self) -> str:
        return f"player {self.number}"


@dataclass(frozen=True)
class GiveName:
    given: str
    name = "name"  # the log never holds what was said


@dataclass(frozen=True)
class GiveAge:
    years: int

    @property
    def name(self) -> str:
        return f"age {self.years}"


@dataclass(frozen=True)
class NameByHour:
    """Such as "eleven of hearts": a clear answer, and a mistake to teach from."""

    card: Card

    @property
    def name(self) -> str:
        return f"misnamed {self.card.code}"

    @property
    def facts(self) -> tuple[Fact, ...]:
        return Fact(Topic.HOUR, self.card.rank), Fact(Topic.SUIT, self.card.suit)


@dataclass(frozen=True)
class Several:
    """Commands given in one sentence."""

    intents: tuple["Intent", ...]

    @property
    def name(self) -> str:
        return " and ".join(each.name for each in self.intents)


Answer = NameFact | NameCard | NameByHour
Intent = (
    Action
    | Several
    | ReadPile
    | Locate
    | Correction
    | AskHome
    | SetSpeed
    | ChooseVoice
    | ChooseLanguage
    | Define
    | LearnWord
    | PlayDeal
    | ChoosePlayer
    | GiveName
    | GiveAge
    | Answer
)

# The actions that several files speak of. The rest are made in their rows.
FLIP, AUTO, STOP, QUIT = Action("flip"), Action("auto"), Action("stop"), Action("quit")
YES, NO, DONT_KNOW = Action("yes"), Action("no"), Action("don't know")
HELP, MORE_HELP, STATUS = Action("help"), Action("more help"), Action("status")
FASTER, SLOWER, SKIP = Action("faster"), Action("slower"), Action("skip")
CHILD, GROWN_UP = Action("child"), Action("grown-up")
SECOND_CHANCE, TOO_HARD, MY_STICKERS = Action("second chance"), Action("too hard"), Action("my stickers")
UNDO, BANK, REPEAT, NEW_GAME = Action("undo"), Action("bank"), Action("repeat"), Action("new game")
STOP_LISTENING, START_LISTENING = Action("stop listening"), Action("start listening")


def each_of(intent: Intent) -> tuple[Intent, ...]:
    return intent.intents if isinstance(intent, Several) else (intent,)


class NoCommand(StrEnum):
    """Why words that were understood are not obeyed."""

    ASIDE = auto()  # meant for someone else
    DECLINED = auto()  # a command that was denied, or taken back
    REMARK = auto()  # about a command
    WISH = auto()  # for something that the game cannot do
    NO_SUCH_DEAL = auto()


class Cost(Enum):
    """What it costs to obey a command that nobody gave."""

    HARMLESS = auto()
    ANSWER = auto()  # a question that changes nothing
    SMALL = auto()
    SPOILS = auto()  # the game, or the player's hold on it


class Context(StrEnum):
    """What the game is listening for."""

    PLAY = "play"
    OFFER = "offer"  # a question that may be ignored, such as "Play again?"
    REAL_CARDS = "real"  # play, and the name of a card
    STAKES = "stakes"  # play, when the points may be taken
    CONFIRM = "confirm"
    HOUR = "hour"
    CARD = "card"
    NUMBER = "number"
    COLOUR = "colour"
    SIDE = "side"
    TIME = "time"
    ASLEEP = "asleep"
    WELCOME = "welcome"
    WHO = "who"
    NAME = "name"
    TRYING = "trying"  # any own word, which is named and not obeyed
