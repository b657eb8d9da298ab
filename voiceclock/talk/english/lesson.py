"""What the game says to a child: short sentences, and never blame."""

from ...game.cards import KING, RED_SUITS, Card
from ...game.rules import Game
from ..player import FACTS, Records
from .guide import how
from .names import (
    NUMBERS,
    ORDINALS,
    RANKS,
    SUIT_NAMES,
    at_pile,
    card_name,
    counted,
    listed,
    pile_name,
    ranks_name,
    sentence,
)
from .table import PLACES

BEGIN = "Let's learn the cards and the clock."
END = "The lesson is over. We will just play."
LUCKY_MIX = "I mix in some lucky deals. I never tell which."
GOODBYE = "Goodbye for now. I am switching my ears off. Press a key to play again."
SAY_AGAIN = "My ears missed that. Tell me once more."
ASK_SUIT = "That is the right start. And which suit is it?"
ASK_RANK = "That is the right suit. And which card is it?"
PRAISE = ("That's right!", "Well done!", "You got it!", "Very good!")
TELL = ("Let's do it together.", "I'll tell you this one.", "Here is the answer.")

SHAPES = {
    "C": "A club looks like a clover leaf.",
    "D": "A diamond has four points, like a kite.",
    "H": "A heart has two round bumps and a point.",
    "S": "A spade is a pointed leaf on a stalk.",
}
PICTURES = {
    1: "An ace has just one shape on it. An ace means one.",
    11: "A jack is a picture of a young man. A jack counts as eleven.",
    12: "A queen is a picture of a woman with a crown. A queen counts as twelve.",
    13: "A king is a picture of a man with a crown. Kings live in the middle of the clock.",
}
HOUR_HINTS = {
    1: "An ace is the very first number.",
    11: "A jack comes just after ten.",
    12: "A queen lives at the very top of the clock.",
    13: "A king has no number. The hours go all around him.",
}
RANK_HINTS = {
    1: "It has just one shape on it, and a special name.",
    11: "It is the picture of a young man.",
    12: "It is the picture of a woman with a crown.",
    13: "It is the picture of a man with a crown.",
}


def _colour(suit: str) -> str:
    return "red" if suit in RED_SUITS else "black"


def introductions(card: Card) -> dict[str, str]:
    """What there is to teach about this card, by topic."""
    topics = {
        f"suit {card.suit}": f"{SUIT_NAMES[card.suit].title()} are {_colour(card.suit)}. {SHAPES[card.suit]}"
    }
    if card.rank in PICTURES:
        topics[f"rank {card.rank}"] = PICTURES[card.rank]
    if card.rank != KING:
        hour = NUMBERS[card.rank]
        hands = f"The little hand points to {hour}. The big hand points straight up."
        topics[f"hour {card.rank}"] = (
            f"On the clock, {hour} is {PLACES[card.rank]}. "
            f"{'Both hands point straight up.' if card.rank == 12 else hands}"
        )
    return topics


def question(card: Card, context: str) -> str:
    if context == "hour":
        return f"The {card_name(card)}. Where does it go?"
    suit = f"A {_colour(card.suit)} card with {SUIT_NAMES[card.suit]}"
    return f"{suit}, and it lives {at_pile(card.rank)}. What is it?"


def hint(card: Card, about: str) -> str:
    if about == "suit":
        words = f"Think of its shape. It is {_colour(card.suit)}, with {SUIT_NAMES[card.suit]} on it."
    elif about == "rank":
        words = RANK_HINTS.get(card.rank, "Its number is the same as its hour.")
    else:
        words = HOUR_HINTS.get(card.rank, f"Listen for the number in the {card_name(card)}.")
    return f"Good try. {words} Have another go."


def help_at_question(manner: str) -> str:
    return f"Give any answer you like. If you are not sure, {how(manner, 'flip')} and I will tell you."


def announcement(game: Game) -> str:
    card = game.history[-1]
    place = f"The {card_name(card)}. It goes to {pile_name(card.rank)}."
    if card.rank == KING:
        return f"{place} That is the {ORDINALS[game.kings]} king."
    if card.rank in game.finished_hours:
        return f"{place} {sentence(f'{pile_name(card.rank)} is complete')} Hooray!"
    return place


def result(game: Game, right_answers: int) -> str:
    hours = len(game.finished_hours)
    done = [f"turned {counted(game.turned, 'card')}"]
    done += [f"finished {counted(hours, 'hour')}"] if hours else []
    done += [f"gave {counted(right_answers, 'right answer')}"] if right_answers else []
    lost = f"The kings came home early, so we lost this time, with {counted(game.left, 'card')} to go."
    return f"{'You won! The whole clock is complete.' if game.won else lost} You {listed(done)}. Well played!"


def fact_name(fact: str) -> str:
    kind, value = fact.split()
    if kind == "suit":
        return SUIT_NAMES[value]
    return pile_name(int(value)) if kind == "hour" else RANKS[int(value)]


def learned(records: Records) -> str:
    facts = {name: fact for name, fact in records.facts.items() if name in FACTS}
    known = [name for name, fact in facts.items() if fact.strength]
    homes = [ranks_name(int(name[5:])) for name in known if name.startswith("hour")]
    names = [fact_name(name) for name in known if not name.startswith("hour")]
    weak = [name for name, fact in facts.items() if fact.missed]
    parts = [f"you know where {_some(homes)} go"] if homes else []
    parts += [f"you can name {_some(names)}"] if names else []
    parts = parts or ["we are just starting, and you will learn as we play"]
    parts += [f"we will practise {fact_name(weak[0])} together"] if weak else []
    return " ".join(map(sentence, parts))


def _some(things: list[str]) -> str:
    return listed(things if len(things) <= 4 else [*things[-3:], "lots more"])
