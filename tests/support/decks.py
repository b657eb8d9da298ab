"""Decks that play out as a test needs."""

from voiceclock.game.cards import Card, ordered_deck
from voiceclock.game.rules import turning


def cards(codes):
    return tuple(map(Card.from_code, codes.split()))


def deck_that_turns(codes, suits="CDHS"):
    return turning(cards(codes), suits).deck


def written(deck):
    return " ".join(card.code for card in deck)


LOSS_ORDER = "7H KS 7C 7D QH KD 7S AC KH JD KC"
LOSS = deck_that_turns(LOSS_ORDER)
WIN_ORDER = written(ordered_deck())
WIN = deck_that_turns(WIN_ORDER)
