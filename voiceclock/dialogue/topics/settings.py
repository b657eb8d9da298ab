"""The commands that change how the game speaks and listens."""

import difflib
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar, Unpack

from ... import activities
from ...player.settings import (
    PAUSES,
    RATES,
    SIZES,
    SOUND_SETTINGS,
    VERBOSITIES,
    VOLUMES,
    Changes,
    Choices,
    Settings,
)
from ..events import Command
from ..intents import YES, ChooseLanguage, ChooseVoice, SetSpeed, SetVolume
from ..prompt import Prompt
from ..replies import Errand, SaveSpeaker
from ..turn import Turn

T = TypeVar("T")


class Dial(NamedTuple, Generic[T]):
    steps: Sequence[T]
    place: Callable[[Settings], int]
    turned_to: Callable[[T], Changes]

    def up(self, turn: Turn) -> None:
        self._move(turn, 1)

    def down(self, turn: Turn) -> None:
        self._move(turn, -1)

    def _move(self, turn: Turn, direction: int) -> None:
        before = turn.state.settings
        switch(
            turn,
            **self.turned_to(self.steps[min(max(self.place(before) + direction, 0), len(self.steps) - 1)]),
        )
        if turn.state.settings == before:
            turn.mention(turn.words("at_limit"))


def _nearest(steps: Sequence[float], value: float) -> int:
    """An option may have set a value between two steps."""
    return min(range(len(steps)), key=lambda place: abs(steps[place] - value))


RATE = Dial(RATES, lambda now: _nearest(RATES, now.rate), lambda step: {"rate": step})
VOLUME = Dial(VOLUMES, lambda now: _nearest(VOLUMES, now.volume), lambda step: {"volume": step})
PAUSE = Dial(PAUSES, lambda now: _nearest(PAUSES, now.pause), lambda step: {"pause": step})
SIZE = Dial(SIZES, lambda now: SIZES.index(now.size), lambda step: {"size": step})
VERBOSITY = Dial(VERBOSITIES, lambda now: VERBOSITIES.index(now.verbosity), lambda step: {"verbosity": step})


class WhoSpeaks(Prompt):
    def heading(self, turn: Turn) -> str:
        return turn.words("who_speaks")

    def on_answer(self, turn: Turn, command: Command) -> None:
        screen_reader = command.intent == YES
        turn.withdraw(self)
        turn.equipment = replace(turn.equipment, screen_reader=screen_reader)
        turn.replies.append(SaveSpeaker(screen_reader))
        turn.mention(turn.words("reader_speaks" if screen_reader else "game_speaks"))
        turn.mention(turn.way_on())


def switch(turn: Turn, **setting: Unpack[Changes]) -> None:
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


def choose_language(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, ChooseLanguage)
    speak(turn, command.intent.code)
    turn.told = replace(turn.told, announcements=(), steps_back=0)  # the new voice could not read them
    turn.say(turn.words("language_changed"), turn.way_on())


def speak(turn: Turn, code: str) -> None:
    """In that language, for this player from now on."""
    turn.state = turn.state.speaking_in(code)
    turn.adjust(language=code)


def set_speed(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, SetSpeed)
    if command.intent.rate < RATES[0] / 2:  # such as "speed 1.5", which is on some other scale
        turn.mention(turn.words("speed_range", least=RATES[0], most=RATES[-1], now=turn.state.settings.rate))
        return
    switch(turn, rate=min(max(command.intent.rate, RATES[0]), RATES[-1]))
    if turn.state.settings.rate != command.intent.rate:
        turn.mention(turn.words("at_limit"))


def set_volume(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, SetVolume)
    if command.intent.level in VOLUMES:
        switch(turn, volume=command.intent.level)
    else:
        now = turn.state.settings.volume
        turn.mention(turn.words("volume_range", least=VOLUMES[0], most=VOLUMES[-1], now=now))


def reset(turn: Turn) -> None:
    """How it sounds. The page's colours stay, since a player may not be able to see without them."""
    turn.adjust(**{name: getattr(Settings(), name) for name in SOUND_SETTINGS})
    turn.mention(turn.words("settings_reset"))


def stop_listening(turn: Turn) -> None:
    turn.muted = True
    turn.mention(turn.words("asleep"))


def start_listening(turn: Turn) -> None:
    turn.muted = False
    if turn.equipment.asks_for_microphone and not turn.equipment.ear:
        turn.replies.append(Errand.OPEN_MICROPHONE)
        turn.mention(turn.words("site.opening_microphone"))
        return
    turn.mention(turn.words("awake" if turn.state.equipment.ear else "cannot_listen"), turn.way_on())


def show_page(turn: Turn) -> None:
    turn.replies.append(Errand.SHOW_PAGE)
    switch(turn, screen=True)


def resize(turn: Turn, move: Callable[[Turn], None]) -> None:
    if turn.equipment.has_page or turn.equipment.on_page:
        move(turn)
    else:
        turn.mention(turn.words("no_page_to_size"))


def no_lucky_deals(turn: Turn) -> None:
    turn.dealer = replace(turn.dealer, choices=turn.dealer.choices._replace(lucky=False))
    switch(turn, winnable=False)


def no_second_chances(turn: Turn) -> None:
    turn.dealer = replace(turn.dealer, choices=turn.dealer.choices._replace(second_chance=False))
    switch(turn, second_chance=False)


def choose(turn: Turn, changes: Changes) -> None:
    """On the page. Unlike the command "short game", its switch deals nothing."""
    if "short" in changes:
        turn.dealer = replace(turn.dealer, choices=turn.dealer.choices._replace(short=changes["short"]))
        switch(turn, short=changes["short"])
        turn.mention(turn.open_question())
    turn.adjust(**changes)


def ordinary_games(turn: Turn) -> None:
    turn.dealer = replace(turn.dealer, choices=Choices(short=False))
    turn.adjust(winnable=False, second_chance=False, short=False)
    turn.mention(turn.words("ordinary_games"))
    activities.no_more_points(turn)
