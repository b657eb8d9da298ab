"""What a recogniser reports."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, Protocol

from speech_recognition import AudioData

from ..dialogue.events import Ear
from ..dialogue.intents import Intent
from ..languages.grammar import Grammar
from ..sound.samples import Samples


class Certainty(IntEnum):
    NONE = 0
    DOUBTFUL = 1  # worth asking about
    LIKELY = 2  # obeyed, once the room has stayed quiet a little longer
    CLEAR = 3  # obeyed at once


@dataclass(frozen=True)
class Guess:
    intent: Intent | None = None
    certainty: Certainty = Certainty.NONE
    by_meaning: bool = False
    own_word: bool = False
    evidence: object = field(default=None, compare=False)  # what a recogniser keeps for its later looks


class Transcript(NamedTuple):
    text: str = ""
    confidence: float = 0.0  # the chance of a typical token


class Recogniser(Protocol):
    ear: Ear
    hears_over_talk: bool

    def prepare(self, grammar: Grammar) -> None: ...
    def first_look(
        self, audio: AudioData, grammar: Grammar, squeeze: float = 1, amid_talk: bool = False
    ) -> Guess: ...
    def second_look(
        self, audio: AudioData, grammar: Grammar, first: Guess, noisy: bool, squeeze: float = 1
    ) -> Guess: ...
    def states(self, audio: AudioData, first: Guess | None = None) -> Samples: ...
    def write_down(self, audio: AudioData, grammar: Grammar, first: Guess) -> Transcript: ...
