"""What is being listened for just now, and what a recogniser must offer."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from ..dialogue.events import Ear
from ..languages.grammar import Grammar
from .decide import ENDED, Guess, Way

if TYPE_CHECKING:
    from ..sound.samples import Samples
    from .meaning.interpreter import Interpreter
    from .own_words.templates import OwnWords
    from .segmenting.utterances import Utterance

SLOW_TALKERS_PAUSE = 38  # frames

# In the order to try them, since each costs time.
Attempts = Mapping[Way, Callable[[], Awaitable[Guess]]]


class Recogniser(Protocol):
    ear: Ear

    def understands(self, grammar: Grammar) -> bool: ...
    async def prepare(self, grammar: Grammar) -> None: ...
    def attempts(self, sound: "Samples", utterance: "Utterance", now: "Listening") -> Attempts: ...


@dataclass(frozen=True)
class Listening:
    grammar: Grammar
    recogniser: Recogniser | None = None
    free_words: "Interpreter | None" = None
    own_words: "OwnWords | None" = None
    unhurried: bool = False
    any_sound: bool = False  # a deliberate sound that is no other command turns a card
    recording: bool = False  # each utterance is handed over, and not recognised
    just_said: str = ""  # by the game
    spared: frozenset[Way] = frozenset()  # A slow device does without these.

    @property
    def closing_pause(self) -> int:
        """Words closer together than this belong to one utterance."""
        return SLOW_TALKERS_PAUSE if self.unhurried else ENDED
