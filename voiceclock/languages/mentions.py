"""Finds the values that a line puts forward, and sets aside those that it only speaks of."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Any, TypeVar

from ..game.cards import PILES, SUITS
from .grammar import plain
from .numerals import Numerals
from .wording import Words

T = TypeVar("T")


def only(values: Iterable[T]) -> T | None:
    """The one value among them, however often it comes."""
    found = set(values)
    return found.pop() if len(found) == 1 else None


class Mentions:
    def __init__(self, rules: Mapping[str, Any], say: Words) -> None:
        self.rules, self.say = rules, say
        self.pattern = cache(self._compile)

    def named(self, values: Iterable[T], *forms: str) -> dict[str, T]:
        return {plain(self.say(form, which=it, it=it)): it for it in values for form in forms}

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(self.say("numerals").split("|"), self.rules["numbers"])

    @cached_property
    def ranks(self) -> dict[str, int]:
        return self.named(PILES, "rank", "ranks") | dict(self.rules["ranks"])

    @cached_property
    def suits(self) -> dict[str, str]:
        return self.named(SUITS, "suits", "suit") | dict(self.rules["suits"])

    @cached_property
    def colours(self) -> dict[str, str]:
        return self.named(("red", "black"), "hue") | dict(self.rules["colours"])

    @cached_property
    def _parts(self) -> dict[str, str]:
        """What the names in angle brackets stand for."""
        rules = self.rules
        rank, suit = (rf"(?:{'|'.join(names)})\b" for names in ([r"\d+", *self.ranks], self.suits))
        card = f"{rank} (?:{rules['of']} )?{suit}"
        others = "|".join([*self.colours, *rules["sides"], *rules["hours"], *rules["places"]])
        value = rf"(?:\d+:\d+|{card}|{rank}|{suit}|{others})\b(?: (?:{rules['on_the_hour']})\b)?"
        return {"suit": suit, "card": card, "value": value, "lead": f"(?:(?:{rules['lead']}) )*"}

    def _compile(self, *patterns: str) -> re.Pattern[str]:
        whole = re.sub(r"<(\w+)>", lambda name: self._parts[name[1]], "|".join(patterns) or "(?!)")
        return re.compile(rf"(?<![\w':])(?:{whole})(?![\w':])")

    def rule(self, name: str) -> re.Pattern[str]:
        return self.pattern(*self.rules[name])

    def without(self, name: str, text: str) -> str:
        """A mark is left, so that the words on either side do not become neighbours."""
        return self.rule(name).sub("_", text)

    def figures(self, text: str) -> str:
        """Tidy words with their numbers as digits, less any that only look like values."""
        return self.settled(self.without("no_value", self.numerals.in_figures(text)))

    def settled(self, text: str) -> str:
        words = self.without("articles", text).split()
        return " ".join("1" if word in self.numerals.ones else word for word in words)

    def thoughts(self, text: str) -> list[str]:
        """What is not ruled out, cut wherever the speaker thinks again, as in "five, no, six"."""
        text = self.without("ruled_out", text)
        again = self.pattern(f"(<value>)(?: (?:{self.rules['or_rather']}))+(?= <lead><value>)")
        return again.sub(r"\1|", text).split("|")

    def meant(self, text: str) -> str:
        return self.thoughts(text)[-1]
