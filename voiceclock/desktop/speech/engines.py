"""The game's side of a voice's worker."""

import math
import time
from collections.abc import Callable
from typing import Any

from ...languages.voices import Voices
from ...notices import News, Notice
from ...system.worker import Worker, WorkerFailed
from . import natural_voices

STARTING_TIME = 10.0
RENDERING_TIME = 3.0
REST_AFTER_FAILURE = 20.0


class Engine:
    """A voice's worker. It is restarted after a failure, and rested after two."""

    def __init__(self, module: str, *arguments: object, patience: float = RENDERING_TIME) -> None:
        self._start: Callable[[], Worker] = lambda: Worker(module, *arguments)
        self._patience = patience
        self._worker: Worker | None = self._start()
        self._names: tuple[str, ...] | None = None
        self._failure = WorkerFailed()
        self._resting_until = 0.0

    def names(self) -> tuple[str, ...]:
        self.ask(None)
        return self._names or ()

    def ask(self, request: tuple[str, str, int] | None) -> Any:
        for _ in range(2):
            if time.monotonic() < self._resting_until:
                raise self._failure.with_traceback(None)
            try:
                worker = self._worker = self._worker or self._start()
                if self._names is None:
                    self._names = worker.receive(STARTING_TIME)
                if request is None:
                    return None
                worker.send(request)
                return worker.receive(self._patience)
            except (WorkerFailed, OSError) as error:
                self._failure = WorkerFailed(error)
                self._stop()
        self._resting_until = time.monotonic() + REST_AFTER_FAILURE
        raise self._failure

    def close(self) -> None:
        self._resting_until = math.inf
        self._stop()

    def _stop(self) -> None:
        worker, self._worker, self._names = self._worker, None, None
        if worker:
            worker.kill()


class PlainVoice:
    """The system's voice, with a spare for when it fails. Once used, the spare speaks for the whole run."""

    def __init__(self, voices: Voices, patience: float = RENDERING_TIME):
        self.voices = voices
        self._engine = Engine("voiceclock.desktop.speech.system_voice", self.voices, patience=patience)
        self._spare: Engine | None = None
        self._closed = False
        self.is_spare = False

    def names(self) -> tuple[str, ...]:
        self.ask(None)
        return self._engine.names()

    def ask(self, request: tuple[str, str, int] | None) -> Any:
        try:
            return self._engine.ask(request)
        except WorkerFailed as failure:
            if self.is_spare or self._closed:
                raise
            spare = self._spare = self._spare or Engine("voiceclock.desktop.speech.spare_voice", self.voices)
            try:
                answer = spare.ask(request)
            except WorkerFailed:
                raise failure from None  # The system's failure is told, because a player can mend it.
            self._engine, self.is_spare = spare, True
            return answer

    def close(self) -> None:
        self._closed = True
        self._engine.close()


def no_voice(failure: WorkerFailed) -> Notice:
    return News.NO_ESPEAK() if "eSpeak" in str(failure) else News.NO_VOICE(reason=str(failure))


def natural_engine(name: str) -> Engine:
    return Engine("voiceclock.desktop.speech.piper_voice", natural_voices.model(name), patience=STARTING_TIME)
