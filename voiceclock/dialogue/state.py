"""Everything the dialogue knows. It is frozen: `respond` makes a new one."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ..game.cards import Deck
from ..game.rules import Game
from ..lessons.question import Question
from ..player.deal import Deal
from ..player.household import Household, Player
from ..player.records import Records
from ..player.settings import FIRST_LANGUAGE, RATES, Changes, Choices, Level, Settings
from .activity import NO_GAME, Activity, SavedGame
from .edition import ON_THE_DESKTOP, Can
from .events import Cover, Deaf, Ear, Means
from .intents import Context, Intent
from .language import Manner
from .replies import Sound

if TYPE_CHECKING:
    from .prompt import Prompt

TEACHING_PACE = 0.85


class Pace(Enum):
    MANUAL = auto()  # A lesson still goes on after a silence.
    AUTO = auto()
    STOPPED = auto()  # Nothing moves until the player plays on.


class Speech(Enum):
    SILENT = auto()
    SPEAKING = auto()
    RESULT = auto()  # The result is being read. A late flip must not interrupt it.
    GOODBYE = auto()


class Icon(Enum):
    NONE = auto()
    OLD = auto()  # It starts an older game, and the player has not yet been asked about that.
    MADE = auto()


@dataclass(frozen=True)
class Dealer:
    """How the games of this run are dealt."""

    seed: int = 0
    deal: int | None = None
    deck: Deck | None = None
    choices: Choices = field(default_factory=Choices)
    dealt: int = 0
    learn: Level | None = None
    last: Deal | None = None  # The newest card of this run came from it, whoever was playing.


@dataclass(frozen=True)
class Equipment:
    microphone: bool = True
    ear: Ear | None = None
    deaf: Deaf = Deaf.NEVER
    ear_loaded: int | None = None  # This is a percentage, while the ear is on its way.
    terminal_keys: bool = False
    on_page: bool = False
    has_page: bool = False  # It has been opened or used in this run.
    screen_reader: bool = False
    voices: tuple[str, ...] = ()
    saved: bool = True
    has_sound: bool = True  # text play has none
    today: int = 1
    attended: bool = False  # A person is there and not a script, so a remembered page may open.
    piped: bool = False  # What is typed comes from a script.
    can: Can = ON_THE_DESKTOP
    asks_for_microphone: bool = False  # It is opened only when the player wants it.
    natural_voice: int = 0  # This is its size in megabytes, or 0 if none can be had.
    robotic_voice: bool = False
    icon: Icon = Icon.NONE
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
    times: int = 0  # It had just been given so many times in a row.
    nudges: int = 0
    misses: int = 0
    puzzles: int = 0  # So many times the game has said that it did not understand.
    emergency: bool = False  # Someone has called for help, so the game keeps out of their way.


class Passage(NamedTuple):
    words: str
    sounds: tuple[Sound, ...] = ()


@dataclass(frozen=True)
class Told:
    number: int = 0  # of the latest speech
    announcements: tuple[str, ...] = ()
    steps_back: int = 0
    help_page: int = 0
    news: tuple[str, ...] = ()  # It waits for the game to fall silent.
    passages: tuple[Passage, ...] = ()  # They are said one by one, unless the player speaks first.


@dataclass(frozen=True)
class State:
    settings: Settings = field(default_factory=Settings)
    records: Records = field(default_factory=Records)
    activity: Activity = NO_GAME
    dealer: Dealer = Dealer()
    equipment: Equipment = Equipment()
    household: Household = field(default_factory=Household)
    unfinished_welcome: tuple[str, ...] = ()  # These steps are asked when the player sits down.
    on_top: "tuple[Prompt, ...]" = ()  # "Do you want to leave?" may lie over the activity's own question.
    cover: Cover | None = None
    seated: bool = False  # Until then it is not known who is playing, and nothing is saved.
    chosen_early: Changes = field(default_factory=Changes)  # They are for whoever then sits down.
    awake: bool = True  # False once a child has gone, until anyone plays on
    muted: bool = False  # "Stop listening" holds until the player asks to be heard again.
    child_about: bool = False  # A child has had the seat, and nothing has shown that they have left.
    pace: Pace = Pace.MANUAL
    to_a_king: bool = False  # Auto-play, if it is on, stops after the next king.
    speech: Speech = Speech.SILENT
    trust: Trust = Trust.UNTRIED
    exchange: Exchange = Exchange()
    told: Told = Told()
    reports: tuple[tuple[Player, Records], ...] = ()  # everyone's, for the grown-ups' panel
    language: str = FIRST_LANGUAGE  # the player's, except that a script keeps to its own

    def speaking_in(self, code: str) -> "State":
        settings, records = self.settings.in_language(code), self.records.in_language(code)
        return replace(self, language=code, settings=settings, records=records)

    @property
    def game(self) -> Game:
        return self.activity.game

    @property
    def prompts(self) -> "tuple[Prompt, ...]":
        """A stack, with the question that is before the player last."""
        return (*self.activity.offer.questions, *self.on_top)

    @property
    def prompt(self) -> "Prompt | None":
        return prompts[-1] if (prompts := self.prompts) else None

    @property
    def question(self) -> Question | None:
        return next((prompt.question for prompt in self.prompts if prompt.question), None)

    @property
    def awaits_an_answer(self) -> bool:
        """To a lesson's question, or the name of a real card."""
        return any(each.question or each.expects == Context.REAL_CARDS for each in self.prompts)

    @property
    def saved_game(self) -> SavedGame:
        return SavedGame(self.activity, tuple(step for each in self.on_top for step in each.steps_left))

    @property
    def lessons_at(self) -> Level | None:
        """None unless this player's usual game is a lesson."""
        return self.dealer.learn or self.settings.learn

    @property
    def speaking(self) -> bool:
        return self.speech != Speech.SILENT

    @property
    def listening(self) -> bool:
        return self.equipment.ear is not None and self.attentive

    @property
    def hears_just_now(self) -> bool:
        deaf = self.equipment.deaf
        return self.listening and (deaf == Deaf.NEVER or (deaf == Deaf.WHILE_SPEAKING and not self.speaking))

    @property
    def attentive(self) -> bool:
        """Otherwise only the wake words are listened for."""
        return self.awake and not self.muted

    @property
    def is_a_child(self) -> bool:
        return self.seated and bool(self.activity.for_a_child or self.lessons_at)

    @property
    def playing_on(self) -> bool:
        return self.pace == Pace.AUTO and not self.prompts and not self.cover

    @property
    def silence_leads_on(self) -> bool:
        waits = self.pace == Pace.STOPPED or any(each.holds_the_game for each in self.on_top)
        return self.activity.leads_on and self.awake and not waits

    @property
    def behind_a_dialog(self) -> bool:
        return self.cover in (Cover.MORE, Cover.PANEL)

    @property
    def manner(self) -> Manner:
        """The way that the player last used, while it still works."""
        equipment = self.equipment
        by_voice = equipment.last_used == Means.VOICE
        # Whoever has asked to be heard means to speak, though some things have to be tapped.
        asked_to_be_heard = equipment.asks_for_microphone and self.listening and not self.activity.for_a_child
        speaks = by_voice or (asked_to_be_heard and equipment.last_used == Means.TAP)
        if speaks and equipment.microphone and self.attentive:
            return Manner.SAY
        if equipment.last_used == Means.TAP or (by_voice and equipment.asks_for_microphone):
            return Manner.TAP
        keys_act_at_once = equipment.terminal_keys or equipment.on_page
        return Manner.PRESS if keys_act_at_once and equipment.last_used != Means.TYPED else Manner.TYPE

    @property
    def rate(self) -> int:
        return max(RATES[0], round(self.settings.rate * (TEACHING_PACE if self.activity.for_a_child else 1)))

    @property
    def context(self) -> Context:
        """What the ear listens for."""
        return self.expecting if self.attentive else Context.ASLEEP

    @property
    def narrowest_prompt(self) -> "Prompt | None":
        """The question that decides what is listened for, and what the number keys mean."""
        return next((prompt for prompt in reversed(self.prompts) if prompt.expects), None)

    @property
    def expecting(self) -> Context:
        if (prompt := self.narrowest_prompt) and (narrow := prompt.expects):
            return narrow
        return self.prompt.situation if self.prompt else Context.PLAY
