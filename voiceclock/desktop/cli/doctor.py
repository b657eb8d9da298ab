"""Tries each part of hands-free play, and says and prints how to mend it."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from queue import Empty, Queue
from typing import NamedTuple

from ...dialogue.events import Command, Ear
from ...dialogue.intents import Context
from ...hearing.listener import Floor, listen
from ...hearing.listening import Listening, Recogniser
from ...hearing.meaning import embedding_files
from ...hearing.recognisers import load_sphinx, load_whisper, own_model
from ...hearing.whisper import model as speech_model
from ...languages.language import Language
from ...notices import News, Notice, Trouble
from ...player.settings import Settings
from ...sound.samples import FRAME, HEARING_RATE, from_pcm, level
from ...sound.sources import LiveSound
from ...storage.home import Computer
from ...system import folders
from ...system.worker import WorkerFailed
from ...version import VERSION
from .. import terminal
from ..devices.naming import best_match
from ..devices.sound_card import Flow, Wanted
from ..output import show
from ..speech import natural_voices
from ..speech.engines import no_voice
from ..speech.reading_aloud import ReadingAloud
from .computer import describe, open_home, worded
from .options import Options
from .report import Report, usual_file

NOISY_ROOM, LEAKING = -35, -45  # dB
FRAMES_A_SECOND = HEARING_RATE / FRAME


class Echo(NamedTuple):
    removed: float  # dB
    leaks: bool


def run(options: Options, language: Language) -> int:
    home = open_home(options, worded(language, show))
    computer = describe(options, language, home)
    settings = home.profile.settings.read() or Settings()
    settings = replace(settings, voice=options.voice or settings.voice)
    with ReadingAloud(Wanted(computer.speaker, computer.microphone), settings, language.voices) as reader:
        doctor = Doctor(reader, language, aloud=not computer.screen_reader)
        doctor.tell("version", version=VERSION)
        doctor.check_devices()
        doctor.check_voice(settings.voice)
        hears = doctor.check_microphone()
        if hears and doctor.speaks:
            doctor.check_echo()
        recogniser = doctor.check_models(options.recogniser, computer.model_folder)
        doctor.check_meaning(computer.model_folder)
        if hears and recogniser and terminal.in_terminal():
            doctor.check_hearing(recogniser)
        works = bool(hears and recogniser and (doctor.speaks or computer.screen_reader))
        doctor.tell("all_well" if works else "cannot_work")
        if options.report is not None and not doctor.write_report(
            Path(options.report or usual_file()), computer
        ):
            return 2
    return 0 if works else 1


class Doctor:
    def __init__(self, reader: ReadingAloud, language: Language, aloud: bool) -> None:
        self._reader, self._card, self._language, self._aloud = reader, reader.card, language, aloud
        self.speaks, self._report = False, Report()

    def _words(self, finding: str, **details: object) -> str:
        return self._language.words("doctor", which=finding, **details)

    def _say(self, text: str) -> None:
        show(text)
        if self._aloud:
            self._reader.say(text)

    def tell(self, finding: str, **details: object) -> None:
        self._report.note(finding, details)
        self._say(self._words(finding, **details))

    def pass_on(self, notice: Notice) -> None:
        self._report.note(notice.news, notice.details)
        self._say(self._language.words("notice", notice=notice))

    def write_report(self, file: Path, computer: Computer) -> bool:
        try:
            file.write_text(self._report.text(computer), "utf-8")
        except OSError as error:
            self.tell("no_report", file=file, reason=error.strerror)
            return False
        self.tell("report_in", file=file)
        return True

    def check_devices(self) -> None:
        opened = self._card.opened
        for kind, names in (("loudspeaker", opened.speakers), ("microphone", opened.microphones)):
            self._report.note(kind, {"found": len(names)})
            for name in names:
                # The list is only printed, because it is too long to hear.
                show(self._words(kind, name=name))
        if opened.speakers or opened.microphones:
            show(self._words("choose"))
        for name in opened.not_found:
            self.pass_on(News.NO_SUCH_DEVICE(name=name))
        if opened.speaker:
            self.tell("loudspeaker_opens")
        else:
            self.pass_on(News.NO_LOUDSPEAKER())

    def check_voice(self, wanted: str) -> None:
        synthesiser = self._reader.synthesiser
        try:
            synthesiser.render(self._words("voice_works"), "", Settings.rate)
            voices = (*synthesiser.system_voices(), *natural_voices.at_hand())
        except WorkerFailed as error:
            self.pass_on(no_voice(error))
            return
        self.speaks = self._card.opened.speaker
        if synthesiser.uses_spare:
            self.pass_on(News.SPARE_VOICE())
        self.tell("voice_works")
        if wanted and not best_match(natural_voices.find(wanted) or wanted, voices):
            self.pass_on(News.NO_SUCH_VOICE(name=wanted))

    def check_microphone(self) -> bool:
        while self._card.opened.input == Flow.STARTING:
            time.sleep(0.1)
        if name := self._card.opened.stand_in:
            self.pass_on(News.OTHER_MICROPHONE(name=name))
        self._record(0.8)  # lets the last sentence die away
        if not (frames := self._record(1.5)):
            self.pass_on(
                News.STUCK_MICROPHONE() if self._card.opened.input == Flow.STUCK else News.NO_MICROPHONE()
            )
            return False
        heard = from_pcm(b"".join(frames))[::2]
        if not heard.any():
            self.pass_on(News.SILENT_MICROPHONE())
            return False
        self.tell("microphone_works", decibels=-level(heard))
        if level(heard) > NOISY_ROOM:
            self.tell("noisy")
        return True

    def check_echo(self) -> None:
        """It tries more than once, because a cough spoils one try, while real echo spoils them all."""
        for sentence in ("echo_test", "echo_test_again", "echo_test_again"):
            if not (echo := self._measure_echo(self._words(sentence))):
                return
            if not echo.leaks:
                self.tell("echo_removed" if echo.removed > 6 else "no_echo", decibels=echo.removed)
                return
        self.tell("echo_leaks")

    def _measure_echo(self, sentence: str) -> Echo | None:
        show(sentence)
        room = level(from_pcm(b"".join(self._record(0.3)) or bytes(4))[::2])
        said = self._reader.begin(sentence)
        frames = []
        while not said.is_set():
            frames += self._record(0.1, fresh=False)
        microphone = _replay(frames)
        left = [
            microphone.echo.strictly_cancelled if microphone.echo else chunk
            for chunk in iter(microphone.read, b"")
        ]
        if not (settled := len(frames) // 2):  # a canceller needs a moment to learn the room
            return None
        after = level(from_pcm(b"".join(left[settled:])))
        before = level(from_pcm(b"".join(frames[settled:]))[::2])
        return Echo(before - after, leaks=after > max(LEAKING, room + 3))

    def check_models(self, only: Ear | None, own: Path | None) -> Recogniser | None:
        found = None if only == Ear.SPHINX else self._check_whisper(own_model(own, self.pass_on))
        if not found and only != Ear.WHISPER:
            try:
                found = load_sphinx()
                self.tell("sphinx_works")
            except Trouble as trouble:
                self.pass_on(trouble.notice)
        return found

    def _check_whisper(self, own: Path | None) -> Recogniser | None:
        if not own and not speech_model.is_whole(usual := speech_model.prepared_folder()):
            self.tell("damaged_model" if usual.exists() else "no_model", command=folders.command())
            return None
        try:
            whisper = load_whisper(own, True, self.pass_on)
        except Trouble as trouble:
            self.pass_on(trouble.notice)
            return None
        self.tell("model_works")
        return whisper

    def check_meaning(self, own: Path | None) -> None:
        if not (folder := embedding_files.at_hand(own)):
            self.tell("no_meaning", command=folders.command())
            return
        try:
            embedding_files.load(folder)
            self.tell("meaning_works")
        except Trouble as trouble:
            self.pass_on(trouble.notice)

    def check_hearing(self, recogniser: Recogniser) -> None:
        self.tell("say_flip")
        now = Listening(self._language.grammar(Context.PLAY), recogniser)
        heard = [
            each for each in listen(_replay(self._record(5)), lambda: now) if not isinstance(each, Floor)
        ]
        intent = next((each.intent for each in heard if isinstance(each, Command)), None)
        self.tell("heard" if intent else "heard_a_voice" if heard else "heard_nothing", intent=intent)

    def _record(self, seconds: float, fresh: bool = True) -> list[bytes]:
        """Frames of (microphone, loudspeaker) pairs; fewer if the microphone stops."""
        while fresh and not self._card.frames.empty():
            self._card.frames.get()
        frames: list[bytes] = []
        with suppress(Empty):
            while self._card.opened.microphone and len(frames) < seconds * FRAMES_A_SECOND:
                frames.append(self._card.frames.get(timeout=1))
        return frames


def _replay(frames: list[bytes]) -> LiveSound:
    queue: Queue[bytes] = Queue()
    for frame in (*frames, b""):
        queue.put(frame)
    return LiveSound(queue)
