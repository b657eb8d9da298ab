"""Everything the dialogue knows, and the replies it is putting together."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ..game.cards import KING, Card, Deck
from ..game.rules import Game
from .events import Log, Remember, Reply, Sound
from .player import RATES, Records, Settings, Sitting

TEACHING_PACE = 0.85


@dataclass
class Options:
    seed: int = 0
    deal: int | None = None
    deck: Deck | None = None
    learn: str | None = None  # hours, cards, or own for the player's own level
    winnable: bool = False
    short: bool | None = None  # None leaves it to the learner's level
    second_chance: bool = False
    auto: bool = False
    screen_reader: bool = False
    microphone: bool = True
    terminal_keys: bool = False


@dataclass
class Quiz:
    """A question about the card that was just turned."""

    card: Card
    context: str  # hour or card
    misses: int = 0
    given: set[str] = field(default_factory=set)  # the parts of a card's name already right
    recorded: bool = False


@dataclass
class State:
    options: Options
    settings: Settings = field(default_factory=Settings)
    records: Records = field(default_factory=Records)
    sitting: Sitting = field(default_factory=lambda: Sitting("", Game(()), finished=True))
    deals: int = 0
    auto: bool = False

    question: str | None = None  # awaiting yes or no: again, second chance, quit, reader, or a kind of deal
    doubt: str | None = None
    quiz: Quiz | None = None
    asked_in_a_row: int = 0
    right_answers: int = 0
    child_took_part: bool = False

    recogniser: str | None = None
    asleep: bool = False
    ears_off: bool = False  # deeper than asleep: only a key wakes it
    voices: tuple[str, ...] = ()
    leaving: bool = False
    saved: bool = True

    number: int = 0
    speaking: bool = False
    telling_result: bool = False
    said: deque[str] = field(default_factory=lambda: deque(maxlen=100))
    steps_back: int = 0
    help_page: int = -1
    last_command: str = ""
    prompts: int = 0
    misheard: int = 0
    notices: list[str] = field(default_factory=list)

    lines: list[str] = field(default_factory=list)
    sounds: list[Sound] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def shown(self) -> Game:
        """The table as the player may know it: the card in a question has not landed yet."""
        return replace(self.game, flips=self.game.flips - 1) if self.quiz else self.game

    @property
    def learning(self) -> bool:
        return self.options.learn is not None

    @property
    def listening(self) -> bool:
        return self.recogniser is not None and not self.asleep

    @property
    def manner(self) -> str:
        if self.options.microphone and not self.asleep:
            return "say"
        return "press" if self.options.terminal_keys else "type"

    @property
    def rate(self) -> int:
        return max(RATES[0], round(self.settings.rate * (TEACHING_PACE if self.learning else 1)))

    @property
    def context(self) -> str | None:
        """Which of `phrases.CONTEXTS` to listen for."""
        if self.asleep:
            return None if self.ears_off else "asleep"
        if self.question not in (None, "again", "second chance", "reader"):
            return "confirm"
        if self.quiz:
            return self.quiz.context
        if self.question or self.doubt:
            return "child offer" if self.learning else "offer"
        return "child" if self.learning else "play"

    def say(self, *parts: str) -> None:
        """An announcement, which "repeat" and the arrow keys can return to."""
        self.mention(*parts)
        self.said.append(self.lines[-1])
        self.steps_back = 0

    def mention(self, *parts: str) -> None:
        self.lines.append(" ".join(filter(None, parts)))

    def sound_card(self) -> None:
        game = self.game
        pile = game.history[-1].rank
        self.sounds.append(Sound("card", pile))
        if pile == KING:
            self.sounds.append(Sound("toll", 4 * game.kings // game.suits))
        elif pile in game.finished_hours:
            self.sounds.append(Sound("chime", pile))

    def log(self, event: str, **fields: object) -> None:
        self.replies.append(Log(event, fields))

    def remember(self, change: Callable[[Records], None]) -> None:
        change(self.records)
        self.replies.append(Remember(change))

    def count(self, name: str, up_to: int = 1) -> bool:
        """Count one more, unless there have been enough already."""
        if self.records.counts.get(name, 0) >= up_to:
            return False
        self.remember(lambda records: records.add_count(name))
        return True
