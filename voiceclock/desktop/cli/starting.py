"""The state in which a run begins: the player's own, with this run's options laid over it."""

import secrets
import sys
from dataclasses import replace

from ...app.keeping import arrival
from ...dialogue.state import Dealer, Equipment, Pace, State
from ...languages import names
from ...languages.language import Language
from ...player.settings import FIRST_LANGUAGE, Settings
from ...storage.home import Computer, Home
from .. import terminal
from ..system import copies
from ..system.language import system_language
from .options import Options, load_deck


def attended(options: Options) -> bool:
    return options.window or (terminal.in_terminal() and not options.text)


def _for_a_person(options: Options) -> bool:
    return options.window or terminal.in_terminal()


def _is_new(home: Home) -> bool:
    return all(each.folder != home.player.folder for each in home.everyone())


def _system_language() -> str:
    return code if (code := system_language()) in names() else ""


def starting_language(options: Options, home: Home) -> str:
    if options.language or not _for_a_person(options):
        return options.language or FIRST_LANGUAGE
    return (_is_new(home) and _system_language()) or (home.profile.settings.read() or Settings()).language


def first_state(options: Options, language: Language, home: Home, computer: Computer) -> State:
    deck = load_deck(options.deck, options.short, language) if options.deck else None
    if options.language or (_for_a_person(options) and _is_new(home) and language.code != FIRST_LANGUAGE):
        home.profile.settings.update(lambda stored: stored.in_language(language.code))
    if options.remember:
        home.profile.settings.update(lambda stored: _with_games(_with_speech(stored, options), options))
    if options.any_for_play and home.player.name:  # so the name is the player's own, and not a folder's
        home.rename(home.player, home.player.name)
    player = arrival(home)
    equipment = Equipment(
        terminal_keys=terminal.in_terminal() and not options.text,
        has_sound=not options.text,
        on_page=options.window,
        screen_reader=bool(computer.screen_reader),
        attended=attended(options),
        piped=not _for_a_person(options),
        system_language=_system_language() if _for_a_person(options) else "",
        natural_voice=0 if options.offline or options.text else _natural_voice(),
        old_icon=attended(options) and not options.offline and copies.outdated(),
        robotic_voice=sys.platform == "linux",
    )
    dealer = Dealer(secrets.randbits(128), options.deal, deck, options.choices, learn=options.learn)
    pace = Pace.AUTO if options.auto else Pace.MANUAL
    settings = _with_speech(player.settings.in_language(language.code), options)
    state = State(settings, player.records, player.sitting, dealer, equipment, player.household, pace=pace)
    return state.speaking_in(language.code)


def _with_speech(own: Settings, options: Options) -> Settings:
    return replace(
        own,
        rate=options.rate or own.rate,
        verbosity=options.verbosity or own.verbosity,
        voice=options.voice or own.voice,
        mono=options.mono or own.mono,
        unhurried=options.unhurried or own.unhurried,
        sounds=own.sounds and not options.no_sounds,
    )


def _with_games(own: Settings, options: Options) -> Settings:
    short, lucky, second_chance = options.choices.over(own.choices)
    own = replace(own, short=bool(short), winnable=lucky, second_chance=second_chance)
    return replace(own, screen=options.screen or own.screen, learn=options.learn or own.learn)


def _natural_voice() -> int:
    from ..speech import natural_voices

    return natural_voices.VOICES[natural_voices.DEFAULT].megabytes if natural_voices.installed() else 0
