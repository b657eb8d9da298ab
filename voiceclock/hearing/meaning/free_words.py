"""Holds the meaning model for the typist and the listener, who may each be first to need it."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...dialogue.commands import AT_A_QUESTION, row_for
from ...dialogue.events import Interpreted, Typed
from ...dialogue.intents import Answer, Context, Intent
from ...languages.language import Language
from ...notices import News, Tell, Trouble
from ..decide import Guess, Ignore, Obey, Way, decide

if TYPE_CHECKING:
    from .interpreter import Interpreter


class FreeWords:
    def __init__(self, language: Language, own: Path | None) -> None:
        self._language, self._own = language, own
        self.players: Sequence[str] = ()
        self._interpreter: Interpreter | None = None
        self._loading = threading.Lock()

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
        intent = None if isinstance(decision, Ignore) else decision.intent
        return Interpreted(typed, intent, sure=isinstance(decision, Obey))

    def meaning(self, text: str, context: Context) -> tuple[Intent | None, float]:
        """With no intent, the chance is that the words were meant for someone else."""
        exact = self._language.exact(text, context, self.players) if text else None
        if exact and context in row_for(exact).spoken:
            return exact, 1.0
        if context in AT_A_QUESTION and isinstance(answer := self._language.typed(text, context), Answer):
            return answer, 1.0  # of any sort: "jack" for an hour is a mistake to teach from
        return self._interpreter.meaning(text, context) if self._interpreter else (None, 0.0)
