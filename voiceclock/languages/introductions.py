"""Finds a name inside a sentence, and leaves it as it was written."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from .grammar import plain
from .numerals import Numerals

LONGEST_NAME = 3  # words, apart from such as "de"
# A short word before a full stop may be a title or an initial.
_CLAUSE_END = r"[,;:!?](?:\s|$)|(?<=\w{4})\.\s|\s[-–—]\s"


class Introductions:
    def __init__(self, rules: Mapping[str, Any], numerals: Numerals) -> None:
        """`rules` is [names] of a language's reading.toml."""
        self._rules, self._numerals = rules, numerals
        self._particles, self._others = (set(rules[each].split()) for each in ("particles", "other_words"))

    def _opened(self, written: str) -> str:
        """Without "well" or "hello" at its start."""
        return re.sub(rf"^[\s¡¿]*(?:(?:{self._rules['opening']})[\s,.!¡]+(?=\w))*", "", written, flags=re.I)

    def _is_other(self, word: str) -> bool:
        if word in self._rules.get("also_names", ()):
            return False
        bare = plain(word).strip(".")
        first = re.split("['-]", bare)[0]
        ordinary = bare in self._others or ("'" in bare and word.islower() and first in self._others)
        return ordinary or bare.isdecimal() or bare in self._numerals.words or bare.endswith("'s")

    def _fits(self, words: list[str]) -> bool:
        return 0 < sum(plain(word) not in self._particles for word in words) <= LONGEST_NAME

    def _leading(self, written: str) -> tuple[str, str] | None:
        """The name that these words begin with, and what follows it."""
        words = re.split(_CLAUSE_END, written)[0].split()
        if not words:
            return None
        first, capital = words[0], words[0][0].isupper()
        if self._is_other(first) and not (capital and len(words) == 1):  # "My name is An."
            return None

        def belongs(word: str) -> bool:
            return plain(word) in self._particles or not (
                self._is_other(word) or (capital and word.islower())
            )

        name = [first, *takewhile(belongs, words[1:])]
        while name[1:] and plain(name[-1]) in self._particles and name[-1].islower():
            name.pop()
        rest = written.split(maxsplit=len(name))[len(name) :]
        return (" ".join(name).rstrip("."), "".join(rest)) if self._fits(name) else None

    def _ends_well(self, rest: str) -> bool:
        return bool(re.fullmatch(rf"(?:{self._rules['ending']})?[\s.!]*", rest, re.I))

    def after_i_am(self, written: str) -> str:
        """All that follows an introduction at the start of the line."""
        found = re.match(
            rf"(?:{self._rules['called']}|{self._rules['i_am']})\s+(.+)", self._opened(written), re.I
        )
        return found[1] if found else ""

    def offered(self, written: str) -> str | None:
        """Unasked, the line must be an introduction and little else."""
        name = self._leading(self.after_i_am(written))
        return name[0] if name and self._ends_well(name[1]) else None

    def is_unmistakable(self, written: str) -> bool:
        """Unlike "I'm hungry", which has the form of an introduction but no capital."""
        return bool(
            re.match(
                rf"(?i:{self._rules['called']})\s|(?i:{self._rules['i_myself']})\s+[A-ZÀ-Þ]\S",
                self._opened(written),
            )
        )

    def answered(self, written: str) -> str | None:
        """When a name was asked for, it may stand anywhere. The surest signs of it are tried first."""
        for sign in ("called", "relation", "i_am"):
            for found in re.finditer(rf"\b(?:{self._rules[sign]})[\s,:]+", written, re.I):
                if name := self._leading(written[found.end() :]):
                    return name[0]
        opened = self._opened(written).strip(" .!")
        name = self._leading(opened)
        if name and (self._ends_well(name[1]) or re.fullmatch(re.escape(name[0]) + r",( \S+){1,2}", opened)):
            return name[0]
        # A short answer that is no sentence is the player's own choice, however odd.
        words = opened.split()
        sentence = len(words) > 1 and self._is_other(words[0])
        return opened if (len(words) <= LONGEST_NAME or opened.istitle()) and not sentence else None
