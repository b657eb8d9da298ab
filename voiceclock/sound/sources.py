"""The microphone and sound files, as SpeechRecognition's audio sources of 16-bit mono at 16 kHz."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from queue import Queue
from typing import Self

import numpy as np
import soundfile
import soxr
from speech_recognition import AudioSource

from ..notices import News, Trouble
from .channels import Downmix
from .echo import EchoCanceller
from .samples import FRAME, HEARING_RATE, Pcm, to_pcm

LOWEST_RATE = 4000
UNKNOWN_LENGTH = 0x7F000000  # a recorder that writes to a pipe gives a length of about 2 GB
LARGEST_PIPE = 200_000_000
SILENT_FRAME = bytes(2 * FRAME)
CLOSING_SILENCE = HEARING_RATE * 3 // 2  # lets a word at the very end of a file finish


class Source(AudioSource):  # type: ignore[misc]
    SAMPLE_RATE, SAMPLE_WIDTH, CHUNK = HEARING_RATE, 2, FRAME

    def __init__(self) -> None:
        self.stream = self
        self.uncancelled = self.played = SILENT_FRAME  # the last frame of a live microphone and loudspeaker
        self.without_echo: bytes | None = None  # while the game sounds: the last frame, strictly cancelled
        self.echo_level: float | None = None  # while it sounds: how loud it has lately been, uncancelled

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def read(self, size: int = FRAME) -> bytes:
        """One frame, or nothing at the end."""
        raise NotImplementedError


class LiveSound(Source):
    def __init__(self, frames: Queue[bytes]) -> None:
        super().__init__()
        self._frames = frames
        self._echo = EchoCanceller()
        self.dead_frames = 0  # in a row, of nothing but zeros

    def read(self, size: int = FRAME) -> bytes:
        if not (pairs := self._frames.get()):
            return b""
        heard, played = np.ascontiguousarray(np.frombuffer(pairs, np.int16).reshape(-1, 2).T)
        self.dead_frames = 0 if heard.any() else self.dead_frames + 1
        self.uncancelled, self.played = heard.tobytes(), played.tobytes()
        faithful, strict = self._echo.cancel(heard, played)
        self.without_echo = None if strict is None else strict.tobytes()
        self.echo_level = self._echo.level
        return faithful.tobytes()


class SoundFile(Source):
    """Read a block at a time, so that a long file takes no more memory than a short one."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._frames = self._in_frames(path)

    def read(self, size: int = FRAME) -> bytes:
        return next(self._frames, b"")

    def _in_frames(self, path: Path) -> Iterator[bytes]:
        pending = np.zeros(0, np.int16)
        try:
            for block in self._blocks(path):
                pending = np.concatenate((pending, block))
                while len(pending) >= FRAME:
                    yield pending[:FRAME].tobytes()
                    pending = pending[FRAME:]
        except OSError as error:
            raise Trouble(News.SYSTEM_SAYS(reason=error.strerror)) from error
        except soundfile.LibsndfileError as error:
            raise Trouble(News.NOT_A_SOUND(reason=error.error_string)) from error

    def _blocks(self, path: Path) -> Iterator[Pcm]:
        # Opened again without its name, or soundfile would trust an ending such as ".raw" over the content.
        with path.open("rb") as named, open(named.fileno(), "rb", closefd=False) as file:
            if not file.peek(1):
                raise Trouble(News.EMPTY_SOUND())
            with soundfile.SoundFile(file if file.seekable() else _drained(file)) as sound:
                _check(sound)
                resampler = soxr.ResampleStream(sound.samplerate, HEARING_RATE, 1)
                downmix = Downmix(sound.channels)
                while len(block := sound.read(4096, "float32", always_2d=True)):
                    yield to_pcm(resampler.resample_chunk(downmix(np.nan_to_num(block).clip(-8, 8))))
        yield to_pcm(resampler.resample_chunk(np.zeros(0, np.float32), last=True))
        yield np.zeros(CLOSING_SILENCE, np.int16)


def _drained(pipe: io.BufferedReader) -> io.BytesIO:
    if len(content := pipe.read(LARGEST_PIPE + 1)) > LARGEST_PIPE:
        raise Trouble(News.PIPE_TOO_LONG())
    return io.BytesIO(content)


def _check(sound: soundfile.SoundFile) -> None:
    if sound.samplerate < LOWEST_RATE:
        raise Trouble(News.RATE_TOO_LOW(rate=sound.samplerate))
    # libsndfile reads what is left of a cut-off file, and mentions the loss only in its log.
    if (sizes := re.search(r"(?:data|SSND) : (\d+) \(should be (\d+)\)", sound.extra_info)) and (
        int(sizes[2]) + 4 < int(sizes[1]) < UNKNOWN_LENGTH
    ):
        raise Trouble(News.CUT_OFF_SOUND())
    if not sound.frames:
        raise Trouble(News.EMPTY_SOUND())
