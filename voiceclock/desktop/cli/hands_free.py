"""Opens the sound devices, and makes the adapters that use them."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, NamedTuple

from ...app.inbox import Busy
from ...dialogue.events import Ear, Event
from ...hearing.meaning.better_interpreter import BetterInterpreter
from ...languages.language import Language
from ...notices import News
from ...storage.home import Computer, Home
from ...system import visual_cpp
from ..devices.sound_card import Flow, Opened, SoundCard, Wanted
from ..speech.engines import PlainVoice
from .options import Options

if TYPE_CHECKING:
    from ...hearing.listening import Recogniser
    from ..microphone import Microphone
    from ..voice import DesktopVoice

WAIT_FOR_DEVICES = 3.0


class HandsFree(NamedTuple):
    voice: "DesktopVoice"
    microphone: "Microphone | None"
    may_hear: bool


def connect(
    options: Options,
    language: Language,
    computer: Computer,
    home: Home,
    free_words: BetterInterpreter,
    post: Callable[[Event | Busy], None],
    cleanup: ExitStack,
) -> HandsFree:
    listens = not options.no_mic and visual_cpp.usable()
    if not (listens or options.no_mic):
        post(News.OLD_RUNTIME())
    card = SoundCard(Wanted(computer.speaker, computer.microphone if listens else None))
    cleanup.callback(card.close)
    engine = PlainVoice(language.voices)
    from ...hearing.recognisers import best_recognisers  # imported while the two workers start
    from ..microphone import Microphone
    from ..voice import DesktopVoice

    voice = DesktopVoice(card, engine, language, post, options.offline)
    cleanup.callback(voice.close)
    recognisers = best_recognisers(options.recogniser, computer.model_folder, options.offline, post)

    def then_meaning() -> "Iterator[Recogniser | None]":
        yield from recognisers
        if options.recogniser != Ear.SPHINX:
            free_words.get_ready(options.offline, post)

    microphone = (
        Microphone(card, language, post, then_meaning(), free_words, home, options.any_sound, options.offline)
        if listens
        else None
    )

    def opened(devices: Opened) -> None:
        voice.devices_opened(devices)
        if microphone:
            microphone.devices_opened(devices)

    card.on_opened = opened
    card.start()
    # The greeting must not tell the player to speak if there is no microphone.
    deaf = not microphone or (card.settled.wait(WAIT_FOR_DEVICES) and card.opened.input == Flow.ABSENT)
    return HandsFree(voice, microphone, may_hear=not deaf)
