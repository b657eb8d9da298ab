"""Plays the game: wires the terminal, voice, microphone and page to the loop."""

import secrets
import signal
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from ..dialogue.events import Started
from ..dialogue.state import Dealer, Equipment, Pace, State
from ..hearing.second_tier import SecondTier
from ..languages.language import Language
from ..notices import News
from ..player.records import Records
from ..player.settings import Settings
from ..player.sitting import NO_GAME
from ..runtime import terminal
from ..runtime.inbox import Inbox
from ..runtime.loop import Adapter, Loop
from ..storage.profile import DEFAULT_PROFILE, Computer, Storage
from ..system import folders
from ..system.output import EventLog, note, show
from .computer import describe
from .options import Options, Refusal, load_deck


def run(options: Options, language: Language) -> int:
    inbox = Inbox()
    storage = Storage(folders.home(), options.profile, inbox.post_first)
    try:
        computer = describe(options, language, storage)
        state = _state(options, language, storage, computer)
        log = _open_log(options, language)
    except Refusal as refusal:
        _say_aloud(language.words("refusal.aloud", refusal=refusal), options, storage)
        raise
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: inbox.interrupt())

    def whether_saved() -> str:
        return language.words("saved" if storage.saved else "not_saved")

    try:
        with ExitStack() as cleanup:
            cleanup.callback(storage.close)
            cleanup.callback(storage.catch_up)
            _play(options, language, computer, state, storage, log, inbox, cleanup)
    except KeyboardInterrupt:
        show(f"{whether_saved()} {language.words('goodbye')}")
        return 130
    except Exception as error:  # a player who cannot see a traceback would meet only silence
        words = (
            f"{language.words('printed.crashed', kind=type(error).__name__, error=error)} {whether_saved()}"
        )
        note(words)
        _say_aloud(words, options, storage)
        return 1
    return 0


def _play(
    options: Options,
    language: Language,
    computer: Computer,
    state: State,
    storage: Storage,
    log: EventLog,
    inbox: Inbox,
    cleanup: ExitStack,
) -> None:
    second_tier = SecondTier(language, computer.model_folder)
    adapters: list[Adapter] = []
    started, voice, microphone, page = Started(microphone=False), None, None, None
    if not options.text:
        from ..runtime.wakefulness import Wakefulness
        from ..system.screen_readers import one_is_running
        from .hands_free import connect

        voice, microphone, may_hear = connect(
            options, language, computer, storage, second_tier, inbox.post, cleanup
        )
        adapters += filter(None, (microphone, voice, Wakefulness(display_too=options.screen)))
        started = Started(may_hear, computer.screen_reader is None and one_is_running())
    if options.screen:
        from ..web.browser import Page

        player = "" if options.profile == DEFAULT_PROFILE else options.profile
        try:
            page = Page(language, inbox.post, player, voice.audible if voice else None)
        except OSError:
            inbox.post_first(News.PAGE_FAILED())
        else:
            cleanup.callback(page.server.close)
            adapters.append(page)
    cleanup.enter_context(terminal.reading(inbox.post, lines_first=options.text))
    loop = Loop(state, language, storage, log, inbox, adapters, second_tier.typed, spoken=voice is not None)
    loop.handle(started)
    if microphone:  # left until the greeting is under way
        microphone.start()
    if page:
        log.write("screen", url=page.server.url)
        show(language.words("printed.page_at", url=page.server.url))
        page.open()
    loop.run()


def _state(options: Options, language: Language, storage: Storage, computer: Computer) -> State:
    deck = load_deck(options.deck, options.short, language) if options.deck else None
    for_this_run: dict[str, Any] = {
        "rate": options.rate,
        "verbosity": options.verbosity,
        "voice": options.voice,
        "sounds": False if options.no_sounds else None,
        "unhurried": options.unhurried or None,
        "mono": options.mono or None,
    }
    settings = storage.settings.read() or Settings()
    return State(
        replace(settings, **{name: value for name, value in for_this_run.items() if value is not None}),
        storage.records.read() or Records(),
        storage.claim_game() or NO_GAME,
        Dealer(
            secrets.randbits(128),
            options.deal,
            deck,
            options.winnable,
            options.short or None,
            options.second_chance,
        ),
        Equipment(
            terminal_keys=terminal.in_terminal() and not options.text,
            screen_reader=bool(computer.screen_reader),
        ),
        pace=Pace.AUTO if options.auto else Pace.MANUAL,
        lesson=options.learn,
    )


def _open_log(options: Options, language: Language) -> EventLog:
    try:
        return EventLog(options.log)
    except OSError as error:
        raise Refusal(language.words("refusal.log", path=options.log, reason=error.strerror)) from error


def _say_aloud(text: str, options: Options, storage: Storage) -> None:
    computer = storage.computer.read() or Computer()
    if not (options.text or computer.screen_reader):
        from ..sound.sound_card import Wanted
        from ..speech.reading_aloud import ReadingAloud

        with ReadingAloud(Wanted(computer.speaker, None), storage.settings.read() or Settings()) as reader:
            reader.say(text)
