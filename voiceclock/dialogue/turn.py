"""The game's turn to respond: the state so far, and the replies being put together."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..game.cards import KING
from ..player.records import Records
from .language import Language
from .replies import Effect, Happening, Log, Reply, SaveRecords, SaveSettings, Sound
from .state import Pace, State

if TYPE_CHECKING:
    from .prompt import Prompt

ANNOUNCEMENTS_KEPT = 100


class Turn:
    def __init__(self, state: State, language: Language) -> None:
        self.state, self.language = state, language
        self.reminder = False
        self.lines: list[str] = []
        self.sounds: list[Sound] = []
        self.replies: list[Reply] = []

    def change(self, **parts: Any) -> None:
        """A dict stands for changes within that part of the state."""
        for name, value in parts.items():
            new = replace(getattr(self.state, name), **value) if isinstance(value, dict) else value
            self.state = replace(self.state, **{name: new})

    def words(self, line: str, /, **details: object) -> str:
        return self.language.words(line, manner=self.state.manner, **details)

    def mention(self, *parts: str) -> None:
        if any(parts):
            self.lines.append(" ".join(filter(None, parts)))

    def say(self, *parts: str) -> None:
        """An announcement, which "repeat" and the arrow keys can return to."""
        self.mention(*parts)
        kept = (*self.state.told.announcements, self.lines[-1])[-ANNOUNCEMENTS_KEPT:]
        self.change(told={"announcements": kept, "steps_back": 0})

    def go_on(self) -> None:
        """Says the next of the passages that are told one by one."""
        if rest := self.state.told.rest:
            self.mention(rest[0].words)
            self.sounds += rest[0].sounds
            self.change(told={"rest": rest[1:]})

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
        self.change(prompts=(*self.state.prompts, prompt))

    def withdraw(self, prompt: "Prompt") -> None:
        self.change(prompts=tuple(each for each in self.state.prompts if each is not prompt))

    def open_question(self) -> str:
        return self.state.prompt.words(self) if self.state.prompt else ""

    def pause(self) -> str:
        """Ends any auto-play, and gives the words that say so."""
        if self.state.pace != Pace.AUTO:
            return ""
        self.change(pace=Pace.MANUAL)
        return self.words("auto_paused")

    def log(self, event: Happening, **fields: object) -> None:
        self.replies.append(Log(event, fields))

    def adjust(self, **settings: Any) -> None:
        self.change(settings=settings)
        self.replies.append(SaveSettings(lambda stored: replace(stored, **settings)))

    def remember(self, change: Callable[[Records], Records]) -> None:
        self.change(records=change(self.state.records))
        self.replies.append(SaveRecords(change))

    def count(self, name: str, up_to: int = 1) -> bool:
        """Count one more, unless there have been enough already."""
        if self.state.records.counts.get(name, 0) >= up_to:
            return False
        self.remember(lambda records: records.with_count(name))
        return True
