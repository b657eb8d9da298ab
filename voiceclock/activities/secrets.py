"""Which of the things that a player may ask would give the answer to an open question."""

from ..dialogue.intents import AskHome, Term
from ..dialogue.prompt import Telling
from ..game.cards import KING, Card
from ..lessons.question import Knowing, Question

SUIT_TERMS = {"C": Term.CLUB, "D": Term.DIAMOND, "H": Term.HEART, "S": Term.SPADE}
PICTURE_TERMS = {1: Term.ACE, 11: Term.JACK, 12: Term.QUEEN, KING: Term.KING}
PLACED_BY = {Term.OCLOCK: (6, 12), Term.CLOCK_FACE: (3, 6, 9, 12)}  # Their meanings place these hours.


def gives_away(about: Telling, asked: Question) -> bool:
    return bool(_teaches(about, asked.card) & asked.kind.takes_knowing)


def _teaches(about: Telling, card: Card) -> Knowing:
    """What it tells about this card."""
    if isinstance(about, Card):
        return Knowing.EARLIER_CARDS | (Knowing.HOME if about.rank == card.rank else Knowing.NOTHING)
    if isinstance(about, AskHome):
        return Knowing.HOME | Knowing.PLACE if about.rank == card.rank else Knowing.NOTHING
    if about == SUIT_TERMS[card.suit]:
        return Knowing.SHAPE | Knowing.COLOUR
    if about == PICTURE_TERMS.get(card.rank):
        return Knowing.PICTURE if card.rank == KING else Knowing.PICTURE | Knowing.HOME
    if about == Term.SUIT:
        return Knowing.COLOUR
    if about == Term.MIDDLE and card.rank == KING:
        return Knowing.HOME
    return Knowing.PLACE if card.rank in PLACED_BY.get(about, ()) else Knowing.NOTHING
