"""The microphone and sound files, as SpeechRecognition's audio sources, and any such source as frames."""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import Queue
from typing import Self

import numpy as np
import soundfile
import soxr
from speech_recognition import AudioData, AudioSource

from ..notices import News, Trouble
from .channels import Downmix
from .echo import EchoCanceller
from .samples import FRAME, HEARING_RATE, Echo, Frame, to_pcm

LOWEST_RATE = 4000
UNKNOWN_LENGTH = 0x7F000000  # a recorder that writes to a pipe gives a length of about 2 GB
LARGEST_PIPE = 200_000_000
CLOSING_SILENCE = HEARING_RATE * 3 // 2  # lets a word at the very end of a file finish


def frames(source: AudioSource) -> Iterator[Frame]:
    """From any of SpeechRecognition's sources, whatever its rate and width."""
    with source:
        pending = b""
        for chunk in _converted(source):
            pending += chunk
            while len(pending) >= 2 * FRAME:
                yield Frame(pending[: 2 * FRAME], source.echo if isinstance(source, LiveSound) else None)
                pending = pending[2 * FRAME :]


def _converted(source: AudioSource) -> Iterator[bytes]:
    rate, width = source.SAMPLE_RATE, source.SAMPLE_WIDTH
    resampler = soxr.ResampleStream(rate, HEARING_RATE, 1)
    while chunk := source.stream.read(source.CHUNK):
        samples = np.frombuffer(AudioData(chunk, rate, width).get_raw_data(convert_width=4), np.int32)
        yield to_pcm(resampler.resample_chunk(samples.astype(np.float32) / 2**31)).tobytes()
    yield to_pcm(resampler.resample_chunk(np.zeros(0, np.float32), last=True)).tobytes()
    yield bytes(2 * CLOSING_SILENCE)


class LiveSound(AudioSource):  # type: ignore[misc]
    """The microphone, with the game's own sound taken out."""

    SAMPLE_RATE, SAMPLE_WIDTH, CHUNK = HEARING_RATE, 2, FRAME

    def __init__(self, pairs: Queue[bytes]) -> None:
        self.stream, self._pairs = self, pairs
        self._canceller = EchoCanceller()
        self.echo: Echo | None = None  # of the frame that was read last
        self.dead_frames = 0  # in a row, of nothing but zeros

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def read(self, size: int = FRAME) -> bytes:
        self.echo = None
        if not (pairs := self._pairs.get()):
            return b""
        heard, played = np.ascontiguousarray(np.frombuffer(pairs, np.int16).reshape(-1, 2).T)
        self.dead_frames = 0 if heard.any() else self.dead_frames + 1
        faithful, strict = self._canceller.cancel(heard, played)
        if strict is not None:
            self.echo = Echo(played.tobytes(), heard.tobytes(), strict.tobytes(), self._canceller.level)
        return faithful.tobytes()


class SoundFile(AudioSource):  # type: ignore[misc]
    """In place of the library's `AudioFile`, which refuses or garbles many ordinary files."""

    SAMPLE_WIDTH, CHUNK = 4, 4096

    def __init__(self, path: Path) -> None:
        self.stream, self._path, self._open = self, path, ExitStack()

    def __enter__(self) -> Self:
        with _as_trouble(), ExitStack() as opened:
            named = opened.enter_context(self._path.open("rb"))
            # Opened again without its name, or soundfile would trust an ending such as ".raw".
            file = opened.enter_context(open(named.fileno(), "rb", closefd=False))
            if not file.peek(1):
                raise Trouble(News.EMPTY_SOUND())
            self._sound = opened.enter_context(
                soundfile.SoundFile(file if file.seekable() else _drained(file))
            )
            _check(self._sound)
            self._open = opened.pop_all()
        self.SAMPLE_RATE, self._downmix = self._sound.samplerate, Downmix(self._sound.channels)
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()

    def read(self, size: int) -> bytes:
        with _as_trouble():
            if not len(block := self._sound.read(size, "float32", always_2d=True)):
                return b""
        mono = self._downmix(np.nan_to_num(block).clip(-8, 8)).astype(float)
        return bytes((mono * 2**31).clip(-(2**31), 2**31 - 1).astype(np.int32).tobytes())


@contextmanager
def _as_trouble() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Trouble(News.SYSTEM_SAYS(reason=error.strerror)) from error
    except soundfile.LibsndfileError as error:
        raise Trouble(News.NOT_A_SOUND(reason=error.error_string)) from error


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
