"""The loudspeaker and microphone. Runs as a worker, so that nothing else can make the sound stutter."""

import threading
import time
from queue import SimpleQueue
from typing import Any

import numpy as np
import soxr

from ...sound.channels import Downmix
from ...sound.samples import HEARING_RATE, PLAYING_RATE, from_pcm, to_pcm
from ...system.worker import Pipe
from .device_choice import Choice, choose, plugged_in
from .mixer import Mixer
from .sound_card import FRAME_BYTES, Flow, Opened, Wanted
from .streams import Played, QuietBatch, Stream, open_microphone, open_speaker

MOST_WAITING = 32
REPORT_EVERY, LOOK_EVERY, RETRY_STUCK_AFTER = 0.5, 2.0, 20.0
FIRST_REPORT = 0.2  # the greeting waits this long to learn whether there is a microphone


class Devices:
    def __init__(self, wanted: Wanted) -> None:
        self.outbox: SimpleQueue[int | Opened | tuple[bytes, bytes]] = SimpleQueue()
        self.mixer = Mixer(self.outbox.put)
        self._wanted, self._played, self._changed = wanted, Played(), threading.Event()
        self._batch = QuietBatch()
        speaker, microphone = self._look()
        self._start_speaker(speaker)
        self._start_microphone(microphone)

    def watch(self) -> None:
        """Returns when the loudspeaker is lost or a better one appears. Only exiting surely frees it."""
        began, had_speaker = time.monotonic(), False
        while self._microphone.flow == Flow.STARTING and time.monotonic() < began + FIRST_REPORT:
            time.sleep(0.005)
        while not had_speaker or self._speaker.flow == Flow.FLOWING:
            had_speaker |= self._speaker.flow == Flow.FLOWING
            self.outbox.put(self._report())
            self._changed.wait(REPORT_EVERY)
            self._changed.clear()
            if time.monotonic() < self._looked + LOOK_EVERY:
                continue
            speaker, microphone = self._look()
            if not speaker.same_as(self._speaker.choice) or self._speaker.flow == Flow.STUCK:
                return
            if not had_speaker and self._speaker.flow == Flow.ABSENT:
                self._start_speaker(speaker)
            flow = self._microphone.flow
            given_up = flow == Flow.STUCK and self._looked > self._microphone_tried + RETRY_STUCK_AFTER
            if flow == Flow.ABSENT or given_up or not microphone.same_as(self._microphone.choice):
                self._microphone.close()
                self._start_microphone(microphone)

    def _look(self) -> tuple[Choice, Choice]:
        self._speakers, self._microphones = plugged_in()
        self._looked = time.monotonic()
        return choose(self._wanted, self._speakers, self._microphones)

    def _start_speaker(self, choice: Choice) -> None:
        self._speaker = Stream(choice, open_speaker, self._play, self._changed.set)

    def _start_microphone(self, choice: Choice) -> None:
        self._microphone_tried, self._in_step = time.monotonic(), False
        self._microphone = Stream(choice, open_microphone, self._record, self._changed.set)

    def _report(self) -> Opened:
        speaker, microphone = self._speaker.choice, self._microphone.choice
        return Opened(
            self._speaker.flow,
            self._microphone.flow,
            tuple(device.name for device in self._speakers),
            tuple(device.name for device in self._microphones),
            tuple(filter(None, (speaker.not_found, microphone.not_found))),
            microphone.device.name if microphone.device and microphone.stand_in else "",
        )

    def _play(self, frames: int) -> bytes:
        mixed = self.mixer.block(frames)
        block = bytes(4 * frames) if mixed is None else to_pcm(mixed).tobytes()
        self._played.add(block)
        return block

    def _record(self, recorded: Any) -> None:
        if not self._in_step:
            self._in_step = True
            self._played.start_afresh()
        heard = recorded.tobytes()
        if (
            heard
            and (due := self._batch.add(heard, self._played.take(len(heard))))
            and self.outbox.qsize() < MOST_WAITING
        ):
            self.outbox.put(due)


def serve(pipe: Pipe, wanted: Wanted) -> None:
    """Sends `Opened` twice a second, frames, and the numbers of finished announcements."""
    devices = Devices(wanted)
    threading.Thread(target=_take_orders, args=(pipe, devices.mixer), daemon=True).start()
    threading.Thread(target=_send, args=(pipe, devices), daemon=True).start()
    devices.watch()


def _take_orders(pipe: Pipe, mixer: Mixer) -> None:
    while True:
        mixer.order(*pipe.recv())


def _send(pipe: Pipe, devices: Devices) -> None:
    resampler = soxr.ResampleStream(PLAYING_RATE, HEARING_RATE, 2, dtype="float32", quality="LQ")
    downmix, pending, size = Downmix(2), b"", FRAME_BYTES
    while True:
        if isinstance(news := devices.outbox.get(), int | Opened):
            pipe.send(news)
            continue
        heard, played = map(from_pcm, news)
        pairs = np.column_stack((downmix(heard.reshape(-1, 2)), (played[::2] + played[1::2]) / 2))
        pending += to_pcm(resampler.resample_chunk(pairs)).tobytes()
        if whole := len(pending) // size * size:
            pipe.send(pending[:whole])
            pending = pending[whole:]
