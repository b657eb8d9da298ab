"""From a sentence to samples, with whichever voice still works."""

import re
from collections.abc import Callable
from functools import lru_cache

import numpy as np
import soxr

from ...languages.voices import Voices
from ...sound.samples import PLAYING_RATE, Pcm, Samples, from_pcm
from ...system import folders
from ...system.worker import WorkerFailed
from .engines import Engine, PlainVoice, natural_engine
from .speech_cache import SpeechCache

# These are shares of the peak. Piper takes about 20 ms to become audible, and a fading end is kept.
BEGUN, FADED = 0.025, 0.006


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+", text.strip())


class Synthesiser:
    """For use by one thread. Raises `WorkerFailed` only when no voice at all can speak."""

    def __init__(
        self,
        system: PlainVoice,
        natural_failed: Callable[[str], None] = lambda name: None,
    ) -> None:
        self._system = system
        self._natural: dict[str, Engine] = {}
        self._natural_failed = natural_failed
        self._on_disk = SpeechCache(folders.speech())
        self._recent = lru_cache(128)(self._render)

    @property
    def uses_spare(self) -> bool:
        return self._system.is_spare

    def speak(self, voices: Voices) -> None:
        """Speaks that language from now on."""
        if voices.code != self._system.voices.code:
            self._system.close()
            self._system = PlainVoice(voices)
            self._recent.cache_clear()

    def keep_no_more(self) -> None:
        """Nothing more is put on the disk in this run."""
        self._on_disk = SpeechCache(folders.speech(), most_bytes=0)

    def system_voices(self) -> tuple[str, ...]:
        return self._system.names()

    def render(self, sentence: str, voice: str, rate: int) -> Samples:
        sentence = self._system.voices.readable(sentence)
        if voice in self._system.voices.natural:
            try:
                return _for_playing(
                    *self._recent(self._system.voices.respell(sentence, "piper"), voice, rate)
                )
            except WorkerFailed:
                self._natural.pop(voice).close()  # once it is mended, it starts afresh
                self._natural_failed(voice)
                voice = ""
        return _for_playing(*self._recent(sentence, voice, rate))

    def _render(self, sentence: str, voice: str, rate: int) -> tuple[Pcm, int]:
        request = (sentence, voice, rate)
        if voice not in self._system.voices.natural:
            samples, sample_rate = self._system.ask(request)
            return samples, sample_rate
        if voice not in self._natural:
            for engine in self._natural.values():
                engine.close()
            self._natural = {voice: natural_engine(voice)}
        if kept := self._on_disk.get(request):
            return kept
        samples, sample_rate = self._natural[voice].ask(request)
        self._on_disk.put(request, samples, sample_rate)
        return samples, sample_rate

    def close(self) -> None:
        self._system.close()
        for engine in self._natural.values():
            engine.close()


def _for_playing(pcm: Pcm, rate: int) -> Samples:
    """Every voice is brought to one peak, and its own silences are cut: they would delay the answer."""
    samples = from_pcm(pcm)
    samples /= max(float(np.abs(samples).max()), 1e-4)
    loudness = np.abs(samples)
    first, last = np.argmax(loudness > BEGUN), len(samples) - 1 - np.argmax(loudness[::-1] > FADED)
    samples = samples[max(0, int(first) - rate // 200) : last + rate // 50]
    return np.asarray(soxr.resample(samples, rate, PLAYING_RATE), np.float32)
