"""The game's side of the sound devices: keeps their worker alive, and passes sound each way."""

import contextlib
import threading
import time
from collections.abc import Callable
from enum import Enum, auto
from queue import Full, Queue
from typing import NamedTuple

from ...system.worker import Worker, WorkerFailed

OPENING_TIME = 10.0
STALLED_AFTER = 1.5
FRAME_BYTES = 2048  # 512 pairs of 16-bit samples; importing `samples` here would delay the workers' start
HUNG_AFTER = 5.0


class Wanted(NamedTuple):
    """Parts of device names. Empty is the system's default, and None is no microphone at all."""

    speaker: str = ""
    microphone: str | None = ""


class Flow(Enum):
    ABSENT = auto()
    STARTING = auto()
    STUCK = auto()  # it opened, and no sound has passed
    FLOWING = auto()


class Opened(NamedTuple):
    output: Flow = Flow.ABSENT
    input: Flow = Flow.ABSENT
    speakers: tuple[str, ...] = ()
    microphones: tuple[str, ...] = ()
    not_found: tuple[str, ...] = ()
    stand_in: str = ""  # the microphone in use, when the default one hears only the game

    @property
    def speaker(self) -> bool:
        return self.output == Flow.FLOWING

    @property
    def microphone(self) -> bool:
        return self.input == Flow.FLOWING


class SoundCard:
    def __init__(self, wanted: Wanted) -> None:
        self.opened = Opened()
        self.settled = threading.Event()  # clear while the loudspeaker is being opened
        self.frames: Queue[bytes] = Queue(94)  # three seconds of (microphone, loudspeaker) pairs
        self.on_opened: Callable[[Opened], None] = lambda opened: None
        self.on_finished: Callable[[int], None] = lambda number: None
        self.on_reopening: Callable[[], None] = lambda: None
        self._wanted = wanted
        self._closed = False
        self._worker = self._start_worker()

    def start(self) -> None:
        threading.Thread(target=self._keep_open, name="sound card", daemon=True).start()

    def order(self, kind: str, value: object = None) -> None:
        """See `Mixer.order`."""
        if self.opened.speaker and self.settled.is_set():
            with contextlib.suppress(WorkerFailed):  # the other thread notices, and reopens
                self._worker.send((kind, value))

    def close(self) -> None:
        self._closed = True
        self._worker.kill()

    def _start_worker(self) -> Worker:
        return Worker("voiceclock.desktop.devices.device", self._wanted)

    def _keep_open(self) -> None:
        while True:
            began = time.monotonic()
            with contextlib.suppress(WorkerFailed):
                self._relay()
            self.settled.clear()
            self._worker.kill()
            if self._closed:
                return
            self.on_reopening()
            if time.monotonic() - began < STALLED_AFTER:
                self._settle(Opened())
                time.sleep(STALLED_AFTER)
            self._worker = self._start_worker()

    def _settle(self, opened: Opened) -> None:
        self.opened = opened
        self.on_opened(opened)
        self.settled.set()

    def _relay(self) -> None:
        while True:
            try:
                message = self._worker.receive(HUNG_AFTER if self.settled.is_set() else OPENING_TIME)
            except WorkerFailed:
                if not self.settled.is_set():
                    self._settle(Opened())
                raise
            if isinstance(message, int):
                self.on_finished(message)
            elif not isinstance(message, Opened):
                with contextlib.suppress(Full):
                    for at in range(0, len(message), FRAME_BYTES):
                        self.frames.put_nowait(message[at : at + FRAME_BYTES])
            elif message.output != Flow.STARTING and (message != self.opened or not self.settled.is_set()):
                self._settle(message)
