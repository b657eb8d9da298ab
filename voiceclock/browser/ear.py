"""The desktop's listener, in a browser's worker. `files/ear-worker.js` runs the models for it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from .. import languages
from ..app.attention import Attention, Cue
from ..app.inbox import Busy
from ..hearing.listener import Floor, Listener
from ..hearing.meaning.interpreter import Interpreter
from ..hearing.segmenting.detector import VoiceDetector
from ..hearing.whisper.scores import WhisperScorer
from ..languages.language import Language
from ..player.settings import FIRST_LANGUAGE
from ..player.word_file import WordFile
from ..sound.samples import HEARING_RATE, Samples
from .letters import EndOfRecording, OwnWordsOf, opened, sealed
from .own_voice import OwnVoice
from .sparing import SparingWhisper

LEAD_IN = 64  # Silero takes these samples from the frame before.


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Worker(Protocol):
    """`files/ear-worker.js`. A tensor stays there unless it is read."""

    def tensor(self, kind: str, content: bytes, *shape: int) -> Any: ...
    async def run(self, model: str, names: str, *tensors: Any) -> Iterable[tuple[str, Any]]: ...
    def tell(self, letter: str) -> None: ...


class WebGraphs:
    def __init__(self, worker: Worker, folder: str) -> None:
        self._worker, self._folder = worker, folder

    async def run(self, graph: str, inputs: Mapping[str, Any], read: Sequence[str]) -> dict[str, Any]:
        tensors = [
            self._worker.tensor(each.dtype.name, each.tobytes(), *each.shape)
            if isinstance(each, np.ndarray)
            else each
            for each in inputs.values()
        ]
        outputs = await self._worker.run(f"{self._folder}{graph}.onnx", " ".join(inputs), *tensors)
        return {
            name: np.frombuffer(each.data.to_memoryview(), each.type).reshape(tuple(each.dims))
            if name in read
            else each
            for name, each in outputs
        }


class Silero:
    def __init__(self, graphs: WebGraphs) -> None:
        self._graphs, self._window = graphs, np.zeros(LEAD_IN, np.float32)
        self._state = np.zeros((2, 1, 128), np.float32)

    async def __call__(self, samples: Samples) -> float:
        self._window = np.concatenate((self._window[-LEAD_IN:], samples), dtype=np.float32)
        inputs = {"input": self._window[None], "state": self._state, "sr": np.array(HEARING_RATE, np.int64)}
        outputs = await self._graphs.run("silero", inputs, ["output"])
        self._state = outputs["stateN"]
        return float(outputs["output"].item())


class WorkerEar:
    def __init__(self, worker: Worker, folder: str) -> None:
        """`folder` has what each of Whisper's sizes needs beside its graphs."""
        self._worker, self._words = worker, OwnWordsOf("", WordFile())
        self._whisper = SparingWhisper(WhisperScorer(WebGraphs(worker, "tiny/"), Path(folder, "tiny")))
        self._whisper.larger = WhisperScorer(WebGraphs(worker, "base/"), Path(folder, "base"))
        language = Language(languages.FOLDER / FIRST_LANGUAGE)
        self._attention = Attention(
            language, lambda: self._words.words, self._keep_words, Interpreter(language)
        )
        self._listener, self._own_voice = self._new_listener(), OwnVoice()
        self._prepared = False

    async def receive(self, text: str) -> None:
        match letter := opened(text):
            case Cue():
                await self._follow(letter)
            case OwnWordsOf():
                self._words = letter
            case EndOfRecording():
                self._listener, self._own_voice = self._new_listener(), OwnVoice()
                self._worker.tell(text)

    async def hear(self, sound: Buffer, behind: float | None) -> None:
        """One frame, and the seconds that it has waited. A recording is never behind, and has None."""
        own_voice, was = self._own_voice, self._own_voice.deaf
        frame = own_voice.screened(sound.to_bytes(), self._attention.cue.speaking)
        if own_voice.deaf != was:
            self._worker.tell(sealed(own_voice.deaf))
        now = self._attention.listening(self._whisper)
        if behind is not None and self._whisper.drops(behind):
            self._listener = self._new_listener()
            return
        if behind is not None and (spared := self._whisper.spared(behind)):
            now = replace(now, spared=spared)
        for heard in await self._listener.hear(frame, now):
            if isinstance(heard, Floor):
                self._worker.tell(sealed(Busy()))
            elif own_voice.believes(heard, now) and (
                event := await self._attention.event_for(heard, self._whisper)
            ):
                self._worker.tell(sealed(event))

    async def _follow(self, cue: Cue) -> None:
        """What is slow the first time is done now, while the game is still speaking."""
        self._attention.follow(cue)
        self._own_voice.words = cue.begins_to_say or self._own_voice.words
        grammar = self._attention.listening(self._whisper).grammar
        grammar.begins("?")
        if not self._prepared:
            self._prepared = True
            await self._whisper.prepare(grammar)

    def _new_listener(self) -> Listener:
        return Listener(VoiceDetector(Silero(WebGraphs(self._worker, ""))))

    def _keep_words(self, change: Callable[[WordFile], WordFile]) -> None:
        self._words = replace(self._words, words=change(self._words.words))
        self._worker.tell(sealed(self._words))
