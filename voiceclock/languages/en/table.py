"""What the game says about the cards on the table. It speaks only of what is face up."""

from collections import defaultdict
from collections.abc import Sequence

from ...game.cards import HOURS, KING, MIDDLE, Card
from ...game.rules import Game
from ...player.settings import Verbosity
from ..wording import Functions
from .names import (
    ORDINALS,
    PLACES,
    at_pile,
    card_name,
    counted,
    hours_name,
    how_many,
    listed,
    pile_name,
    sentence,
)

ONE_KING_LEFT = (
    "Only one king is left.",
    "The next king ends the game.",
    "One more king, and time is up.",
    "Somewhere, the last king is waiting.",
)
LONG_RUN = (
    "That makes {} cards without a king.",
    "No king for {} cards now.",
    "The kings have kept away for {} cards.",
)
LAST_FEW = ("Only {} left.", "We are down to {}.", "Just {} still hidden.")


def announcement(game: Game, verbosity: Verbosity) -> str:
    card = game.history[-1]
    parts = [card_name(card)]
    if verbosity != "brief":
        parts.append("to the middle" if card.rank == KING else pile_name(card.rank))
    if card.rank == KING:
        parts.append(f"{ORDINALS[game.kings]} king")
    elif verbosity == "teaching":
        parts.append(f"that is {PLACES[card.rank]}")
    if verbosity != "brief" and card.rank in game.finished_hours:
        parts.append(f"{pile_name(card.rank)} is complete")
    return f"{' '.join(map(sentence, parts))} {'' if verbosity == 'brief' else _drama(game)}".strip()


def _drama(game: Game) -> str:
    """The choice of words follows from the cards already seen, so it cannot hint at the rest."""
    turn = sum(place * card.rank for place, card in enumerate(game.history, 1))
    run = next((n for n, card in enumerate(reversed(game.history)) if card.rank == KING), game.flips)
    if game.over:
        return ""
    if run == 0 and game.kings == game.suits - 1:
        return ONE_KING_LEFT[turn % len(ONE_KING_LEFT)]
    if game.left in (5, 3, 1):
        return LAST_FEW[(game.left // 2 + game.face_up[0].rank) % 3].format(counted(game.left, "card"))
    if run in (15, 25, 35):
        return LONG_RUN[turn % len(LONG_RUN)].format(run)
    return ""


def result(game: Game) -> str:
    if game.won:
        return f"You won! All {game.turned} cards are face up, and the clock is complete."
    close = "So close! " if game.left <= 3 else ""
    return (
        f"{close}You lost, with {counted(game.left, 'card')} still face down. "
        f"You turned {game.turned} of {len(game.deck)}."
    )


def _kings_up(game: Game) -> str:
    if not game.kings:
        return "no king has come up yet"
    return f"{counted(game.kings, 'king')} {'is' if game.kings == 1 else 'are'} up"


def _complete(hours: Sequence[int]) -> str:
    if len(hours) == len(HOURS):
        return "every hour is complete"
    return f"{hours_name(hours)} {'is' if len(hours) == 1 else 'are'} complete"


def status(game: Game) -> str:
    if not game.turned:
        parts = [f"no card has been turned yet, so there are {game.left} left"]
    else:
        parts = [f"{counted(game.turned, 'card')} turned, {how_many(game.left)} left", _kings_up(game)]
    parts += [_complete(game.finished_hours)] if game.finished_hours else []
    parts += ["the game is over" if game.over else f"the next card comes from {pile_name(game.next_pile)}"]
    return " ".join(map(sentence, parts))


def resumed(game: Game) -> str:
    last = f"The last card was the {card_name(game.history[-1])}. " if game.history else ""
    return f"Welcome back. {last}{status(game)}"


def _cards(cards: Sequence[Card]) -> str:
    return listed([f"the {card_name(card)}" for card in cards])


def pile(game: Game, number: int) -> str:
    up = game.up_at(number)
    showing = f"{_cards(up)} face up" if up else "no cards face up"
    hidden = game.down_at(number)
    down = f"{counted(hidden, 'card')} still face down" if hidden else "nothing is hidden there"
    return f"{sentence(f'{pile_name(number)} has {showing}')} {sentence(down)}"


def all_piles(game: Game) -> str:
    if not game.turned:
        return "Every card is still face down."
    alike = defaultdict(list)
    for hour in HOURS:
        alike[len(game.up_at(hour))].append(hour)
    parts = []
    for up, hours in sorted(alike.items(), reverse=True):
        if up == game.suits:
            parts.append(_complete(hours))
        elif len(alike) == 1:
            parts.append(f"every hour has {counted(up, 'card')} up" if up else "no hour has a card up yet")
        elif up:
            parts.append(
                f"{hours_name(hours)} {'has' if len(hours) == 1 else 'each have'} {counted(up, 'card')} up"
            )
        else:
            parts.append(
                "the other hours have none yet" if len(hours) > 1 else f"{hours_name(hours)} has none yet"
            )
    return " ".join(map(sentence, [*parts, _kings_up(game)]))


def kings(game: Game) -> str:
    up = game.up_at(MIDDLE)
    hidden = game.suits - len(up)
    showing = f"{_cards(up)} {'is' if len(up) == 1 else 'are'} up" if up else _kings_up(game)
    rest = (
        f"{counted(hidden, 'king')} {'is' if hidden == 1 else 'are'} still hidden"
        if hidden
        else "that is all of them"
    )
    return f"{sentence(showing)} {sentence(rest)}"


def last_cards(game: Game) -> str:
    cards = game.history[-5:]
    if len(cards) < 2:
        return f"The only card so far was {_cards(cards)}." if cards else "No card has been turned yet."
    return f"We had {_cards(cards[:-1])}, and just now {_cards(cards[-1:])}."


def where(game: Game, card: Card) -> str:
    if card not in game.deck:
        return f"The {card_name(card)} is not in this short game."
    place = at_pile(card.rank) if card in game.face_up else "still hidden"
    return f"The {card_name(card)} is {place}."


def left_over(game: Game) -> str:
    parts = [
        f"{pile_name(hour)} was hiding {_cards(game.hidden_at(hour))}" for hour in HOURS if game.down_at(hour)
    ]
    return " ".join(map(sentence, parts)) or "Nothing was left, because every card came out."


SENTENCES: Functions = {
    each.__name__: each
    for each in (announcement, result, status, resumed, pile, all_piles, kings, last_cards, where, left_over)
}
