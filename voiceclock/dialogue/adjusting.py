"""The commands that change how the game speaks and listens."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..player.settings import PAUSES, RATES, VERBOSITIES, VOLUMES
from .events import Command
from .intents import YES
from .prompt import Prompt
from .replies import SaveSpeaker
from .state import Attention
from .turn import Turn


class Dial(NamedTuple):
    setting: str
    steps: Sequence[Any]

    def up(self, turn: Turn) -> None:
        self._move(turn, 1)

    def down(self, turn: Turn) -> None:
        self._move(turn, -1)

    def _move(self, turn: Turn, direction: int) -> None:
        now, steps = getattr(turn.state.settings, self.setting), self.steps
        # An option may have set a value between two steps: move on from the nearer one.
        place = steps.index(now if now in steps else min(steps, key=lambda value: abs(value - now)))
        value = steps[min(max(place + direction, 0), len(steps) - 1)]
        turn.adjust(**{self.setting: value})
        words = turn.words("setting", which=self.setting, value=value)
        turn.mention(turn.words("at_limit" if value == now else "set", setting=words))


RATE, VOLUME = Dial("rate", RATES), Dial("volume", VOLUMES)
VERBOSITY, PAUSE = Dial("verbosity", VERBOSITIES), Dial("pause", PAUSES)


class WhoSpeaks(Prompt):
    def words(self, turn: Turn) -> str:
        return turn.words("who_speaks")

    def on_answer(self, turn: Turn, command: Command) -> None:
        screen_reader = command.intent == YES
        turn.withdraw(self)
        turn.change(equipment={"screen_reader": screen_reader})
        turn.replies.append(SaveSpeaker(screen_reader))
        turn.mention(turn.words("reader_speaks" if screen_reader else "game_speaks"))
        turn.mention(turn.words("next_card"))


def switch(turn: Turn, **setting: object) -> None:
    [(name, value)] = setting.items()
    turn.adjust(**setting)
    turn.mention(turn.words("set", setting=turn.words("setting", which=name, value=value)))


def change_voice(turn: Turn) -> None:
    equipment, now = turn.state.equipment, turn.state.settings.voice
    voices = equipment.voices
    if equipment.screen_reader:
        turn.mention(turn.words("reader_voice"))
    elif len(voices) < 2:
        turn.mention(turn.words("one_voice"))
    else:
        switch(turn, voice=voices[((voices.index(now) if now in voices else 0) + 1) % len(voices)])


def stop_listening(turn: Turn) -> None:
    turn.change(attention=Attention.FOR_WAKE_WORDS)
    turn.mention(turn.words("asleep"))


def start_listening(turn: Turn) -> None:
    turn.mention(turn.words("awake" if turn.state.equipment.ear else "cannot_listen"))
