"""The one way to start a game. An edition supplies its ports, and says how this run opens."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from .. import languages
from ..dialogue.events import Started
from ..dialogue.language import Language
from ..dialogue.state import Dealer, Equipment, Pace, State
from ..player.settings import FIRST_LANGUAGE, Settings
from ..storage.home import Home
from .keeping import arrival
from .loop import Loop
from .ports import Ports


@dataclass(frozen=True)
class Opening:
    equipment: Equipment
    started: Started  # Its `welcome` and `ask_who` apply only if the household calls for them.
    dealer: Dealer = field(default_factory=Dealer)
    seed: int = field(default_factory=lambda: secrets.randbits(128))
    pace: Pace = Pace.MANUAL
    for_this_run: Callable[[Settings], Settings] = lambda settings: settings
    language: str = ""  # It overrules the player's own for this run.
    device_language: str = ""  # The first player begins in it.
    last_language: str = ""  # "Who is playing?" is asked in it.


def start(ports: Ports, language: Language, opening: Opening) -> Loop:
    """Greets the player, and gives the loop for the edition to run."""
    home, everyone = ports.store, ports.store.everyone()
    started = replace(
        opening.started,
        welcome=opening.started.welcome and not everyone,
        ask_who=opening.started.ask_who and len(everyone) > 1,
    )
    own = seat_first_player(home, opening.started.ask_who, opening.device_language)
    if not opening.language and _is_new(home) and own != FIRST_LANGUAGE:
        home.profile.settings.update(lambda stored: stored.in_language(own))
    code = (
        opening.language
        or (started.ask_who and _known(opening.last_language))
        or _known(own)
        or FIRST_LANGUAGE
    )
    player = arrival(home)
    state = State(
        opening.for_this_run(player.settings.in_language(code)),
        player.records,
        player.game.activity,
        replace(opening.dealer, seed=opening.seed),
        opening.equipment,
        player.household,
        player.game.welcome,
        pace=opening.pace,
    )
    loop = Loop(state.speaking_in(code), language, ports)
    loop.handle(started)
    if ports.ear:
        ports.ear.start()
    return loop


def seat_first_player(home: Home, anyone: bool, device_language: str) -> str:
    """Gives their language, and stores nothing. Unless `anyone` may play, it is the home's present player."""
    if anyone and (everyone := home.everyone()):
        home.turn_to(everyone[0])
    return (_is_new(home) and _known(device_language)) or (
        home.profile.settings.read() or Settings()
    ).language


def _is_new(home: Home) -> bool:
    return all(each.folder != home.player.folder for each in home.everyone())


def _known(code: str) -> str:
    return code if code and code in languages.names() else ""
