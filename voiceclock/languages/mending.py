"""Reads which card was named wrongly, and which card it really was."""

import re

from ..dialogue.intents import Mend
from ..game.cards import PILES, Card
from .mentions import Mentions


class Mendings:
    def __init__(self, mentions: Mentions) -> None:
        self._in = mentions

    def _card(self, words: str, like: Card | None = None) -> Card | None:
        """What the words leave out is as it is in `like`."""
        first, last, known = words.split()[0], words.split()[-1], self._in
        rank = int(first) if first in map(str, PILES[:10]) else known.ranks.get(first)
        suit = known.suits.get(last)
        if like and (rank or suit) and first == last:
            rank, suit = rank or like.rank, suit or like.suit
        return Card(rank, suit) if rank and suit else None

    def _two_cards(self, text: str) -> tuple[str, Card, Card] | None:
        """Also gives the words with A for the first card and B for the second."""
        figures = self._in.figures(text)
        found = [each.span() for each in self._in.pattern("<card>").finditer(figures)]
        if len(found) == 1 and (half := self._in.rule("half_mended").search(figures, found[0][1])):
            found.append(half.span(1))
        if len(found) != 2:
            return None
        (a, after_a), (b, after_b) = found
        first = self._card(figures[a:after_a])
        second = first and self._card(figures[b:after_b], first)
        shape = f"{figures[:a]}A{figures[after_a:b]}B{figures[after_b:]}"
        return (shape, first, second) if first and second else None

    def exact(self, text: str) -> Mend | None:
        rules = self._in.rules
        if not any(word in self._in.suits for word in text.split()) or re.search(r"\d{41}", text):
            return None
        if not (found := self._two_cards(text)):
            return None
        whole = f"(?:{rules['before']})*(?:{'|'.join(rules['mend'])})(?:{rules['after']})?"
        return Mend(*found[1:]) if self._in.pattern(whole).fullmatch(found[0]) else None

    def free(self, text: str) -> Mend | None:
        if not (found := self._two_cards(text)) or found[1] == found[2]:
            return None
        shape, first, second = found
        orders = self._in.rules["wrong_card"]
        wrong = next((which for which, pattern in orders if self._in.pattern(pattern).search(shape)), "")
        return {"A": Mend(first, second), "B": Mend(second, first)}.get(wrong)
