"""The eSpeak NG that comes with the game. Runs as a worker, which keeps its GPL code out of our process."""

import ctypes
import os
from pathlib import Path
from typing import Any

import espeakng_loader
import numpy as np

from ...languages.voices import Voices
from ...system.worker import Pipe
from ..devices.naming import best_match

# From eSpeak NG's speak_lib.h.
SYNCHRONOUS, DO_NOT_EXIT, RATE, BY_CHARACTER, UTF_8 = 2, 0x8000, 1, 1, 1
Receiver = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)


def serve(pipe: Pipe, voices: Voices) -> None:
    espeak = ctypes.CDLL(espeakng_loader.get_library_path())
    # eSpeak cannot open a long path, nor on Windows one that is not ASCII.
    os.chdir(Path(espeakng_loader.get_data_path()).parent)
    if (sample_rate := espeak.espeak_Initialize(SYNCHRONOUS, 0, b".", DO_NOT_EXIT)) <= 0:
        raise RuntimeError("eSpeak would not start")
    chunks: list[bytes] = []

    def receive(samples: Any, count: int, _: object) -> int:
        chunks.append(ctypes.string_at(samples, 2 * count) if samples else b"")
        return 0

    receiver = Receiver(receive)
    espeak.espeak_SetSynthCallback(receiver)
    pipe.send(tuple(voices.espeak))
    while True:
        text, voice, rate = pipe.recv()
        words = voices.respell(text, "espeak").encode(errors="replace")
        chunks.clear()
        chosen = voices.espeak[best_match(voice, voices.espeak) or next(iter(voices.espeak))]
        if espeak.espeak_SetVoiceByName(chosen.rpartition("/")[2].lower().encode()):
            raise RuntimeError("eSpeak's voice is missing")
        espeak.espeak_SetParameter(RATE, rate, 0)
        espeak.espeak_Synth(words, ctypes.c_size_t(len(words) + 1), 0, BY_CHARACTER, 0, UTF_8, None, None)
        pipe.send((np.frombuffer(b"".join(chunks) or bytes(2), np.int16), sample_rate))
