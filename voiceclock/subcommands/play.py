"""Plays the game: wires the keys, voice, ears and page to the loop."""

import contextlib
import secrets
import signal
from argparse import Namespace
from collections import deque
from dataclasses import replace

from .. import folders, keyboard
from ..loop import Loop
from ..options import Refusal, load_deck
from ..output import EventLog, note, show
from ..storage import Computer, Storage
from ..talk.english import guide, trouble
from ..talk.events import Event, Log, Notice, Reply, Started
from ..talk.player import Records, Settings
from ..talk.state import Options, State
from .computer import describe


def run(options: Namespace) -> int:
    soon: deque[Event] = deque()
    storage = Storage(folders.home(), options.profile, lambda text: soon.append(Notice(text)))
    try:
        computer = describe(options, storage)
        state = _state(options, storage, computer)
        log = _open_log(options)
    except Refusal as refusal:
        _say_aloud(f"I {refusal}.", options, storage)
        raise
    loop = Loop(state, storage, log, soon)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: loop.interrupt())
    try:
        with contextlib.ExitStack() as cleanup:
            cleanup.callback(storage.close)
            cleanup.callback(storage.catch_up)
            _play(loop, options, computer, log, soon, cleanup)
    except KeyboardInterrupt:
        show(guide.goodbye(storage.saved, under_way=True))
        return 130
    except Exception as error:  # a player who cannot see a traceback would meet only silence
        note(trouble.crashed(error, storage.saved))
        _say_aloud(trouble.crashed(error, storage.saved), options, storage)
        return 1
    return 0


def _play(
    loop: Loop,
    options: Namespace,
    computer: Computer,
    log: EventLog,
    soon: deque[Event],
    cleanup: contextlib.ExitStack,
) -> None:
    reader_found = False
    start_listening = None
    if not options.text:
        from ..awake import Awake
        from ..hands_free import connect
        from ..screen_readers import one_is_running

        start_listening = connect(loop, options, computer, cleanup)
        reader_found = computer.screen_reader is None and one_is_running()
        awake = Awake(display_too=options.screen)

        def stay_awake(_: State, replies: list[Reply]) -> None:
            if any(isinstance(reply, Log) and reply.event in ("command", "flip") for reply in replies):
                awake.activity()

        loop.watchers.append(stay_awake)
    cleanup.enter_context(keyboard.reading(loop.arrivals.put, lines_first=options.text))
    loop.handle(Started(reader_found))
    if start_listening:
        start_listening()
    if options.screen:
        from ..screen.showing import show_page

        if not show_page(loop, log, options.profile, cleanup):
            soon.append(Notice(trouble.PAGE_FAILED))
        elif not options.text:
            loop.has_other_input = lambda: True
    loop.run()


def _state(options: Namespace, storage: Storage, computer: Computer) -> State:
    deck = load_deck(options.deck, options.short) if options.deck else None
    for_this_run = {
        "rate": options.rate,
        "verbosity": options.verbosity,
        "voice": options.voice,
        "sounds": False if options.no_sounds else None,
        "mono": options.mono or None,
    }
    settings = storage.settings.read() or Settings()
    state = State(
        Options(
            seed=secrets.randbits(128),
            deal=options.deal,
            deck=deck,
            learn=options.learn,
            winnable=options.winnable,
            short=options.short or None,
            second_chance=options.second_chance,
            auto=options.auto,
            screen_reader=bool(computer.screen_reader),
            microphone=not (options.text or options.no_mic),
            terminal_keys=keyboard.in_terminal() and not options.text,
        ),
        replace(settings, **{name: value for name, value in for_this_run.items() if value is not None}),
        storage.records.read() or Records(),
    )
    state.sitting = storage.claim_game() or state.sitting
    return state


def _open_log(options: Namespace) -> EventLog:
    try:
        return EventLog(options.log)
    except OSError as error:
        raise Refusal(f"cannot write the log {options.log}: {error.strerror}") from error


def _say_aloud(text: str, options: Namespace, storage: Storage) -> None:
    computer = storage.computer.read() or Computer()
    if not (options.text or computer.screen_reader):
        from ..audio.sound_card import Wanted
        from ..reading_aloud import ReadingAloud

        with ReadingAloud(Wanted(computer.speaker, None), storage.settings.read() or Settings()) as reader:
            reader.say(text)
