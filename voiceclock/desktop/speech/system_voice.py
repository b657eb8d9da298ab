"""The computer's own voice, through pyttsx3. Runs as a worker, because pyttsx3 can hang or crash."""

import contextlib
import gc
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import pyttsx3
import soundfile

from ...languages.voices import Voices
from ...sound.samples import Pcm
from ...system import folders
from ...system.worker import Pipe
from ..devices.naming import best_match


class SystemVoice:
    def __init__(self, voices: Voices) -> None:
        self._voices = voices
        self._espeak = sys.platform not in ("win32", "darwin")
        self._connect()
        try:
            everyone = self._engine.getProperty("voices")
        except Exception:
            # Windows fails here if any voice is broken or names two languages. The default still speaks.
            everyone = []
        native = [
            voice for voice in everyone if str(voice.languages).lower().strip("[b'").startswith(voices.code)
        ]
        if not (native or voices.usual):
            raise RuntimeError("it has no voice for this language")
        first = (
            next(iter(voices.espeak.values())).lower() if self._espeak else self._engine.getProperty("voice")
        )
        usable = [voice for voice in native or everyone if not voice.id.startswith("mb/")]  # need MBROLA
        self.ids = {
            str(voice.name): voice.id for voice in sorted(usable, key=lambda voice: _rank(voice, first))
        }
        if self._espeak:
            self._save("Ready")  # its first run returns early, and drops any change of rate

    def _connect(self) -> None:
        self._engine: Any = None
        gc.collect()  # pyttsx3 hands back the old engine for as long as it lives
        self._engine = pyttsx3.init()
        self._style: tuple[str, int] | None = None
        self._error: Exception | None = None
        self._finished = False
        self._engine.connect("error", lambda exception, **_: setattr(self, "_error", exception))
        self._engine.connect("finished-utterance", lambda **_: setattr(self, "_finished", True))

    def render(self, text: str, voice: str, rate: int) -> tuple[Pcm, int]:
        if self._espeak:
            text = self._voices.respell(text, "espeak")
        else:
            self._connect()  # on Windows and macOS only an engine's first run can be relied on
        if self._style != (voice, rate):
            self._style = (voice, rate)
            if self.ids:
                self._engine.setProperty(
                    "voice", self.ids[best_match(voice, self.ids) or next(iter(self.ids))]
                )
            self._engine.setProperty("rate", rate)
            time.sleep(0.03)  # eSpeak takes these on another thread, and a run cancels what is still queued
        return self._save(text)

    def _save(self, text: str) -> tuple[Pcm, int]:
        with tempfile.TemporaryDirectory(prefix="voiceclock") as folder:
            path = Path(folder, "speech.wav")
            self._finished = False
            self._engine.save_to_file(text, str(path))
            self._engine.runAndWait()
            self._wait_until_whole(path)
            samples, rate = soundfile.read(path, dtype="int16", always_2d=True)  # AIFF too, by its content
        if not samples.any():
            raise RuntimeError("it made no sound")
        return samples[:, 0], rate

    def _wait_until_whole(self, path: Path) -> None:
        """The game kills this worker if the wait goes on too long."""
        last = None
        while not self._error:
            size = path.stat().st_size if path.exists() else 0
            if size > 100 and (self._finished or size == last):
                return
            last = size
            time.sleep(0.03)
        raise self._error


def _rank(voice: Any, default: str | None) -> tuple[bool, ...]:
    """macOS may not name its default, and its list begins with joke voices, which have older ids."""
    return voice.id != default, not voice.id.startswith("com.apple.voice."), ".en-US." not in voice.id


def serve(pipe: Pipe, voices: Voices) -> None:
    # A sentence may hold a name, so it is rendered in our own folder if that can be written.
    with contextlib.suppress(OSError):
        folders.cache().mkdir(parents=True, exist_ok=True)
    os.environ["TMPDIR"] = str(folders.cache())
    voice = SystemVoice(voices)
    pipe.send(tuple(voice.ids))
    while True:
        pipe.send(voice.render(*pipe.recv()))
