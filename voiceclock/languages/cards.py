"""Reads the card, colour or word of the game that a line names."""

import re
from functools import cached_property

from ..dialogue.intents import Term
from ..game.cards import RED_SUITS, Card
from .mentions import Mentions, only

Parts = tuple[int | None, str | None]  # a rank and a suit
RANK_TERMS = {1: Term.ACE, 11: Term.JACK, 12: Term.QUEEN, 13: Term.KING}
SUIT_TERMS = {"C": Term.CLUB, "D": Term.DIAMOND, "H": Term.HEART, "S": Term.SPADE}


class Cards:
    def __init__(self, mentions: Mentions) -> None:
        self._in = mentions

    def _figures(self, text: str) -> str:
        return self._in.without("at_a_pile", self._in.figures(text))

    def _parts(self, text: str) -> Parts | None:
        """None if the words contradict each other."""
        words, known = text.split(), self._in
        numbers = {int(word) for word in words if word.isdecimal()}
        named = {known.ranks[word] for word in words if word in known.ranks}
        ranks = numbers | named
        suits = {known.suits[word] for word in words if word in known.suits}
        colours = {known.colours[word] for word in words if word in known.colours}
        colours |= {"red" if suit in RED_SUITS else "black" for suit in suits}
        if any(len(each) > 1 for each in (ranks, suits, colours)) or not numbers - named <= set(range(1, 11)):
            return None
        return only(ranks), only(suits)

    def _in_the_end(self, figures: str) -> Parts:
        """A second thought replaces only what it names: "five of hearts, I mean diamonds"."""
        rank, suit = None, None
        for thought in self._in.thoughts(self._in.without("beside", figures)):
            parts = self._parts(thought)
            rank, suit = (parts[0] or rank, parts[1] or suit) if parts else (None, None)
        return rank, suit

    def parts(self, text: str) -> Parts:
        return self._in_the_end(self._figures(text))

    def names_a_rank(self, text: str) -> bool:
        return any(word in self._in.ranks for word in self._figures(text).split())

    def sought(self, text: str) -> Card | None:
        """A card that is asked after may well be denied: "I can't find the two of clubs"."""
        figures = self._figures(text)
        return _card(self._in_the_end(figures)) or _card(self._parts(figures))

    def corrected(self, text: str) -> Card | None:
        figures = self._figures(text)
        rank, suit = self._in_the_end(figures)
        if rank and suit:
            return Card(rank, suit)
        if rank or suit:  # What is not mended stays: "not the five of hearts, the six".
            wrong = only(_card(self._parts(each[0])) for each in self._in.rule("ruled_out").finditer(figures))
            card = Card(rank or wrong.rank, suit or wrong.suit) if wrong else None
            return None if card == wrong else card
        for found in self._in.rule("mended").finditer(figures):
            return _card(self._parts(next(filter(None, found.groups()))))
        return None

    def colour(self, text: str) -> str | None:
        words = self._in.meant(self._in.figures(text)).split()
        return only(self._in.colours[word] for word in words if word in self._in.colours)

    @cached_property
    def _terms(self) -> dict[str, Term]:
        """The longest come first, so that "lucky deal" is not taken for "deal"."""
        known = self._in
        terms = known.named(Term, "term") | {name: Term(term) for name, term in known.rules["terms"].items()}
        terms |= {name: RANK_TERMS[rank] for name, rank in known.ranks.items() if rank in RANK_TERMS}
        terms |= {name: SUIT_TERMS[suit] for name, suit in known.suits.items()}
        return {name: terms[name] for name in sorted(terms, key=len, reverse=True)}

    def term(self, text: str) -> Term | None:
        if all(self.parts(text)):
            return None
        text, found = self._in.without("no_value", text), set()
        for name, term in self._terms.items():
            if name.split()[0] in text:
                words = " ".join(word + self._in.rules["plural"] for word in name.split())
                text, times = re.subn(rf"\b{words}\b", "_", text)
                found |= {term} if times else set()
        # "What is the club suit?" asks about clubs.
        return only(found & {*RANK_TERMS.values(), *SUIT_TERMS.values()} or found)


def _card(parts: Parts | None) -> Card | None:
    return Card(parts[0], parts[1]) if parts and parts[0] and parts[1] else None
