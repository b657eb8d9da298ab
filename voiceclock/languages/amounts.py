"""Reads the count, age, volume, speed or deal that a line gives."""

import re

from .mentions import Mentions, only

OLDEST = 120


class Amounts:
    def __init__(self, mentions: Mentions) -> None:
        self._in = mentions

    def alone(self, text: str) -> int | None:
        """Of words that are a number and nothing else."""
        numerals = self._in.numerals
        return numerals.glued(numerals.in_figures(self._in.rule("a_hundred").sub("", text)).split())

    def is_all_numbers(self, text: str) -> bool:
        numerals, rules = self._in.numerals, self._in.rules
        between = {numerals.nought, rules["numbers"]["and"], rules["point"], rules["minus"]}
        words = set(self._in.rule("a_hundred").sub("", text).split()) - between
        return bool(words) and all(word.isdecimal() or word in numerals.words for word in words)

    def _one_in(self, figures: str) -> int | None:
        text = self._in.without("beside", self._in.meant(figures))
        if self._in.rule("inexact").search(text):
            return None
        return only(int(word) for word in text.split() if word.isdecimal())

    def count(self, text: str) -> int | None:
        figures = self._in.pattern(rf"\d+ {self._in.rules['of']} <suit>").sub("_", self._in.figures(text))
        return self._one_in(self._in.rule("none").sub("0", figures))

    def level(self, text: str) -> int | None:
        return self._one_in(self._in.without("no_setting", self._in.figures(text)))

    def long(self, text: str) -> int | None:
        """A number that may be given in pieces, as in "four oh two one"."""
        numerals = self._in.numerals
        digit = "|".join([r"\d+", *numerals.ones])

        def glue(run: re.Match[str]) -> str:
            value = numerals.glued(run[0].split())
            return self._in.rules["point"] + " 0" if value is None else str(value)  # which is never exact

        figures = self._in.without("no_value", numerals.in_figures(text))
        figures = self._in.pattern(f"(?:{digit})(?: (?:{digit}|{numerals.nought}))+").sub(glue, figures)
        return self._one_in(self._in.without("no_setting", self._in.settled(figures)))

    def age(self, text: str) -> int | None:
        """In whole years, so "nearly five" is four."""
        figures = self._in.without("part_of_a_year", self._in.figures(text))
        figures = self._in.rule("not_yet").sub(_a_year_less, figures)
        years = self._one_in(figures)
        return years if years and years <= OLDEST else None


def _a_year_less(found: re.Match[str]) -> str:
    return str(max(0, int(next(filter(None, found.groups()))) - 1))
