"""Holds the meaning model for the typist and the listener, who may each be first to need it."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..dialogue.commands import AT_A_QUESTION, row_for
from ..dialogue.guessing import Meaning
from ..dialogue.intents import Answer, Context
from ..languages.language import Language
from ..notices import Notice, Trouble

if TYPE_CHECKING:
    from .meaning import Interpreter


class SecondTier:
    def __init__(self, language: Language, own: Path | None) -> None:
        self._language, self._own = language, own
        self.players: Sequence[str] = ()
        self._interpreter: Interpreter | None = None
        self._loading = threading.Lock()

    def fetch(self, offline: bool, tell: Callable[[Notice], None]) -> None:
        """Downloads the model if need be, and loads it. Raises `Trouble` if it cannot be had."""
        from . import meaning_model

        self.load(meaning_model.prepare(self._own, offline, tell))

    def load(self, folder: Path) -> None:
        from . import meaning_model

        with self._loading:
            self._interpreter = self._interpreter or meaning_model.load(folder, self._language)

    def typed(self, text: str, context: Context) -> Meaning:
        """Waits for a model that is on the disk, and never downloads one."""
        from . import meaning_model

        if not self._interpreter and (folder := meaning_model.at_hand(self._own)):
            try:
                self.load(folder)
            except Trouble:
                return Meaning()  # the first tier still works, and `doctor` names the fault
        return self.meaning(text, context)

    def meaning(self, text: str, context: Context) -> Meaning:
        if (intent := self._language.exact(text, context, self.players)) and context in row_for(
            intent
        ).spoken:
            return Meaning(intent, 1.0)
        if context in AT_A_QUESTION and isinstance(answer := self._language.typed(text, context), Answer):
            return Meaning(answer, 1.0)  # of any sort: "jack" for an hour is a mistake to teach from
        return self._interpreter.meaning(text, context) if self._interpreter else Meaning()
