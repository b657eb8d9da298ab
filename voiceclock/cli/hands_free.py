"""Opens the sound devices, and makes the adapters that use them."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, NamedTuple

from ..dialogue.events import Event
from ..languages.language import Language
from ..sound.sound_card import Flow, Opened, SoundCard, Wanted
from ..speech.engines import PlainVoice
from ..storage.profile import Computer
from .options import Options

if TYPE_CHECKING:
    from ..runtime.microphone import Microphone
    from ..runtime.voice import Voice

WAIT_FOR_DEVICES = 3.0


class HandsFree(NamedTuple):
    voice: "Voice"
    microphone: "Microphone | None"
    may_hear: bool


def connect(
    options: Options,
    language: Language,
    computer: Computer,
    post: Callable[[Event], None],
    cleanup: ExitStack,
) -> HandsFree:
    card = SoundCard(Wanted(computer.speaker, None if options.no_mic else computer.microphone))
    cleanup.callback(card.close)
    engine = PlainVoice(language.respellings["espeak"])
    from ..hearing.recognisers import best_recognisers  # imported while the two workers start
    from ..runtime.microphone import Microphone
    from ..runtime.voice import Voice

    voice = Voice(card, engine, language, post, page_shown=options.screen)
    cleanup.callback(voice.close)
    voice.fetch(options.voice or "", options.offline)
    recognisers = best_recognisers(options.recogniser, computer.model_folder, options.offline, post)
    microphone = None if options.no_mic else Microphone(card, language, post, recognisers, options.any_sound)

    def opened(devices: Opened) -> None:
        voice.devices_opened(devices)
        if microphone:
            microphone.devices_opened(devices)

    card.on_opened = opened
    card.start()
    # So that the greeting does not say "say" with no microphone.
    deaf = not microphone or (card.settled.wait(WAIT_FOR_DEVICES) and card.opened.input == Flow.ABSENT)
    return HandsFree(voice, microphone, may_hear=not deaf)
