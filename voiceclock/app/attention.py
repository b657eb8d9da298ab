"""What is listened for, and the teaching of own words. Both editions' ears are built on this."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from ..dialogue.events import Command, Took, Unsure, Verdict
from ..dialogue.intents import Context, Intent
from ..dialogue.replies import Reply, Say
from ..dialogue.state import State
from ..hearing.listening import Listening, Recogniser
from ..languages.language import Language
from ..player.settings import FIRST_LANGUAGE
from ..player.word_file import WordFile
from .ports import reading_time

if TYPE_CHECKING:
    from ..hearing.listener import Recorded
    from ..hearing.meaning.interpreter import Interpreter
    from ..hearing.own_words.book import WordBook

READER_LAG = 1.5  # seconds by which a screen reader may outlast our estimate of it


@dataclass(frozen=True)
class Cue:
    """All that an ear needs to know of the game. A browser passes it to its worker."""

    language: str = FIRST_LANGUAGE
    context: Context = Context.PLAY
    unhurried: bool = False
    teaching: Intent | None = None
    player: str = ""  # their folder
    has_own_words: bool = False
    speaking: bool = False
    begins_to_say: str = ""
    reader_needs: float = 0.0  # These are the seconds that a screen reader takes over it.

    @classmethod
    def of(cls, state: State, replies: Sequence[Reply]) -> "Cue":
        say = next((each for each in replies if isinstance(each, Say)), None)
        return cls(
            state.language,
            state.context,
            state.settings.unhurried,
            state.prompt.recording if state.prompt else None,
            state.household.player.folder,
            bool(state.household.own_words),
            state.speaking,
            " ".join(say.lines) if say else "",
            1.3 * reading_time(say, state) + READER_LAG if say and state.equipment.screen_reader else 0.0,
        )


class Attention:
    def __init__(
        self,
        language: Language,
        read_words: Callable[[], WordFile | None],
        keep_words: Callable[[Callable[[WordFile], WordFile]], None],
        free_words: "Interpreter | None" = None,
        any_sound: bool = False,
    ) -> None:
        self.language, self.cue = language, Cue(language.code)
        self._read_words, self._keep_words = read_words, keep_words
        self._free_words, self._any_sound = free_words, any_sound
        self._book_for = lru_cache(1)(self._read_book)
        self._lately_said: deque[str] = deque(maxlen=2)  # The previous line may still be in the air.
        self._reader_speaks_until = 0.0

    def follow(self, cue: Cue) -> None:
        self.language, self.cue = self.language.called(cue.language), cue
        if self._free_words:
            self._free_words.language = self.language
        if cue.begins_to_say:
            self._lately_said.append(cue.begins_to_say)
        if cue.reader_needs:
            self._reader_speaks_until = time.monotonic() + cue.reader_needs

    def listening(self, recogniser: Recogniser | None) -> Listening:
        cue, reading = self.cue, self._reader_speaking()
        if not cue.teaching:
            self._book().start_afresh()
        return Listening(
            self.language.grammar(cue.context),
            recogniser,
            # A screen reader's voice is not cancelled, so only set phrases count while it speaks.
            None if reading or cue.context == Context.TRYING else self._free_words,
            None if reading else self._book().own,
            cue.unhurried,
            self._any_sound and not (reading or cue.teaching),
            bool(cue.teaching),
            " ".join(self._lately_said),
        )

    async def event_for(
        self, heard: "Command | Unsure | Recorded", recogniser: Recogniser | None
    ) -> Command | Unsure | Took | None:
        """What the dialogue is to be told, if anything."""
        if isinstance(heard, Command):
            return heard
        if self._reader_speaking():
            return None
        return heard if isinstance(heard, Unsure) else await self._take(heard, recogniser)

    async def _take(self, recorded: "Recorded", recogniser: Recogniser | None) -> Took | None:
        from ..hearing.own_words.templates import take_of
        from ..hearing.whisper.recogniser import Whisper

        intent, book = self.cue.teaching, self._book()
        if not intent or self.cue.speaking or not isinstance(recogniser, Whisper):
            return None
        verdict = book.consider(intent, await take_of(recorded.sound, recogniser.states))
        if verdict == Verdict.ENOUGH:
            book.learn(intent)
        return Took(intent, verdict)

    def _book(self) -> "WordBook":
        """The book is read again when the player changes, or when their words are added or forgotten."""
        return self._book_for(self.cue.player, self.cue.has_own_words)

    def _read_book(self, *whose: object) -> "WordBook":
        from ..hearing.own_words.book import WordBook

        return WordBook(self._read_words() or WordFile(), self._keep_words)

    def _reader_speaking(self) -> bool:
        return time.monotonic() < self._reader_speaks_until
