"""Simulates deals and sets them beside the exact figures."""

import json
import secrets

from ...game import odds
from ...game.cards import SUITS
from ...game.deals import SHORT_SUITS
from ...languages.language import Language
from ..output import show
from .options import Options


def run(options: Options, language: Language) -> int:
    suits = SHORT_SUITS[0] if options.short else SUITS
    found = odds.simulate(options.games, secrets.randbits(60), suits)
    win = odds.chance_of_ending_at(13 * len(suits), len(suits))
    mean = float(odds.mean_turned(len(suits)))
    if options.json:
        show(json.dumps(found._asdict() | {"exact_win_chance": float(win), "exact_mean_turned": mean}))
        return 0
    shares = {"share": found.wins / found.games, "second_share": found.second_chance_wins / found.games}
    show(language.words("printed.odds", found=found, win=win, chance=float(win), mean=mean, **shares))
    return 0
