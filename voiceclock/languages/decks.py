"""Reads a deck as people type one: by its codes, its symbols, or the language's names."""

import re
from collections import Counter

from ..game.cards import RANK_CODES, RED_SUITS, SUITS, Card, Deck, ordered_deck
from .grammar import plain
from .language import Language
from .reading import SYMBOLS

MOST_NAMED = 4


class BadDeck(ValueError):
    """Its text says what is wrong, in the player's language."""


def read_deck(text: str, short: bool, language: Language) -> Deck:
    say, reader = language.words, language.reader.mentions
    ranks = reader.ranks | {code.lower(): rank for rank, code in enumerate(RANK_CODES, 1)} | {"10": 10}
    suits = reader.suits | SYMBOLS | {suit.lower(): suit for suit in SUITS}
    card_or_word = rf"({'|'.join(ranks)})[\s_-]*(?:{reader.rules['of']}[\s_-]+)?({'|'.join(suits)})(?!\w)"
    card_or_word += r"|[^\s,;.|\"'“”‘’\ufe0e\ufe0f\ufeff]+"
    cards = []
    for match in re.finditer(card_or_word, plain(re.sub(r"#.*", "", "\n".join(text.splitlines())))):
        if not match[1]:
            line = match.string.count("\n", 0, match.start()) + 1
            raise BadDeck(say("deck.not_a_card", word=repr(match[0][:20].upper()), line=line))
        cards.append(Card(ranks[match[1]], suits[match[2]]))
    if not cards:
        raise BadDeck(say("deck.empty"))
    wanted = "".join({card.suit for card in cards}) if short else SUITS
    if short and sorted(suit in RED_SUITS for suit in wanted) != [False, True]:
        raise BadDeck(say("deck.short"))
    counts = Counter(cards)
    faults = {
        "repeated": [card for card, count in counts.items() if count > 1],
        "missing": [card for card in ordered_deck(wanted) if card not in counts],
    }
    if told := [_fault(fault, found, language) for fault, found in faults.items() if found]:
        raise BadDeck(language.wording.listed(told))
    return tuple(cards)


def _fault(fault: str, cards: list[Card], language: Language) -> str:
    names = [language.words("deck.card", it=card) for card in cards[:MOST_NAMED]]
    names += [language.words("deck.more", count=len(cards) - MOST_NAMED)] if cards[MOST_NAMED:] else []
    return language.words("deck", which=fault, count=len(cards), cards=names)
