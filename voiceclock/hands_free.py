"""Opens the sound devices and connects the voice and the ears to the loop."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack

from .audio.engines import PlainVoice
from .audio.sound_card import Flow, Opened, SoundCard, Wanted
from .loop import Loop
from .storage import Computer
from .talk.english.names import ESPEAK_RESPELLINGS

WAIT_FOR_DEVICES = 3.0


def connect(
    loop: Loop, options: Namespace, computer: Computer, cleanup: ExitStack
) -> Callable[[], None] | None:
    """Returns what starts the listening, which is left until the greeting is under way."""
    card = SoundCard(Wanted(computer.speaker, None if options.no_mic else computer.microphone))
    cleanup.callback(card.close)
    engine = PlainVoice(ESPEAK_RESPELLINGS)
    from .ears import Ears  # imported while the two workers start
    from .spoken import Spoken

    post = loop.arrivals.put
    spoken = loop.voice = Spoken(card, engine, post, page_shown=options.screen)
    cleanup.callback(spoken.close)
    spoken.fetch_voice(options.voice or "", options.offline)
    ears = None if options.no_mic else Ears(card, post, options, computer.model_folder)

    def opened(devices: Opened) -> None:
        spoken.devices_opened(devices)
        if ears:
            ears.devices_opened(devices)

    card.on_opened = opened
    card.start()
    if not ears:
        return None
    if card.settled.wait(WAIT_FOR_DEVICES):  # so that the greeting does not say "say" with no microphone
        loop.state.options.microphone = card.opened.input in (Flow.STARTING, Flow.FLOWING)
    loop.watchers.append(ears.follow)
    loop.has_other_input = ears.may_hear
    return ears.start
