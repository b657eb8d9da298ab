"""What the page's Python and the worker's say to each other. Both run the same code, so it is pickled."""

import base64
import pickle
from dataclasses import dataclass

from ..app.attention import Cue
from ..app.inbox import Busy
from ..dialogue.events import Command, Deaf, Took, Unsure
from ..player.word_file import WordFile


@dataclass(frozen=True)
class OwnWordsOf:
    player: str  # their folder
    words: WordFile


@dataclass(frozen=True)
class EndOfRecording:
    """The next frame belongs to another recording. The worker sends this back when it gets there."""


ToTheEar = Cue | OwnWordsOf | EndOfRecording
FromTheEar = Command | Unsure | Took | Busy | Deaf | OwnWordsOf | EndOfRecording


def sealed(letter: ToTheEar | FromTheEar) -> str:
    return base64.b64encode(pickle.dumps(letter, 5)).decode()


def opened(text: str) -> ToTheEar | FromTheEar:
    letter: ToTheEar | FromTheEar = pickle.loads(base64.b64decode(text))
    return letter
