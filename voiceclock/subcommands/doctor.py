"""Tries each part of hands-free play, and says and prints how to mend it."""

import sys
import time
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from queue import Empty, Queue

from .. import folders, keyboard
from ..audio import natural_voices
from ..audio.naming import best_match
from ..audio.samples import FRAME, HEARING_RATE, from_pcm, level
from ..audio.sound_card import Flow, Wanted
from ..audio.sources import Microphone
from ..grammars import grammar_for
from ..hearing import models
from ..hearing.listener import Listener, Recogniser
from ..output import show
from ..reading_aloud import ReadingAloud
from ..recognisers import Unavailable, load_sphinx, load_whisper, own_model
from ..storage import Storage
from ..talk.english import checkup, trouble
from ..talk.player import Settings
from ..worker import WorkerFailed
from .computer import describe

NOISY_ROOM, LEAKING = -35, -45  # dB
FRAMES_A_SECOND = HEARING_RATE / FRAME


def run(options: Namespace) -> int:
    storage = Storage(folders.home(), options.profile, show)
    computer = describe(options, storage)
    settings = storage.settings.read() or Settings()
    settings = replace(settings, voice=options.voice or settings.voice)
    with ReadingAloud(Wanted(computer.speaker, computer.microphone), settings) as reader:
        doctor = Doctor(reader, aloud=not computer.screen_reader)
        doctor.check_devices()
        doctor.check_voice(settings.voice)
        hears = doctor.check_microphone()
        if hears and doctor.speaks:
            doctor.check_echo()
        recogniser = doctor.check_models(options.recogniser, computer.model_folder)
        if hears and recogniser and keyboard.in_terminal():
            doctor.check_hearing(recogniser)
        works = bool(hears and recogniser and (doctor.speaks or computer.screen_reader))
        doctor.tell(checkup.ALL_WELL if works else checkup.CANNOT_WORK)
    return 0 if works else 1


class Doctor:
    def __init__(self, reader: ReadingAloud, aloud: bool) -> None:
        self._reader, self._card, self._aloud = reader, reader.card, aloud
        self.speaks = False

    def tell(self, text: str) -> None:
        show(text)
        if self._aloud:
            self._reader.say(text)

    def check_devices(self) -> None:
        opened = self._card.opened
        for line in checkup.devices(opened.speakers, opened.microphones):
            show(line)  # too long to be worth hearing
        for name in opened.not_found:
            self.tell(trouble.no_such_device(name))
        self.tell(checkup.LOUDSPEAKER_OPENS if opened.speaker else trouble.no_loudspeaker(sys.platform))

    def check_voice(self, wanted: str) -> None:
        try:
            self._reader.synthesiser.render(checkup.VOICE_WORKS, "", Settings.rate)
            voices = (*self._reader.synthesiser.system_voices(), *natural_voices.at_hand())
        except WorkerFailed as error:
            self.tell(trouble.no_voice(str(error), sys.platform))
            return
        self.speaks = self._card.opened.speaker
        self.tell(trouble.SPARE_VOICE if self._reader.synthesiser.uses_spare else checkup.VOICE_WORKS)
        if wanted and not best_match(natural_voices.find(wanted) or wanted, voices):
            self.tell(trouble.no_such_voice(wanted))

    def check_microphone(self) -> bool:
        while self._card.opened.input == Flow.STARTING:
            time.sleep(0.1)
        if name := self._card.opened.stand_in:
            self.tell(trouble.other_microphone(name))
        self._record(0.8)  # lets the last sentence die away
        if not (frames := self._record(1.5)):
            stuck = self._card.opened.input == Flow.STUCK
            self.tell((trouble.stuck_microphone if stuck else trouble.no_microphone)(sys.platform))
            return False
        heard = from_pcm(b"".join(frames))[::2]
        if not heard.any():
            self.tell(trouble.silent_microphone(sys.platform))
            return False
        self.tell(checkup.microphone_level(level(heard), noisy=level(heard) > NOISY_ROOM))
        return True

    def check_echo(self) -> None:
        show(checkup.ECHO_TEST)
        room = level(from_pcm(b"".join(self._record(0.3)) or bytes(4))[::2])
        said = self._reader.begin(checkup.ECHO_TEST)
        frames = []
        while not said.is_set():
            frames += self._record(0.1, fresh=False)
        microphone = _replay(frames)
        left = [microphone.without_echo or chunk for chunk in iter(microphone.read, b"")]
        settled = len(frames) // 2  # a canceller needs a moment to learn the room
        if settled:
            before = level(from_pcm(b"".join(frames[settled:]))[::2])
            after = level(from_pcm(b"".join(left[settled:])))
            self.tell(checkup.echo(before - after, leaking=after > max(LEAKING, room + 3)))

    def check_models(self, only: str | None, own: Path | None) -> Recogniser | None:
        found = None
        if only != "sphinx":
            try:
                if not (own := own_model(own, self.tell)) and not models.is_whole(models.prepared_folder()):
                    damaged = models.prepared_folder().exists()
                    fault = trouble.MODEL_DAMAGED if damaged else checkup.NO_MODEL
                    raise Unavailable(f"{fault} {checkup.run_setup(folders.command())}")
                found = load_whisper(own, True, lambda _: None)
                self.tell(checkup.MODEL_WORKS)
            except Unavailable as error:
                self.tell(str(error))
        if not found and only != "whisper":
            try:
                found = load_sphinx()
                self.tell(checkup.SPHINX_WORKS)
            except Unavailable as error:
                self.tell(str(error))
        return found

    def check_hearing(self, recogniser: Recogniser) -> None:
        self.tell(checkup.SAY_FLIP)
        listener = Listener(recogniser, grammar_for("play"))
        heard = [
            heard.name if heard.is_command else None for heard in listener.listen(_replay(self._record(5)))
        ]
        self.tell(checkup.heard(next(filter(None, heard), None), any_voice=bool(heard)))

    def _record(self, seconds: float, fresh: bool = True) -> list[bytes]:
        """Frames of (microphone, loudspeaker) pairs; fewer if the microphone stops."""
        while fresh and not self._card.frames.empty():
            self._card.frames.get()
        frames: list[bytes] = []
        with suppress(Empty):
            while self._card.opened.microphone and len(frames) < seconds * FRAMES_A_SECOND:
                frames.append(self._card.frames.get(timeout=1))
        return frames


def _replay(frames: list[bytes]) -> Microphone:
    queue: Queue[bytes] = Queue()
    for frame in (*frames, b""):
        queue.put(frame)
    return Microphone(queue)
