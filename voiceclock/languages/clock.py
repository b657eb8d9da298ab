"""Reads the hour, pile, time or side of the clock that a line names."""

import re
from collections.abc import Mapping
from functools import partial

from ..game.cards import HOURS, PILES
from ..player.facts import CORNERS, EDGES, Fact, time_of
from .mentions import Mentions, only


class Clock:
    def __init__(self, mentions: Mentions) -> None:
        self._in, self._rules = mentions, mentions.rules

    def _meant(self, text: str) -> str:
        """With each time as one word, such as 2:30, and without any card that the line is about."""
        known = self._in
        text = " ".join(str(self._rules["noon"].get(word, word)) for word in known.figures(text).split())
        for pattern, minutes in self._rules["minutes"].items():
            text = known.pattern(pattern).sub(partial(_as_time, minutes), text)
        text = known.without("beside", known.meant(text))
        return known.without("counted", known.pattern("<card>").sub("_", text))

    def _one_of(self, text: str, *failing_that: Mapping[str, int]) -> int | None:
        """Other names for an hour count only where no number is given."""
        if ":" in text or self._in.rule("inexact").search(text):
            return None
        words, hours = text.split(), self._rules["hours"]
        found = [
            int(word) if word.isdecimal() else hours[word]
            for word in words
            if word.isdecimal() or word in hours
        ]
        for names in failing_that:
            found = found or [names[word] for word in words if word in names]
        return hour if (hour := only(found)) in PILES else None

    def hour(self, text: str) -> int | None:
        with_the = self._in.named(PILES, "ranks").items()
        plurals = {name: rank for name, rank in with_the if name not in self._in.named([rank], "rank")}
        return self._one_of(self._in.without("corner", self._meant(text)), self._rules["places"], plurals)

    def pile(self, text: str) -> int | None:
        ordinals = {
            word: pile for pile, words in enumerate(self._rules["ordinals"], 1) for word in words.split()
        }
        text = " ".join(f"{word}_" if word in ordinals else word for word in text.split())
        text = self._in.without("corner", self._meant(text))
        marked = {f"{word}_": pile for word, pile in ordinals.items()}
        return self._one_of(text, self._in.ranks, marked, self._rules["places"])

    def time(self, text: str) -> Fact | None:
        text = self._meant(text)
        told = only(re.findall(r"(\d+)(?::(\d+))?", text))
        if not told or int(told[0]) not in HOURS or self._in.rule("inexact").search(text):
            return None
        return time_of(int(told[0]), int(told[1] or 0))

    def side(self, text: str) -> str | None:
        text = self._in.meant(self._in.without("no_side", self._in.figures(text)))
        named = {self._rules["sides"][word] for word in text.split() if word in self._rules["sides"]}
        return only(side for side in EDGES + CORNERS if set(side.split()) == named)


def _as_time(minutes: int, found: re.Match[str]) -> str:
    hour = int(next(filter(None, found.groups())))
    return str(time_of(hour + minutes // 60, minutes % 60).value) if hour in HOURS else "0:00"
