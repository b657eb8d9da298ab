"""Fills in a language's lines. The top of `en/wording.toml` describes their form."""

import sys
from collections.abc import Callable, Mapping
from functools import reduce
from operator import getitem
from string import Formatter
from typing import Any

from ..notices import Notice

Functions = dict[str, Callable[..., str]]


class BadDeck(ValueError):
    """Its text says, in the language of the deck, what is wrong with it."""


class Wording:
    def __init__(self, lines: Mapping[str, Any], sentences: Functions, forms: Functions) -> None:
        """`sentences` are lines that need grammar, and `forms` say one value, as in `{card:card}`."""
        self.lines, self.sentences, self._forms = lines, sentences, forms
        self.platform = sys.platform

    def words(self, line: str, /, **details: Any) -> str:
        if line in self.sentences:
            details.pop("manner", None)
            return self.sentences[line](**details)
        entry = reduce(getitem, line.split("."), self.lines)
        return self.fill(self._choose(entry, details.get("which"), details), details)

    def _choose(self, entry: Any, which: Any, details: Mapping[str, Any]) -> str:
        if isinstance(entry, list):
            return self._choose(entry[which % len(entry)], None, details)
        if isinstance(entry, Mapping):
            keys = (str(which), details.get("manner"), self.platform, "other")
            return self._choose(next(entry[key] for key in keys if key in entry), None, details)
        return str(entry)

    def fill(self, template: str, details: Mapping[str, Any]) -> str:
        formatter, parts = Formatter(), []
        for text, name, form, _ in formatter.parse(template):
            parts.append(text)
            if name is not None:
                value = name[1:] if name.startswith("=") else formatter.get_field(name, (), details)[0]
                words = self._say(value, (form or "").lower(), details)
                parts.append(words[:1].upper() + words[1:] if form and form[0].isupper() else words)
        return "".join(parts)

    def _say(self, value: Any, form: str, details: Mapping[str, Any]) -> str:
        if isinstance(value, Notice):
            return self.words(f"news.{value.news}", **value.details)
        if form in self._forms:
            return self._forms[form](value)
        if form in self.lines:
            return self.words(form, **{**details, "which": value, "it": value})
        return format(value, form)
