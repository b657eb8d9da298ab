"""What a player can mean. Each intent's `name` is public: the log, `hear` and the manual use it."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from ..game.cards import Card
from ..player.facts import Fact, Topic


class Action(Struct, frozen=True):
    name: str


class ReadPile(Struct, frozen=True):
    pile: int

    @property
    def name(self) -> str:
        return f"pile {self.pile}"


class Locate(Struct, frozen=True):
    card: Card

    @property
    def name(self) -> str:
        return f"where {self.card.code}"


class NameFact(Struct, frozen=True):
    """An answer in a lesson: an hour, a suit, a colour and so on."""

    fact: Fact

    @property
    def name(self) -> str:
        return self.fact.name

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (self.fact,)


class NameCard(Struct, frozen=True):
    card: Card

    @property
    def name(self) -> str:
        return f"card {self.card.code}"

    @property
    def facts(self) -> tuple[Fact, ...]:
        return Fact(Topic.RANK, self.card.rank), Fact(Topic.SUIT, self.card.suit)


class Correction(Struct, frozen=True):
    """With real cards: "no, the six of hearts"."""

    card: Card

    @property
    def name(self) -> str:
        return f"correction {self.card.code}"


class Mend(Struct, frozen=True):
    """With real cards: "the four of hearts was really the four of diamonds"."""

    wrong: Card
    right: Card

    @property
    def name(self) -> str:
        return f"mend {self.wrong.code} {self.right.code}"


class AskHome(Struct, frozen=True):
    rank: int

    @property
    def name(self) -> str:
        return f"home {self.rank}"


class SetSpeed(Struct, frozen=True):
    rate: int

    @property
    def name(self) -> str:
        return f"speed {self.rate}"


class SetVolume(Struct, frozen=True):
    level: int

    @property
    def name(self) -> str:
        return f"volume {self.level}"


class ChooseVoice(Struct, frozen=True):
    voice: str  # part of its name

    @property
    def name(self) -> str:
        return f"voice {self.voice}"


class ChooseLanguage(Struct, frozen=True):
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


class Define(Struct, frozen=True):
    term: Term

    @property
    def name(self) -> str:
        return f"define {self.term}"


class LearnWord(Struct, frozen=True):
    intent: "Intent"

    @property
    def name(self) -> str:
        return f"learn word {self.intent.name}"


class PlayDeal(Struct, frozen=True):
    number: int
    short: bool = False

    @property
    def name(self) -> str:
        return f"{'short ' * self.short}deal {self.number}"


class ChoosePlayer(Struct, frozen=True):
    number: int  # in the household, from 1

    @property
    def name(self) -> str:
        return f"player {self.number}"


class GiveName(Struct, frozen=True):
    given: str
    name = "name"  # the log never holds what was said


class GiveAge(Struct, frozen=True):
    years: int

    @property
    def name(self) -> str:
        return f"age {self.years}"


class NameByHour(Struct, frozen=True):
    """Such as "eleven of hearts": a clear answer, and a mistake to teach from."""

    card: Card

    @property
    def name(self) -> str:
        return f"misnamed {self.card.code}"

    @property
    def facts(self) -> tuple[Fact, ...]:
        return Fact(Topic.HOUR, self.card.rank), Fact(Topic.SUIT, self.card.suit)


class Several(Struct, frozen=True):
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
    | Mend
    | AskHome
    | SetSpeed
    | SetVolume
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
BIGGER, SMALLER = Action("bigger"), Action("smaller")
CHILD, GROWN_UP = Action("child"), Action("grown-up")
SECOND_CHANCE, TOO_HARD, MY_STICKERS = Action("second chance"), Action("too hard"), Action("my stickers")
UNDO, BANK, REPEAT, NEW_GAME = Action("undo"), Action("bank"), Action("repeat"), Action("new game")
HELLO, HINT, TIRED, BACK = Action("hello"), Action("hint"), Action("tired"), Action("back")
NEXT_KING = Action("next king")
STOP_LISTENING, START_LISTENING = Action("stop listening"), Action("start listening")


def each_of(intent: Intent) -> tuple[Intent, ...]:
    return intent.intents if isinstance(intent, Several) else (intent,)


class NoCommand(StrEnum):
    """Why words that were understood are not obeyed."""

    ASIDE = auto()  # meant for someone else
    DECLINED = auto()  # a command that was denied, or taken back
    REMARK = auto()  # about a command
    WISH = auto()  # for something that the game cannot do
    EMERGENCY = auto()  # a call for help, which it cannot pass on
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
    OFFER = "offer"  # a question that may be ignored, such as "Did you mean auto?"
    OVER = "over"  # "Play again?"
    REAL_CARDS = "real"  # play, and the name of a card
    STAKES = "stakes"  # play, when the points may be taken
    DEALING = "dealing"  # a step in dealing real cards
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
