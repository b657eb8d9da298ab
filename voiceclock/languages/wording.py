"""Fills in the lines of a language's gettext catalogue. docs/languages.md describes their form."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from gettext import GNUTranslations
from itertools import count, takewhile
from pathlib import Path
from string import Formatter
from typing import Any

from ..dialogue.lines import Line, names_in
from ..notices import Notice
from .naming import PERSONAL, both_ways

Words = Callable[..., str]
MAY_BE_LEFT = ("usage", "launch", "refusal", "doctor", "deck")  # in English, by a translator


class Wording:
    def __init__(
        self, catalogue: Path, forms: Mapping[str, Callable[[Any], str]], spare: "Wording | None"
    ) -> None:
        """A form says one value, as in `{card:the_card}`. Those that are not in `forms` are lines."""
        self._spare = spare  # for the lines that only a terminal shows
        with catalogue.open("rb") as file:
            self._catalogue = GNUTranslations(file)
        self._forms, self.platform = forms, sys.platform
        self.both_ways: bool = spare.both_ways if spare else False  # see `naming`
        self._templates = lru_cache(4096)(self._look_up)

    def words(self, line: str, /, **details: Any) -> str:
        """The variant for what is asked about, else for the player's manner or system, else the usual one.

        The line `how` tells the player to give a command. Every line that holds it carries that command.
        """
        about = "which" if "which" in details else "count"
        wanted = [str(details[each]) for each in (about, "manner") if each in details]
        templates = self._templates(line, details.get("count"), *wanted, self.platform, "other")
        template = templates[details["which"] % len(templates) if templates[1:] else 0]
        filled = self.fill(template, details)
        words, names = filled.strip(), (details["it"],) if line == "how" else filled.names
        if self.both_ways and (personal := [each for each in PERSONAL if details.get(each)]):
            several = len(details.get("names", ())) > 1
            instead = details | dict.fromkeys(personal, self.find("site.names" if several else "site.a_name"))
            without = self.fill(self.find(f"site.nameless.{line}") or template, instead)
            words = both_ways(words, without.strip())
        return Line.of(words, names) if names else words

    def _look_up(self, line: str, number: float | None, *variants: str) -> list[str]:
        """One template, or several that are taken in turn."""
        for name in (*(f"{line}.{each}" for each in variants), line):
            if found := self.find(name, number):
                return [found]
        if in_turn := list(takewhile(bool, (self.find(f"{line}.#{place}") for place in count(1)))):
            return in_turn
        if self._spare and line.startswith(MAY_BE_LEFT):
            return self._spare._look_up(line, number, *variants)
        if self._spare and "." in line:  # one line may serve where English has several
            return self._look_up(line.rpartition(".")[0], number, *variants)
        raise KeyError(line)

    def find(self, name: str, number: float | None = None) -> str:
        # gettext's plural rules take whole numbers, and a fraction is spoken of like a few.
        whole = 1 if number is None else number if isinstance(number, int) else 2
        for key in (f"{name}.{self.platform}", name):
            found = (self._catalogue.ngettext(key, key, whole), self._catalogue.gettext(key))
            if words := next((each for each in found if each is not key), ""):
                return words
        return ""

    def fill(self, template: str, details: Mapping[str, Any]) -> Line:
        formatter, parts = Formatter(), []
        names: list[str] = []
        for text, name, form, _ in formatter.parse(template):
            parts.append(text)
            if name is not None:
                value = name[1:] if name.startswith("=") else formatter.get_field(name, (), details)[0]
                words = self._say(value, (form or "").lower(), details)
                names += names_in(words)
                parts.append(words[:1].upper() + words[1:] if form and form[0].isupper() else words)
        return Line.of("".join(parts), names)

    def listed(self, things: Sequence[str], last: str = "list.last") -> str:
        """The joining word may depend on the letter that follows it, as in "siete u ocho"."""
        if len(things) < 2:
            return "".join(things)
        so_far = things[0]
        for thing in things[1:-1]:
            so_far = self.words("list.more", before=so_far, it=thing)
        return self.words(last, which=things[-1][:1].lower(), before=so_far, it=things[-1])

    def _say(self, value: Any, form: str, details: Mapping[str, Any]) -> str:
        if isinstance(value, Notice):
            return self.words(f"news.{value.news}", **value.details)
        if isinstance(value, list):
            return self.listed([self._say(each, form, details) for each in value])
        if form in self._forms:
            return self._forms[form](value)
        if not form[:1].isalpha():
            return format(value, form)
        value = int(value) if isinstance(value, float) and value.is_integer() else value
        number = value if isinstance(value, int | float) else None
        return self.words(form, **{**details, "which": value, "it": value, "count": number})
