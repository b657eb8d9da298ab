"""The state in which a run begins: the player's own, with this run's options laid over it."""

import secrets
import sys
from dataclasses import replace
from typing import Any

from ..dialogue.state import Dealer, Equipment, Pace, State
from ..languages.language import Language
from ..runtime import terminal
from ..runtime.keeping import arrival
from ..storage.profile import Computer, Storage
from ..system import copies
from .options import Options, load_deck


def attended(options: Options) -> bool:
    return options.window or (terminal.in_terminal() and not options.text)


def first_state(options: Options, language: Language, storage: Storage, computer: Computer) -> State:
    deck = load_deck(options.deck, options.short, language) if options.deck else None
    given: dict[str, Any] = {
        name: getattr(options, name) for name in ("rate", "verbosity", "voice", "mono", "unhurried")
    }
    for_this_run: dict[str, Any] = {name: value for name, value in given.items() if value} | (
        {"sounds": False} if options.no_sounds else {}
    )
    if options.remember:
        games = {
            name: getattr(options, name) for name in ("screen", "learn", "winnable", "short", "second_chance")
        }
        kept = for_this_run | {name: value for name, value in games.items() if value}
        storage.settings.update(lambda stored: replace(stored, **kept))
    if options.any_for_play:  # so the name is the player's own, and not a folder's
        storage.keep_name(storage.player.name)
    player = arrival(storage)
    equipment = Equipment(
        terminal_keys=terminal.in_terminal() and not options.text,
        has_sound=not options.text,
        on_page=options.window,
        screen_reader=bool(computer.screen_reader),
        attended=attended(options),
        natural_voice=0 if options.offline or options.text else _natural_voice(),
        old_icon=attended(options) and not options.offline and copies.outdated(),
        robotic_voice=sys.platform == "linux",
    )
    dealer = Dealer(
        secrets.randbits(128),
        options.deal,
        deck,
        options.winnable,
        options.short or None,
        options.second_chance,
    )
    pace = Pace.AUTO if options.auto else Pace.MANUAL
    settings = replace(player.settings, **for_this_run)
    return State(
        settings,
        player.records,
        player.sitting,
        dealer,
        equipment,
        player.household,
        pace=pace,
        lesson=options.learn,
    )


def _natural_voice() -> int:
    from ..speech import natural_voices

    return natural_voices.VOICES[natural_voices.DEFAULT].megabytes if natural_voices.installed() else 0
