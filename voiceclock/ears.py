"""Live listening: runs the listener on the microphone, with the best recogniser that is ready."""

import sys
import threading
import time
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from .audio.sound_card import Flow, Opened, SoundCard
from .grammars import grammar_for
from .hearing.grammar import Certainty
from .loop import reading_time
from .recognisers import best_recognisers
from .talk.english import trouble
from .talk.events import Command, Event, Hearing, Notice, Reply, Say, Unsure
from .talk.state import State

if TYPE_CHECKING:
    from .hearing.listener import Heard, Listener, Recogniser

DEAD_AFTER = 125  # frames: four seconds
READER_LAG = 1.5  # seconds by which a screen reader may outlast our estimate of it


class Ears:
    def __init__(
        self, card: SoundCard, post: Callable[[Event], None], options: Namespace, model: Path | None
    ):
        self._card, self._post, self._options, self._model = card, post, options, model
        self._listener: Listener | None = None
        self._recogniser: Recogniser | None = None
        self._context: str | None = "play"
        self._microphone: bool | None = None
        self._ever_had_microphone = self._no_recogniser = False
        self._dead = self._told_dead = self._ducked = False
        self._reader_speaks_until = 0.0

    def start(self) -> None:
        threading.Thread(target=self._load, name="recognisers", daemon=True).start()
        threading.Thread(target=self._keep_listening, name="listener", daemon=True).start()

    def may_hear(self) -> bool:
        """Whether it is worth waiting for a player who has no keyboard."""
        return (self._ever_had_microphone or self._microphone is None) and not self._no_recogniser

    def follow(self, state: State, replies: list[Reply]) -> None:
        self._context = state.context
        for say in replies:
            if isinstance(say, Say) and state.options.screen_reader:
                self._reader_speaks_until = time.monotonic() + 1.3 * reading_time(say, state) + READER_LAG

    def devices_opened(self, opened: Opened) -> None:
        if opened.input == Flow.STARTING:
            return
        if not opened.microphone and self._microphone is not False:
            words = trouble.stuck_microphone if opened.input == Flow.STUCK else trouble.no_microphone
            self._post(Notice(words(sys.platform)))
        elif opened.microphone and self._microphone is False:
            self._tell_of_return()
        self._microphone = opened.microphone
        self._ever_had_microphone |= opened.microphone
        self._report()

    def _tell_of_return(self) -> None:
        hears = self._recogniser and self._listener and not self._dead
        self._post(Notice(trouble.MICROPHONE_BACK if hears else trouble.MICROPHONE_FOUND))

    def _report(self) -> None:
        if not self._microphone or self._dead or self._no_recogniser:
            self._post(Hearing(None))
        elif self._recogniser and self._listener:
            self._post(Hearing(self._recogniser.name))

    def _load(self) -> None:
        while not self._ever_had_microphone:  # nothing is downloaded for a computer that cannot listen
            time.sleep(0.05)
        options = self._options
        for recogniser in best_recognisers(
            options.recogniser, self._model, options.offline, lambda text: self._post(Notice(text))
        ):
            if recogniser:
                recogniser.prepare(grammar_for(self._context or "play"))
            self._recogniser, self._no_recogniser = recogniser, not recogniser
            self._report()

    def _keep_listening(self) -> None:
        told = False
        while True:
            try:
                self._listen()
            except Exception as error:  # a game that has gone deaf must say so
                self._listener = None
                self._post(Hearing(None))
                if not told:
                    self._post(Notice(trouble.cannot_listen(str(error))))
                told = True
                time.sleep(5)

    def _listen(self) -> None:
        from .audio.sources import Microphone
        from .hearing.listener import Listener

        microphone = Microphone(self._card.frames)
        listener = self._listener = Listener(None, None)

        def before_frame() -> None:
            listener.recogniser = self._recogniser
            listener.grammar = grammar_for(self._context) if self._context else None
            listener.any_sound = "flip" if self._options.any_sound and not self._reader_speaking() else None
            self._watch_for_zeros(microphone.dead_frames)
            if listener.someone_began != self._ducked:
                self._ducked = listener.someone_began
                self._card.order("duck", self._ducked)

        listener.before_frame = before_frame
        self._report()
        for heard in listener.listen(microphone):
            self._pass_on(heard)

    def _reader_speaking(self) -> bool:
        return time.monotonic() < self._reader_speaks_until

    def _pass_on(self, heard: "Heard") -> None:
        if heard.name and heard.is_command:
            self._post(Command(heard.name, "voice", clear=heard.certainty == Certainty.CLEAR))
        elif not self._reader_speaking():
            self._post(Unsure(heard.name))

    def _watch_for_zeros(self, frames: int) -> None:
        # Told once only, because some headsets give true zeros whenever the room is quiet.
        if frames == DEAD_AFTER and not self._told_dead:
            self._dead = self._told_dead = True
            self._post(Notice(trouble.silent_microphone(sys.platform)))
            self._report()
        elif not frames and self._dead:
            self._dead = False
            self._tell_of_return()
            self._report()
