"""The commands that change how the game speaks and listens."""

import difflib
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..player.settings import PAUSES, RATES, SOUND_SETTINGS, VERBOSITIES, VOLUMES, Settings
from .events import Command
from .intents import YES, ChooseVoice, SetSpeed
from .prompt import Prompt
from .replies import Errand, SaveSpeaker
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
        switch(turn, **{self.setting: value})
        if value == now:
            turn.mention(turn.words("at_limit"))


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
    turn.mention(turn.words("setting", which=name, value=value))


def change_voice(turn: Turn) -> None:
    equipment, now = turn.state.equipment, turn.state.settings.voice
    voices = equipment.voices
    if equipment.screen_reader:
        turn.mention(turn.words("reader_voice"))
    elif len(voices) < 2:
        turn.mention(turn.words("one_voice"))
    else:
        switch(turn, voice=voices[((voices.index(now) if now in voices else 0) + 1) % len(voices)])


def choose_voice(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, ChooseVoice)
    wanted, equipment = command.intent.voice, turn.state.equipment
    named = {
        word: voice for voice in reversed(equipment.voices) for word in re.findall(r"\w+", voice.casefold())
    }
    holding = [
        voice
        for voice in equipment.voices
        if set(wanted.split()) <= set(re.findall(r"\w+", voice.casefold()))
    ]
    alike = [named[word] for word in difflib.get_close_matches(wanted, named, cutoff=0.65)]  # Corey is Cori
    if equipment.screen_reader:
        turn.mention(turn.words("reader_voice"))
    elif found := holding or alike:
        switch(turn, voice=min(holding, key=len) if holding else found[0])
    else:
        turn.mention(turn.words("unknown_voice" if len(equipment.voices) > 1 else "one_voice"))


def set_speed(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, SetSpeed)
    switch(turn, rate=min(max(command.intent.rate, RATES[0]), RATES[-1]))
    if turn.state.settings.rate != command.intent.rate:
        turn.mention(turn.words("at_limit"))


def reset(turn: Turn) -> None:
    """How it sounds. The page's colours stay, since a player may not be able to see without them."""
    turn.adjust(**{name: getattr(Settings(), name) for name in SOUND_SETTINGS})
    turn.mention(turn.words("settings_reset"))


def stop_listening(turn: Turn) -> None:
    turn.change(attention=Attention.FOR_WAKE_WORDS)
    turn.mention(turn.words("asleep"))


def start_listening(turn: Turn) -> None:
    turn.mention(turn.words("awake" if turn.state.equipment.ear else "cannot_listen"))


def show_page(turn: Turn) -> None:
    turn.replies.append(Errand.SHOW_PAGE)
    switch(turn, screen=True)


def ordinary_games(turn: Turn) -> None:
    turn.change(dealer={"winnable": False, "second_chance": False, "short": False})
    turn.adjust(winnable=False, second_chance=False, short=False)
    turn.mention(turn.words("ordinary_games"))
