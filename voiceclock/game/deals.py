"""Numbered deals, which are the same on every machine and in every release."""

import hashlib
from itertools import count

from .cards import SUITS, Deck, ordered_deck
from .rules import play_out

LAST_DEAL = 2**64
SHORT_SUITS = ("HS", "DC", "HC", "DS")
DEALS = 99_999  # The numbers that the game picks are short enough to say.


def todays_number(today: int) -> int:
    return today * 7919 % DEALS + 1  # A prime, so that every number comes round.


def deal(number: int, suits: str = SUITS, winnable: bool = False) -> Deck:
    """With `winnable`, reshuffle until the deal can be won, which draws evenly from those that can."""
    decks = (_shuffled(f"{number}/{attempt}", suits) for attempt in count())
    return next(deck for deck in decks if not winnable or play_out(deck).won)


def _shuffled(seed: str, suits: str) -> Deck:
    # Sorted by a hash, because `random.shuffle` may change between Python versions.
    return tuple(
        sorted(ordered_deck(suits), key=lambda card: hashlib.sha256(f"{seed}/{card.code}".encode()).digest())
    )
