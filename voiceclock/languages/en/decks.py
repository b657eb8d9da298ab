"""Reads a deck as people type one."""

import re
from collections import Counter

from ...game.cards import RANK_CODES, RED_SUITS, SUITS, Card, Deck, ordered_deck
from ..wording import BadDeck
from .names import RANKS, SUIT_NAMES, card_name, listed

_RANKS = {
    spelling: rank
    for rank, name in RANKS.items()
    for spelling in (name, RANK_CODES[rank - 1].lower(), *(["10"] if rank == 10 else []))
}
_SUITS = {
    spelling: suit
    for (suit, name), symbols in zip(SUIT_NAMES.items(), ("♣♧", "♦♢", "♥♡", "♠♤"), strict=True)
    for spelling in (name, name[:-1], name[0], *symbols)
}
_CARD_OR_WORD = re.compile(
    rf"({'|'.join(_RANKS)})[\s_-]*(?:of[\s_-]+)?({'|'.join(_SUITS)})(?!\w)|[^\s,;.|\"'“”‘’\ufe0e\ufe0f\ufeff]+"
)


def read_deck(text: str, short: bool = False) -> Deck:
    cards = []
    for match in _CARD_OR_WORD.finditer(re.sub(r"#.*", "", "\n".join(text.splitlines())).casefold()):
        if not match[1]:
            line = match.string.count("\n", 0, match.start()) + 1
            raise BadDeck(f"{match[0][:20].upper()!r} on line {line} is not a card")
        cards.append(Card(_RANKS[match[1]], _SUITS[match[2]]))
    if not cards:
        raise BadDeck("it holds no cards")
    suits = "".join({card.suit for card in cards}) if short else SUITS
    if short and sorted(suit in RED_SUITS for suit in suits) != [False, True]:
        raise BadDeck("a short deck needs one red suit and one black suit")
    counts = Counter(cards)
    faults = {
        "repeated": [card for card, count in counts.items() if count > 1],
        "missing": [card for card in ordered_deck(suits) if card not in counts],
    }
    if any(faults.values()):
        raise BadDeck(" and ".join(f"{_named(found)} {fault}" for fault, found in faults.items() if found))
    return tuple(cards)


def _named(cards: list[Card]) -> str:
    names = [f"the {card_name(card)} ({card.code})" for card in cards[:4]]
    names += [f"{len(cards) - 4} more"] if len(cards) > 4 else []
    return f"{listed(names)} {'is' if len(cards) == 1 else 'are'}"
