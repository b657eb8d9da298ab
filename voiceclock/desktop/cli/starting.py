"""Turns the command line's options into the opening of a run."""

import sys
from dataclasses import replace

from ...app.start import Opening, seat_first_player
from ...dialogue.events import Started
from ...dialogue.state import Dealer, Equipment, Icon, Pace
from ...languages.language import Language
from ...player.settings import FIRST_LANGUAGE, Settings
from ...storage.home import Computer, Home
from .. import terminal
from ..system import copies
from ..system.language import system_language
from .options import Options, load_deck


def _attended(options: Options) -> bool:
    return options.window or (terminal.in_terminal() and not options.text)


def _for_a_person(options: Options) -> bool:
    return options.window or terminal.in_terminal()


def may_ask(options: Options) -> bool:
    """Whether the game may begin with questions. Whoever gave options for play knows what they want."""
    return _attended(options) and not options.any_for_play


def _fixed_language(options: Options) -> str:
    """A script gets the same words on every computer."""
    return options.language or ("" if _for_a_person(options) else FIRST_LANGUAGE)


def starting_language(options: Options, home: Home, anyone: bool = False) -> str:
    return _fixed_language(options) or seat_first_player(home, anyone, system_language())


def _icon(options: Options) -> Icon:
    if _attended(options) and not options.offline and copies.outdated():
        return Icon.OLD
    return Icon.MADE if copies.exists() else Icon.NONE


def opening_for(options: Options, language: Language, computer: Computer, first_run: bool) -> Opening:
    deck = load_deck(options.deck, options.short, language) if options.deck else None
    equipment = Equipment(
        terminal_keys=terminal.in_terminal() and not options.text,
        has_sound=not options.text,
        on_page=options.window,
        screen_reader=bool(computer.screen_reader),
        attended=_attended(options),
        piped=not _for_a_person(options),
        natural_voice=0 if options.offline or options.text else _natural_voice(),
        icon=_icon(options),
        robotic_voice=sys.platform == "linux",
    )
    asks = may_ask(options)
    return Opening(
        equipment,
        Started(False, page=options.screen or options.window, welcome=asks and first_run, ask_who=asks),
        Dealer(deal=options.deal, deck=deck, choices=options.choices, learn=options.learn),
        pace=Pace.AUTO if options.auto else Pace.MANUAL,
        for_this_run=lambda settings: _with_speech(settings, options),
        language=_fixed_language(options),
        device_language=system_language() if _for_a_person(options) else "",
    )


def remember(options: Options, language: Language, home: Home) -> None:
    """Stores the options that outlast this run. A new player also keeps the language that they began in."""
    if not options.any_for_play:
        return
    if options.language or (_for_a_person(options) and language.code != FIRST_LANGUAGE):
        home.profile.settings.update(lambda stored: stored.in_language(language.code))
    if options.remember:
        home.profile.settings.update(lambda stored: _with_games(_with_speech(stored, options), options))
    if home.player.name:  # This keeps the name as it was typed, which its folder's name does not.
        home.rename(home.player, home.player.name)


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
