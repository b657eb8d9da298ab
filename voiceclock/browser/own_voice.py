"""Keeps the game's own voice from the listener, in a browser that never hands over what it has played.

The device may or may not cancel that voice, whatever its settings claim. So this judges from how loud
the microphone is while the game speaks, and lets through only what stands well above that.
"""

import math
from collections import deque
from statistics import median

from ..dialogue.commands import row_for
from ..dialogue.events import Command, Deaf
from ..dialogue.intents import Cost
from ..hearing.listener import Heard
from ..hearing.listening import Listening
from ..sound.samples import FRAME, RINGING, Echo, Frame, from_pcm, level

SILENCE = bytes(2 * FRAME)
# Lengths are counted in frames of 32 ms, and levels in dB.
REMEMBERED, ENOUGH = 250, 30  # of the game's speech
SURELY_RINGING, DIED_AWAY = 8, 3
HELD_OPEN = 3  # A word ends more softly than it goes on.
ONE_COMMAND = 60
USUAL_PLAYER = -20.0  # This is the loudest frame of a command, until the player's own have been heard.
ABOVE_ECHO, TO_SPARE, BELOW_PLAYER, FADED, ABOVE_ROOM = 9, 3, 20, 20, 6


class OwnVoice:
    def __init__(self) -> None:
        self.deaf = Deaf.WHILE_SPEAKING
        self.words = ""  # what the game is saying, or said last
        self._echo: deque[float] = deque(maxlen=REMEMBERED)
        self._commands: deque[float] = deque([USUAL_PLAYER], maxlen=5)
        self._passed: deque[float] = deque(maxlen=ONE_COMMAND)
        self._since_speech, self._quiet_for, self._since_overlap = RINGING, 0, math.inf
        self._overlapped = ""

    def screened(self, heard: bytes, speaking: bool) -> Frame:
        loudness = level(from_pcm(heard))
        self._since_speech = 0 if speaking else self._since_speech + 1
        self._since_overlap += 1
        if speaking:
            self._echo.append(loudness)
        if self._since_speech >= RINGING or not self._in_the_air(loudness):
            self._since_speech = RINGING
            self._passed.append(loudness)
            return Frame(heard)
        self._judge()
        if self.deaf == Deaf.WHILE_SPEAKING:
            self._passed.append(-math.inf)
            return Frame(SILENCE)
        self._passed.append(loudness)
        if loudness > max(self._share(0.9) + ABOVE_ECHO, median(self._commands) - BELOW_PLAYER):
            self._since_overlap, self._overlapped = 0, self.words
        # The detector is given the last of these, and the recogniser the whole word with its soft beginning.
        return Frame(
            heard, Echo(SILENCE, heard, heard if self._since_overlap <= HELD_OPEN else SILENCE, None)
        )

    def believes(self, heard: Heard, now: Listening) -> bool:
        """The echo can grow at any moment, as when headphones are pulled out. So the words are judged too."""
        over_speech = self._since_overlap <= now.closing_pause + SURELY_RINGING
        if not isinstance(heard, Command):
            return not over_speech
        if over_speech:
            sure = heard.clear or row_for(heard.intent).cost == Cost.HARMLESS
            if not sure or now.grammar.mentions(heard.intent, self._overlapped):
                return False
            for _ in range(min(ENOUGH, len(self._echo) - ENOUGH)):  # That was the player, and no echo.
                self._echo.pop()
        self._commands.append(max(self._passed))
        return True

    def _in_the_air(self, loudness: float) -> bool:
        """A loudspeaker may lag behind the browser, so a sound that runs on is still the game's."""
        known = len(self._echo) >= ENOUGH
        loud = known and loudness > max(self._share(0.9) - FADED, self._share(0.1) + ABOVE_ROOM)
        self._quiet_for = 0 if loud else self._quiet_for + 1
        return self._since_speech <= SURELY_RINGING or self._quiet_for < DIED_AWAY

    def _judge(self) -> None:
        """Trust is lost at once, and won only at the end of a speech, since a voice may be slow to begin."""
        if len(self._echo) < ENOUGH or self._share(0.9) + ABOVE_ECHO + TO_SPARE > median(self._commands):
            self.deaf = Deaf.WHILE_SPEAKING
        elif self._since_speech == 1:
            self.deaf = Deaf.NEVER

    def _share(self, share: float) -> float:
        """The level that this share of the echo stays under."""
        return sorted(self._echo)[int(len(self._echo) * share)]
