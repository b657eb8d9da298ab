"""The interpreter, helped by a downloaded embedding. The typist or the listener may be first to need it."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from ...dialogue.events import Interpreted, Typed
from ...dialogue.intents import Context
from ...languages.language import Language
from ...notices import News, Tell, Trouble
from .interpreter import Interpreter
from .word_weights import WordWeights

if TYPE_CHECKING:
    from .embedding import Embedding

BY_WORDS, BY_SENSE = 0.5, 0.55  # Where the two agree, they are surer than either.


class BetterInterpreter(Interpreter):
    def __init__(self, language: Language, own: Path | None) -> None:
        super().__init__(language)
        self._own = own
        self._embedding: Embedding | None = None
        self._loading = threading.Lock()

    def get_ready(self, offline: bool, tell: Tell) -> None:
        """Downloads the model if need be. Whoever is offline by choice is not reminded at every start."""
        if self._embedding or not self.language.sense_weights:
            return
        from . import embedding_files

        if (found := embedding_files.at_hand(self._own)) or not offline:
            try:
                folder = found or embedding_files.prepare(self._own, offline, tell)
                with self._loading:
                    self._embedding = self._embedding or embedding_files.load(folder)
                if not found:
                    tell(News.MEANING_READY())
            except Trouble as trouble:
                tell(trouble.notice)

    def typed(self, typed: Typed, context: Context) -> Interpreted:
        """Waits for a model that is on the disk, and never downloads one."""
        self.get_ready(
            True, lambda notice: None
        )  # The word weights still work, and `doctor` names any fault.
        return super().typed(typed, context)

    def _scores(self, text: str, weights: WordWeights, situation: Context) -> list[float]:
        by_words, file = super()._scores(text, weights, situation), self.language.sense_weights
        if not (self._embedding and file):
            return by_words
        both = zip(by_words, self._embedding.scores(text, file, situation), strict=True)
        return [BY_WORDS * words + BY_SENSE * sense for words, sense in both]
