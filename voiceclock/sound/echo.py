"""Takes the game's own sound out of the microphone's signal, in two ways.

WebRTC's canceller leaves no steady echo but mangles a player who talks over the game, so it only decides
whether someone is speaking. Speex's leaves the player's voice whole, so it is what gets recognised.
"""

from collections import deque

import numpy as np
import pyaec
import pywebrtc_audio

from .samples import FRAME, HEARING_RATE, RINGING, Pcm, from_pcm, level

SPEEX_BLOCK, SPEEX_TAIL = 256, 4096
WEBRTC_BLOCK = 160
ABOVE_ECHO = 6  # dB


class EchoCanceller:
    def __init__(self) -> None:
        self._speex = pyaec.Aec(SPEEX_BLOCK, SPEEX_TAIL, HEARING_RATE, False)
        self._webrtc = pywebrtc_audio.EchoCanceller(HEARING_RATE)
        self._waiting = np.zeros((2, 0), np.int16)
        self._strict = np.zeros(WEBRTC_BLOCK, np.int16)
        self._since_sound = RINGING
        self._levels: deque[float] = deque(maxlen=94)

    @property
    def level(self) -> float | None:
        """The loud part of the uncancelled echo, or None once it has died away."""
        return sorted(self._levels)[len(self._levels) * 9 // 10] if self._since_sound < RINGING // 2 else None

    def cancel(self, heard: Pcm, played: Pcm) -> tuple[Pcm, Pcm | None]:
        """One frame, as (faithful, strict). With nothing playing, the work is skipped."""
        self._since_sound = 0 if played.any() else self._since_sound + 1
        if self._since_sound > RINGING:
            return heard, None
        self._levels.append(level(from_pcm(heard)))
        faithful = [
            self._speex.cancel_echo(
                heard[at : at + SPEEX_BLOCK].tolist(), played[at : at + SPEEX_BLOCK].tolist()
            )
            for at in range(0, FRAME, SPEEX_BLOCK)
        ]
        waiting = np.hstack((self._waiting, (heard, played)))
        whole = waiting.shape[1] // WEBRTC_BLOCK * WEBRTC_BLOCK
        done = self._webrtc.process(waiting[0, :whole], waiting[1, :whole])
        self._waiting = waiting[:, whole:]
        strict, self._strict = np.split(np.concatenate((self._strict, done)), [FRAME])
        whole_voice = np.array(faithful, np.int16).ravel()
        return whole_voice, whole_voice if self._outdoes_echo(whole_voice) else strict

    def _outdoes_echo(self, frame: Pcm) -> bool:
        """WebRTC's canceller can wipe out a whole word, but what is louder than the echo is no echo."""
        before = sorted(list(self._levels)[:-RINGING])  # without the word itself
        return (
            len(before) > 2 * RINGING and level(from_pcm(frame)) > before[len(before) * 9 // 10] + ABOVE_ECHO
        )
