"""Holds the meaning model for the typist and the listener, who may each be first to need it."""

import re
import threading
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ...dialogue.commands import row_for
from ...dialogue.events import Interpreted, Typed
from ...dialogue.intents import Answer, Context, Correction, GiveName, NameCard, NoCommand
from ...dialogue.rows import IN_PLAY
from ...dialogue.state import State
from ...languages.language import Language
from ...notices import News, Tell, Trouble
from ...player.household import Player
from ..decide import Guess, Ignore, Obey, Way, decide
from .sentences import Meaning, Sentence

if TYPE_CHECKING:
    from .interpreter import Interpreter


class FreeWords:
    def __init__(self, language: Language, own: Path | None) -> None:
        self._language, self._own = language, own
        self.players: Sequence[Player] = ()
        self._interpreter: Interpreter | None = None
        self._loading = threading.Lock()

    def follow(self, state: State, replies: object = ()) -> None:
        self._language, self.players = self._language.called(state.language), state.household.everyone

    def reaches_player(self) -> bool:
        return False

    def get_ready(self, offline: bool, tell: Tell) -> None:
        """Downloads the model if need be. Whoever is offline by choice is not reminded at every start."""
        from . import model

        if self._interpreter or not self._language.meanings:
            return
        if (found := model.at_hand(self._own)) or not offline:
            try:
                folder = found or model.prepare(self._own, offline, tell)
                with self._loading:
                    self._interpreter = self._interpreter or model.load(folder, self._language)
                if not found:
                    tell(News.MEANING_READY())
            except Trouble as trouble:
                tell(trouble.notice)

    def typed(self, typed: Typed, context: Context) -> Interpreted:
        """Waits for a model that is on the disk, and never downloads one."""
        self.get_ready(True, lambda notice: None)  # set phrases still work, and `doctor` names any fault
        decision = decide([Guess(Way.TYPED, *self.meaning(typed.line, context))], context)
        if isinstance(decision, Ignore):
            return Interpreted(typed, why_not=decision.why_not)
        return Interpreted(typed, decision.intent, sure=isinstance(decision, Obey))

    def meaning(self, written: str, context: Context) -> Meaning:
        language = self._language
        exact = language.exact(written, context, self.players) if written else None
        if exact and context in row_for(exact).spoken:
            return Meaning(exact, 1.0)
        text = language.reader.tidy(written)
        if context == Context.ASLEEP or not text:
            return Meaning()
        if language.reader.is_no_deal(text):
            return Meaning(None, 1.0, NoCommand.NO_SUCH_DEAL)
        sentence = Sentence(language.sentences, cache(partial(self._clause, context=context)))
        if context == Context.REAL_CARDS and (mended := re.fullmatch(language.reader.rules["mending"], text)):
            intent, chance, _ = sentence.meaning(mended[1])
            if isinstance(intent, NameCard):
                return Meaning(Correction(intent.card), chance)
        found = sentence.listed(text, list(map(language.reader.tidy, re.split("[,;.]+ ", written))))
        stranger = context in IN_PLAY and not found.likely and language.stranger(written, self.players)
        return Meaning(stranger, 1.0) if stranger else found

    def _clause(self, text: str, context: Context) -> Meaning:
        intent = self._language.typed(text, context, self.players)
        # An answer may be of any sort: "jack" for an hour is a mistake to teach from.
        fits = intent and (context in row_for(intent).spoken or isinstance(intent, Answer))
        if fits and not isinstance(intent, GiveName):
            return Meaning(intent, 1.0)
        return (
            self._interpreter.meaning(text, context)
            if self._interpreter and self._language.meanings
            else Meaning()
        )
