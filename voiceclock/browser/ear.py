"""Listening in a browser: the desktop's listener with the spotter alone. `ear-worker.js` runs the models.

They cannot be waited for there, so each is asked for here, and its answer is taken up at a later frame.
"""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from .. import languages
from ..dialogue.events import Command, Ear, Unsure
from ..dialogue.intents import Action, Context
from ..hearing.decide import Guess, Way
from ..hearing.listener import Listener
from ..hearing.listening import Attempts, Listening
from ..hearing.segmenting.detector import VoiceDetector
from ..hearing.segmenting.utterances import Utterance
from ..hearing.whisper.features import PADDING, log_mel
from ..hearing.whisper.spotter import LONGEST_SPOTTED, Spotter
from ..languages.grammar import Grammar
from ..languages.language import Language
from ..sound.samples import HEARING_RATE, Frame, Samples
from .microphone import UNDERSTOOD

WIDTH = 384


class SpotterAlone:
    ear = Ear.SPOTTER

    def __init__(self, weights: Path) -> None:
        with np.load(weights) as stored:
            arrays = dict(stored)
        self._filters, self._spotter = arrays.pop("filters"), Spotter(arrays.pop("words").tolist(), arrays)
        self._listener = Listener(VoiceDetector(self._ask_for_voice))
        language = Language(languages.FOLDER / UNDERSTOOD)
        self._listening = cache(lambda context: Listening(language.grammar(Context(context)), self))
        self._listening(Context.PLAY).grammar.command("")  # the first is the slowest
        self.voice = 0.0
        self.frame_to_judge: bytes | None = None
        self.features_to_encode: bytes | None = None
        self._take_states: Callable[[Samples], None] = lambda states: None

    def hear(self, frame: memoryview, context: str) -> str:
        """As JSON, the name of each command that ends here, and whether it is sure."""
        self.frame_to_judge = self.features_to_encode = None
        heard = list(self._listener.hear(Frame(bytes(frame)), self._listening(context)))
        sure = [(each.intent.name, True) for each in heard if isinstance(each, Command)]
        return json.dumps(
            sure + [(each.nearly.name, False) for each in heard if isinstance(each, Unsure) and each.nearly]
        )

    def encoded(self, states: memoryview) -> None:
        self._take_states(np.frombuffer(bytes(states), np.float32).reshape(-1, WIDTH))

    def _ask_for_voice(self, samples: Samples) -> float:
        self.frame_to_judge = samples.astype(np.float32).tobytes()
        return self.voice

    def understands(self, grammar: Grammar) -> bool:
        return True

    def prepare(self, grammar: Grammar) -> None:
        """Its models were made ready before it."""

    def attempts(self, sound: Samples, utterance: Utterance, now: Listening) -> Attempts:
        seconds, states = len(sound) / HEARING_RATE, list[Samples]()

        def guess() -> Guess | None:
            if not states:
                if not self.features_to_encode:
                    self.features_to_encode = log_mel(sound, self._filters, seconds + PADDING).tobytes()
                    self._take_states = states.append
                return None
            # An answer in a lesson is left to a tap.
            spotted = [
                each
                for each in self._spotter.spot(states, now.grammar).values()
                if isinstance(each[0], Action)
            ]
            return Guess(Way.SPOTTER, *max(spotted, key=lambda each: each[1], default=()))

        return {Way.SPOTTER: guess} if seconds <= LONGEST_SPOTTED else {}
