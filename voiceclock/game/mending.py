"""Putting a real table right, when a card that was named earlier was really another."""

from collections import Counter
from typing import NamedTuple

from .cards import KING, PILES, Card
from .rules import Game, turning


class Mending(NamedTuple):
    game: Game
    misplaced: dict[Card, int]  # Each lies face up at that pile, and belongs at its own.
    too_late: list[Card]  # They came after the last king, and are turned face down where they lie.
    face_down: list[tuple[int, int]]  # One hidden card goes from the first pile to the second.


def mend(game: Game, wrong: Card, right: Card) -> Mending:
    """If both have been named, each was taken for the other.

    A wrong rank sent the player to the wrong pile, which is now a card short. Nobody has seen the
    hidden cards, so one from the pile that was passed over makes it up, and the odds are as they were.
    """
    really = {wrong: right, right: wrong}
    cards = [really.get(card, card) for card in game.history]
    kings = [place for place, card in enumerate(cards, 1) if card.rank == KING]
    end = kings[-1] if len(kings) == game.suits else len(cards)
    mended, too_late = turning(cards[:end]), cards[end:]
    lying = {card: named.rank for card, named in zip(cards, game.history, strict=True)}
    hidden = Counter({pile: game.down_at(pile) for pile in PILES}) + Counter(card.rank for card in too_late)
    wanted = Counter({pile: mended.down_at(pile) for pile in PILES})
    return Mending(
        mended,
        {card: pile for card, pile in lying.items() if pile != card.rank},
        too_late,
        list(zip((hidden - wanted).elements(), (wanted - hidden).elements(), strict=True)),
    )
