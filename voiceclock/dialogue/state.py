"""Everything the dialogue knows. It is frozen: `respond` makes a new one."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ..game.cards import Deck
from ..game.rules import Game
from ..lessons.question import Question
from ..player.bookmark import Bookmark, Effort, Points
from ..player.household import Household, Player
from ..player.records import Records
from ..player.settings import FIRST_LANGUAGE, RATES, Changes, Choices, Level, Settings
from ..player.sitting import NO_GAME, Mode, Sitting
from .events import Ear, Means
from .intents import Context, Intent
from .language import Manner
from .replies import Sound

if TYPE_CHECKING:
    from .prompt import Prompt

TEACHING_PACE = 0.85


class Pace(Enum):
    MANUAL = auto()  # though silence carries a child's lesson on
    AUTO = auto()
    STOPPED = auto()  # nothing moves until the player plays on


class Speech(Enum):
    SILENT = auto()
    SPEAKING = auto()
    RESULT = auto()  # one flip too many must not cut this off
    GOODBYE = auto()


@dataclass(frozen=True)
class Dealer:
    """How the games of this run are dealt."""

    seed: int = 0
    deal: int | None = None
    deck: Deck | None = None
    choices: Choices = field(default_factory=Choices)
    dealt: int = 0
    learn: Level | None = None


@dataclass(frozen=True)
class Equipment:
    microphone: bool = True
    ear: Ear | None = None
    terminal_keys: bool = False
    on_page: bool = False
    screen_reader: bool = False
    voices: tuple[str, ...] = ()
    saved: bool = True
    has_sound: bool = True  # text play has none
    today: int = 1
    attended: bool = False  # a person is there and not a script, so a remembered page may open
    piped: bool = False  # what is typed comes from a script
    panel_open: bool = False
    lacks: frozenset[str] = frozenset()  # the rows of commands that this edition cannot carry out
    asks_for_microphone: bool = False  # it is opened only when the player wants it
    system_language: str = ""  # if the game has it
    natural_voice: int = 0  # its megabytes, if one can be had
    robotic_voice: bool = False
    old_icon: bool = False  # and the player has not yet been asked about it
    last_used: Means = Means.VOICE


class Trust(Enum):
    """Whether the voice that is speaking is a grown-up's."""

    UNTRIED = auto()
    PROVEN = auto()  # until the next card
    DOUBTED = auto()


@dataclass(frozen=True)
class Exchange:
    """The player's last command, and what has come to nothing since."""

    intent: Intent | None = None
    nudges: int = 0
    misses: int = 0


class Passage(NamedTuple):
    words: str
    sounds: tuple[Sound, ...] = ()


@dataclass(frozen=True)
class Told:
    number: int = 0  # of the latest speech
    announcements: tuple[str, ...] = ()
    steps_back: int = 0
    help_page: int = 0
    waiting: tuple[str, ...] = ()  # news that has not had its turn
    rest: tuple[Passage, ...] = ()  # said one by one, unless the player speaks first


@dataclass(frozen=True)
class State:
    settings: Settings = field(default_factory=Settings)
    records: Records = field(default_factory=Records)
    sitting: Sitting = NO_GAME
    dealer: Dealer = Dealer()
    equipment: Equipment = Equipment()
    household: Household = field(default_factory=Household)
    prompts: "tuple[Prompt, ...]" = ()  # a stack: "Do you want to leave?" may lie over a lesson's question
    seated: bool = False  # until then it is not known who is playing, and nothing is saved
    held: Changes = field(default_factory=Changes)  # chosen before that, for whoever it turns out to be
    awake: bool = True  # False once a child has gone, until anyone plays on
    muted: bool = False  # "Stop listening" holds until the player asks to be heard again.
    child_about: bool = False  # A child has had the seat, and nothing has shown that they have left.
    pace: Pace = Pace.MANUAL
    speech: Speech = Speech.SILENT
    lesson: Level | None = None
    challenge: Points | None = None
    trust: Trust = Trust.UNTRIED
    effort: Effort = field(default_factory=Effort)
    exchange: Exchange = Exchange()
    told: Told = Told()
    reports: tuple[tuple[Player, Records], ...] = ()  # everyone's, for the grown-ups' panel
    language: str = FIRST_LANGUAGE  # the player's, except that a script keeps to its own

    def speaking_in(self, code: str) -> "State":
        settings, records = self.settings.in_language(code), self.records.in_language(code)
        return replace(self, language=code, settings=settings, records=records)

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def prompt(self) -> "Prompt | None":
        return self.prompts[-1] if self.prompts else None

    @property
    def question(self) -> Question | None:
        return next((prompt.question for prompt in self.prompts if prompt.question), None)

    @property
    def shown(self) -> Game:
        """The table as the player may know it: the card in a question has not landed yet."""
        return replace(self.game, flips=self.game.flips - 1) if self.question else self.game

    @property
    def bookmark(self) -> Bookmark:
        mark = Bookmark(self.effort, self.lesson, self.challenge)
        for prompt in self.prompts:
            mark = prompt.added_to(mark)
        return mark

    @property
    def usual_lesson(self) -> Level | None:
        for_points = self.sitting.mode == Mode.FOR_POINTS and not self.sitting.finished
        return None if self.challenge or for_points else self.dealer.learn or self.settings.learn

    @property
    def real_cards(self) -> bool:
        return self.sitting.mode == Mode.REAL_CARDS

    @property
    def speaking(self) -> bool:
        return self.speech != Speech.SILENT

    @property
    def listening(self) -> bool:
        return self.equipment.ear is not None and self.attentive

    @property
    def attentive(self) -> bool:
        """Otherwise only the wake words are listened for."""
        return self.awake and not self.muted

    @property
    def is_a_child(self) -> bool:
        return self.seated and bool(self.lesson or self.dealer.learn or self.settings.learn)

    @property
    def playing_on(self) -> bool:
        return self.pace == Pace.AUTO and not self.prompts and not (self.lesson and self.equipment.panel_open)

    @property
    def carried(self) -> bool:
        """Whether silence moves the game on, so that a child is never stranded."""
        return self.lesson is not None and self.awake and self.pace != Pace.STOPPED and not self.real_cards

    @property
    def manner(self) -> Manner:
        """The way that the player last used, while it still works."""
        equipment = self.equipment
        few_words = equipment.asks_for_microphone and equipment.last_used == Means.VOICE
        if equipment.last_used == Means.TAP or few_words:
            return Manner.TAP
        if equipment.last_used == Means.VOICE and equipment.microphone and self.attentive:
            return Manner.SAY
        keys_act_at_once = equipment.terminal_keys or equipment.on_page
        return Manner.PRESS if keys_act_at_once and equipment.last_used != Means.TYPED else Manner.TYPE

    @property
    def rate(self) -> int:
        return max(RATES[0], round(self.settings.rate * (TEACHING_PACE if self.lesson else 1)))

    @property
    def context(self) -> Context:
        """What the ear listens for."""
        return self.expecting if self.attentive else Context.ASLEEP

    @property
    def expecting(self) -> Context:
        if narrow := next((prompt.expects for prompt in reversed(self.prompts) if prompt.expects), None):
            return narrow
        return Context.OFFER if self.prompts else Context.PLAY
