"""Sound on its way out and in. The two devices run apart, so that neither can hold up the other."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from typing import Any

import miniaudio
import numpy as np

from ...sound.samples import FRAME, HEARING_RATE, PLAYING_RATE
from .device_choice import BACKENDS, Choice
from .sound_card import STALLED_AFTER, Flow

BLOCK_MS = 16  # shorter blocks answer sooner, but each one costs a wake-up
BLOCK_BYTES = 4 * PLAYING_RATE * BLOCK_MS // 1000
FRAME_MS = 1000 * FRAME // HEARING_RATE
BATCH_BLOCKS, ALERT_BLOCKS = 10, 50
# A room is not still if it passes STIR times its recent peak, or the 16-bit level NEVER_STILL.
STIR, NEVER_STILL = 1.5, 1500
STUCK_AFTER = 5.0  # a Bluetooth headset takes a second or two to change to call mode


def open_speaker(device_id: object) -> Any:
    """miniaudio converts to whatever rate and channels the device itself takes."""
    return miniaudio.PlaybackDevice(device_id=device_id, buffersize_msec=BLOCK_MS, **_COMMON)


def open_microphone(device_id: object) -> Any:
    return miniaudio.CaptureDevice(device_id=device_id, buffersize_msec=FRAME_MS, **_COMMON)


_COMMON = {"sample_rate": PLAYING_RATE, "nchannels": 2, "backends": BACKENDS, "app_name": "voiceclock"}


class Stream:
    """One try at one device, on a thread of its own: opening, starting and closing can each hang."""

    def __init__(
        self,
        choice: Choice,
        opener: Callable[[object], Any],
        exchange: Callable[[Any], bytes | None],
        changed: Callable[[], None],
    ) -> None:
        """`exchange` takes a count of frames and gives what to play, or takes what was recorded."""
        self.choice, self._exchange, self._changed = choice, exchange, changed
        self._began = time.monotonic()
        self._last_block: float | None = None
        self._failed = choice.device is None
        self._closing = threading.Event()
        if choice.device:
            threading.Thread(target=self._run, args=(opener, choice.device.id), daemon=True).start()

    @property
    def flow(self) -> Flow:
        """A device works only while sound really passes, whatever its driver says."""
        if self._last_block is not None:
            return Flow.FLOWING if time.monotonic() - self._last_block < STALLED_AFTER else Flow.ABSENT
        if self._failed:
            return Flow.ABSENT
        return Flow.STARTING if time.monotonic() - self._began < STUCK_AFTER else Flow.STUCK

    def close(self) -> None:
        self._closing.set()

    def _run(self, opener: Callable[[object], Any], device_id: object) -> None:
        blocks = self._blocks()
        next(blocks)
        try:
            with opener(device_id) as device:
                device.start(blocks)
                self._closing.wait()
        except miniaudio.MiniaudioError:
            self._failed = True
            self._changed()

    def _blocks(self) -> Generator[bytes | None, Any, None]:
        request = yield b""
        self._last_block = time.monotonic()
        self._changed()
        while not self._closing.is_set():
            request = yield self._exchange(request)
            self._last_block = time.monotonic()


class Played:
    """What the loudspeaker was given, handed out in step with the microphone for the echo canceller."""

    def __init__(self) -> None:
        self._sound = bytearray()
        self._lock = threading.Lock()
        self._spare: deque[int] = deque(maxlen=30)

    def add(self, block: bytes) -> None:
        with self._lock:
            self._sound += block
            del self._sound[: -64 * BLOCK_BYTES]

    def start_afresh(self) -> None:
        with self._lock:
            self._sound.clear()

    def take(self, size: int) -> bytes:
        """An echo cannot be cancelled if it comes before its sound, so a lasting backlog is dropped."""
        with self._lock:
            self._spare.append(len(self._sound) - size)
            if (backlog := min(self._spare)) > BLOCK_BYTES:
                del self._sound[:backlog]
                self._spare.append(0)
            taken = bytes(self._sound[:size])
            del self._sound[:size]
        return taken.ljust(size, b"\0")


class QuietBatch:
    """Passes on a still room's sound in batches, because waking three threads costs more than their work."""

    def __init__(self) -> None:
        self._heard, self._played = bytearray(), bytearray()
        self._peaks: deque[int] = deque([0], maxlen=ALERT_BLOCKS)
        self._held = self._alert = 0

    def add(self, heard: bytes, played: bytes) -> tuple[bytes, bytes] | None:
        peak = int(np.frombuffer(heard, np.int16).max())
        stirred = peak > min(STIR * max(self._peaks), NEVER_STILL) or played != bytes(len(played))
        self._peaks.append(peak)
        self._alert = ALERT_BLOCKS if stirred else self._alert - 1
        self._heard += heard
        self._played += played
        self._held += 1
        if self._alert <= 0 and self._held < BATCH_BLOCKS:
            return None
        due = bytes(self._heard), bytes(self._played)
        self._heard, self._played, self._held = bytearray(), bytearray(), 0
        return due
