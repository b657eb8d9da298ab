"""Reads number words exactly. Words that make no number are never glued into another one."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from .grammar import plain

LONGEST = 40  # words or digits in one number


class Numerals:
    def __init__(self, spelt: Sequence[str], rules: Mapping[str, Any]) -> None:
        """`spelt` has the words for 0 to 999, and `rules` is [numbers] of a language's reading.toml."""
        self._rules, self._same = rules, rules["same"]
        self._scales = sorted(rules["scales"].items(), key=lambda scale: -scale[1])
        self._small = {self._key(spelt[value]): value for value in range(100)}
        self._hundreds = {self._key(spelt[value]): value for value in range(100, 1000, 100)}
        tens = {key[0]: value for key, value in self._small.items() if len(key) == 1 and value % 10 == 0}
        for word, value in (tens | rules["tens"]).items():
            if value >= 20:
                self._small[word,] = value
                self._small |= {(word, *self._key(spelt[unit])): value + unit for unit in range(1, 10)}
        known = self._small | self._hundreds | {(word,): value for word, value in self._scales}
        self._worth = {key[0]: value for key, value in known.items() if len(key) == 1}
        self.words = {word for key in known for word in key} | set(self._same)
        self.ones = {word for word in self.words if self._worth.get(self._same.get(word, word)) == 1}

    def _key(self, spelt: str) -> tuple[str, ...]:
        words = re.findall(r"\w+", plain(spelt).replace("\xad", ""))
        return tuple(self._same.get(word, word) for word in words if word != self._rules["and"])

    def in_figures(self, text: str) -> str:
        """Each number as digits. A word for one that stands alone is left, since it may be an article."""
        words, written, at = text.split(), [], 0
        while at < len(words):
            run = list(takewhile(self._may_belong, words[at : at + LONGEST]))
            readings = ((length, self._whole(run[:length])) for length in range(len(run), 0, -1))
            length, value = next((each for each in readings if each[1] is not None), (1, None))
            as_it_was = value is None or (length == 1 and (words[at] in self.ones or words[at].isdecimal()))
            written.append(words[at] if as_it_was else str(value))
            at += length
        return " ".join(written)

    def glued(self, run: Sequence[str]) -> int | None:
        """Figures side by side: one number, its digits one by one, or two halves as in "forty twenty-one"."""
        digits = " ".join("1" if each in self.ones else "0" if each == self.nought else each for each in run)
        forms = r"\d+|\d( \d)+" + r"|[1-9]\d? (\d\d|0 \d)" * self._rules["in_pairs"]
        fits = re.fullmatch(forms, digits) and len(digits) <= LONGEST
        return int(digits.replace(" ", "")) if fits else None

    @property
    def nought(self) -> str:
        """A word that is a zero only among other digits."""
        return str(self._rules["nought"])

    def _may_belong(self, word: str) -> bool:
        return word in self.words or word == self._rules["and"] or (word.isdecimal() and len(word) <= 3)

    def _whole(self, run: Sequence[str]) -> int | None:
        words: list[str] = []
        for at, word in enumerate(run, 1):
            if word != self._rules["and"]:
                words.append(self._same.get(word, word))
            elif at in (1, len(run)) or self._worth.get(words[-1], 0) < self._rules["and_after"]:
                return None
        return self._value(tuple(words))

    def _value(self, words: tuple[str, ...]) -> int | None:
        if words in self._small:
            return self._small[words]
        if len(words) == 1 and words[0].isdecimal():
            return int(words[0])
        for scale, size in self._scales:
            if scale in words:
                at = words.index(scale)
                times = self._value(words[:at]) if at else 1
                return (
                    self._with_rest(times * size, words[at + 1 :], size) if times and times < size else None
                )
        return (
            self._with_rest(self._hundreds[words[:1]], words[1:], 100)
            if words[:1] in self._hundreds
            else None
        )

    def _with_rest(self, value: int, words: tuple[str, ...], below: int) -> int | None:
        if not words:
            return value
        rest = self._value(words)
        return value + rest if rest and rest < below else None
