"""The game's turn to respond: the state so far, and the replies being put together."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar, Unpack

from ..game.cards import KING
from ..player.records import Records
from ..player.settings import Changes
from .language import Language
from .lines import Line, joined
from .replies import CountGame, Effect, Happening, Log, Reply, SaveRecords, SaveSettings, Sound
from .state import Pace, State

if TYPE_CHECKING:
    from .prompt import Prompt

ANNOUNCEMENTS_KEPT = 100


T = TypeVar("T")


class _Part(Generic[T]):
    """A field of the frozen state that a handler can assign to, with its type checked."""

    def __init__(self, read: Callable[[State], T]) -> None:
        self._read = read

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, turn: "Turn", owner: type) -> T:
        return self._read(turn.state)

    def __set__(self, turn: "Turn", value: T) -> None:
        if value is not self._read(turn.state):
            change: dict[str, Any] = {self._name: value}
            turn.state = replace(turn.state, **change)


class Turn:
    activity = _Part(lambda state: state.activity)
    dealer = _Part(lambda state: state.dealer)
    equipment = _Part(lambda state: state.equipment)
    household = _Part(lambda state: state.household)
    on_top = _Part(lambda state: state.on_top)
    cover = _Part(lambda state: state.cover)
    seated = _Part(lambda state: state.seated)
    chosen_early = _Part(lambda state: state.chosen_early)
    awake = _Part(lambda state: state.awake)
    muted = _Part(lambda state: state.muted)
    child_about = _Part(lambda state: state.child_about)
    trust = _Part(lambda state: state.trust)
    pace = _Part(lambda state: state.pace)
    to_a_king = _Part(lambda state: state.to_a_king)
    speech = _Part(lambda state: state.speech)
    exchange = _Part(lambda state: state.exchange)
    told = _Part(lambda state: state.told)
    reports = _Part(lambda state: state.reports)

    def __init__(self, state: State, language: Language) -> None:
        self.state, self._languages = state, language
        self.reminder = False
        self.right: bool | None = None
        self.lines: list[Line] = []
        self.sounds: list[Sound] = []
        self.replies: list[Reply] = []

    @property
    def language(self) -> Language:
        return self._languages.called(self.state.language)

    def words(self, line: str, /, **details: object) -> str:
        return self.language.words(line, manner=self.state.manner, **details)

    def mention(self, *parts: str) -> None:
        if any(parts):
            self.lines.append(joined(*parts))

    def say(self, *parts: str) -> None:
        """An announcement, which "repeat" and the arrow keys can return to."""
        self.mention(*parts)
        kept = (*self.state.told.announcements, self.lines[-1])[-ANNOUNCEMENTS_KEPT:]
        self.told = replace(self.told, announcements=kept, steps_back=0)

    def say_first(self, words: str) -> None:
        """For a greeting, which depends on what comes after it."""
        self.lines.insert(0, joined(words))
        self.told = replace(self.told, announcements=(self.lines[0], *self.told.announcements))

    def go_on(self) -> None:
        """Says the next of the passages that are told one by one."""
        if passages := self.state.told.passages:
            self.mention(passages[0].words)
            self.sounds += passages[0].sounds
            self.told = replace(self.told, passages=passages[1:])

    def announce(self, *opening: str) -> None:
        self.say(
            *opening,
            self.words("announcement", game=self.state.game, verbosity=self.state.settings.verbosity),
        )
        self.sound_card()

    def sound_card(self) -> None:
        game = self.state.game
        pile = game.history[-1].rank
        self.sounds.append(Sound(Effect.CARD, pile, under_words=True))
        if pile == KING:
            self.sounds.append(Sound(Effect.TOLL, 4 * game.kings // game.suits))
        elif pile in game.finished_hours:
            self.sounds.append(Sound(Effect.CHIME, pile))

    def push(self, prompt: "Prompt") -> None:
        self.on_top = (*self.on_top, prompt)

    def withdraw(self, prompt: "Prompt") -> None:
        self.on_top = tuple(each for each in self.on_top if each is not prompt)

    def withdraw_every(self, kind: "type[Prompt]") -> None:
        self.on_top = tuple(each for each in self.on_top if not isinstance(each, kind))

    def open_question(self) -> str:
        return self.state.prompt.words(self) if self.state.prompt else ""

    def ask_again(self) -> None:
        """Puts the open question after what has been said, unless that included it."""
        if (prompt := self.state.prompt) and not joined(*self.lines).asks(prompt.subject):
            self.mention(prompt.words(self))

    def way_on(self) -> str:
        """What the player can do next, so that they are never left wondering."""
        return self.open_question() or self.words("waiting" if self.activity.deal.finished else "next_card")

    def pause(self) -> str:
        """Ends any auto-play, and gives the words that say so."""
        if self.state.pace != Pace.AUTO:
            return ""
        self.pace = Pace.MANUAL
        return self.words("auto_paused")

    def rest(self) -> str:
        """The child has gone, so only the wake words are listened for. Gives the words that say so."""
        self.awake = False
        return self.words("lesson.goodbye", which=self.equipment.microphone)

    def mark(self, right: bool) -> None:
        self.right = right
        self.log(Happening.ANSWER, right=right)

    def log(self, event: Happening, **fields: object) -> None:
        self.replies.append(Log(event, fields))

    def adjust(self, **settings: Unpack[Changes]) -> None:
        self.state = replace(self.state, settings=replace(self.state.settings, **settings))
        if self.state.seated:
            code = self.state.language
            self.replies.append(SaveSettings(lambda stored: stored.changed(settings, code)))
        else:
            self.chosen_early = self.chosen_early | settings

    def remember(
        self, change: Callable[[Records], Records], reply: type[SaveRecords | CountGame] = SaveRecords
    ) -> None:
        self.state = replace(self.state, records=change(self.state.records))
        code = self.state.language
        self.replies.append(reply(lambda stored: change(stored.in_language(code))))

    def count(self, name: str, up_to: int = 1) -> bool:
        """Count one more, unless there have been enough already."""
        if self.state.records.counts.get(name, 0) >= up_to:
            return False
        self.remember(lambda records: records.with_count(name))
        return True
