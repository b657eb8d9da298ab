"""Plays the game: starts it on the terminal, the voice, the microphone and the page."""

import signal
import threading
from contextlib import ExitStack
from dataclasses import replace

from ...app.inbox import Inbox
from ...app.ports import Follower, Ports
from ...app.start import Opening, start
from ...hearing.meaning.better_interpreter import BetterInterpreter
from ...languages.language import Language
from ...player.settings import Settings
from ...storage.home import Computer, Home
from ...system import folders
from .. import terminal
from ..forgetting import Forgetting
from ..icon import IconMaker
from ..output import Printout, note, show
from ..page import Page, open_in_browser, will_stay
from ..system import copies
from ..window import Window
from .computer import describe, open_home
from .options import Options, Refusal
from .starting import may_ask, opening_for, remember, starting_language

AFTER_THE_GREETING = 1.0  # seconds


def run(options: Options, language: Language) -> int:
    window, inbox = Window(folders.home()), Inbox()
    if running := window.claim(will_stay) if options.window else None:
        return 0 if open_in_browser(running) else 1
    home = open_home(options, inbox.post_first)
    first_run = not (folders.home() / "computer.json").exists()
    language = language.called(starting_language(options, home, may_ask(options)))
    try:
        if running is not None:
            raise Refusal(language.words("refusal.window"))
        computer = describe(options, language, home)
        opening = opening_for(options, language, computer, first_run)
        remember(options, language, home)
        printout = _open_log(options, language)
    except Refusal as refusal:
        _say_aloud(language.words("refusal.aloud", refusal=refusal), options, home, language)
        raise
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: inbox.interrupt())

    def whether_saved() -> str:
        return language.words("saved" if home.saved else "not_saved")

    try:
        with ExitStack() as cleanup:
            cleanup.callback(home.close)
            cleanup.callback(home.catch_up)
            _play(options, language, computer, opening, home, printout, inbox, cleanup)
    except KeyboardInterrupt:
        show(f"{whether_saved()} {language.words('goodbye')}")
        return 130
    except Exception as error:  # A player who cannot see a traceback would otherwise meet silence.
        words = (
            f"{language.words('printed.crashed', kind=type(error).__name__, error=error)} {whether_saved()}"
        )
        note(words)
        _say_aloud(words, options, home, language)
        return 1
    return 0


def _play(
    options: Options,
    language: Language,
    computer: Computer,
    opening: Opening,
    home: Home,
    printout: Printout,
    inbox: Inbox,
    cleanup: ExitStack,
) -> None:
    free_words = BetterInterpreter(language, computer.model_folder)
    others: list[Follower] = [free_words, Forgetting(), IconMaker(language, options.offline, inbox.post)]
    voice, microphone = None, None
    if not options.text:
        from ..system.screen_readers import one_is_running
        from ..wakefulness import Wakefulness
        from .hands_free import connect

        voice, microphone, may_hear = connect(
            options, language, computer, home, free_words, inbox.post, cleanup
        )
        others.append(Wakefulness(inbox.post))
        reader_found = computer.screen_reader is None and one_is_running()
        started = replace(opening.started, microphone=may_hear, screen_reader_found=reader_found)
        opening = replace(opening, started=started)

    if not microphone and opening.equipment.attended:  # The first free words then need not wait for it.
        loading = threading.Timer(AFTER_THE_GREETING, free_words.get_ready, (True, lambda notice: None))
        loading.daemon = True
        loading.start()

    def serving(url: str) -> None:
        printout.log("screen", url=url)
        show(language.words("printed.page_at", url=url))
        if options.window:
            Window(folders.home()).publish(url)
            threading.Thread(target=copies.tidy, name="tidying", daemon=True).start()

    page = Page(language, inbox, voice.audible if voice else None, serving, options.window)
    cleanup.callback(page.close)
    cleanup.enter_context(terminal.reading(inbox.post, lines_first=options.text))
    ports = Ports(
        inbox, home, printout, voice, microphone, others=[*others, page], interpret=free_words.typed
    )
    start(ports, language, opening).run()


def _open_log(options: Options, language: Language) -> Printout:
    try:
        return Printout(options.log)
    except OSError as error:
        raise Refusal(language.words("refusal.log", path=options.log, reason=error.strerror)) from error


def _say_aloud(text: str, options: Options, home: Home, language: Language) -> None:
    computer = home.computer.read() or Computer()
    if not (options.text or computer.screen_reader):
        from ..devices.sound_card import Wanted
        from ..speech.reading_aloud import ReadingAloud

        with ReadingAloud(
            Wanted(computer.speaker, None), home.profile.settings.read() or Settings(), language.voices
        ) as reader:
            reader.say(text)
