"""The phrases that may be given just now. Typed and spoken words both go through it."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from ..dialogue.intents import Context, Intent
from ..dialogue.rows import AT_A_QUESTION

NEARLY = 0.85
_UNACCENTED = dict.fromkeys(range(0x300, 0x370), "") | {ord("œ"): "oe", ord("’"): "'"}
_SILENT = dict.fromkeys(code for code in range(128) if not chr(code).isalnum())


def plain(text: str) -> str:
    """In lower case, and without the accents that a typist or a recogniser may leave out."""
    return unicodedata.normalize("NFKD", text).casefold().translate(_UNACCENTED)


def letters(text: str) -> str:
    """Spaces and punctuation make no sound, so they too are left out of every comparison."""
    if text.isascii():  # Nearly all phrases are, and thousands are spelt before the first answer.
        return text.lower().translate(_SILENT)
    return "".join(each for each in plain(text) if unicodedata.category(each)[0] in "LMN")


@dataclass(frozen=True, eq=False)
class Grammar:
    context: Context
    ways: Mapping[Intent, Sequence[str]]
    before: Sequence[str]  # words around a command that change nothing
    after: Sequence[str]
    spellings: Callable[[str], list[str]]
    examples: Sequence[str] = ()
    vocabulary: Sequence[str] = ()  # what the game's talk is like, for writing down free words
    rare: Sequence[str] = ()  # words that Whisper seldom expects by themselves
    asked_about: Sequence[str] = ()  # phrases that are too like others to be obeyed at once
    favoured: frozenset[Intent] = frozenset()  # what Whisper writes when it is only guessing
    near: Mapping[str, Intent] = field(default_factory=dict)
    code: str = ""  # Whisper's name for the language
    larger_model: bool = False
    judgement: Path | None = None  # its own weights for Whisper's scores
    spotter: Path | None = None  # the weights that pick out the commonest words

    @property
    def at_a_question(self) -> bool:
        return self.context in AT_A_QUESTION

    @cached_property
    def _phrases(self) -> dict[str, tuple[Intent, str]]:
        return {
            letters(spelling): (intent, phrase)
            for intent, phrases in self.ways.items()
            for phrase in phrases
            for spelling in self.spellings(phrase)
        }

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted([*self._phrases, *self.near])

    def _cores(self, text: str) -> Iterator[str]:
        yield text
        for word in self.before:
            if text.startswith(word):
                yield from self._cores(text[len(word) :])

    def match(self, text: str) -> tuple[Intent, str] | None:
        """The intent and phrase that these letters spell, with its polite words. It may be said twice."""
        for core in self._cores(text):
            for bare in (core, *(core.removesuffix(word) for word in self.after)):
                half = bare[: len(bare) // 2]
                if found := self._phrases.get(bare) or (half * 2 == bare and self._phrases.get(half)):
                    words = text.removesuffix(core), found[1], core.removeprefix(bare)
                    return found[0], " ".join(filter(None, words))
        return None

    def command(self, text: str) -> Intent | None:
        return found[0] if (found := self.match(text)) else None

    def mentions(self, intent: Intent, text: str) -> bool:
        return any(letters(way) in letters(text) for way in self.ways.get(intent, ()))

    def nearest(self, text: str) -> str:
        """The phrase that these letters nearly spell, if there is one."""
        return next(
            (self._phrases[each][1] for each in get_close_matches(text, self._phrases, 1, NEARLY)), ""
        )

    def primer(self, suspected: str) -> tuple[str, ...]:
        """What Whisper is shown first. A suspected phrase joins it, so that a rare one has the same help."""
        if not suspected or letters(suspected) in map(letters, self.examples) or self.at_a_question:
            return tuple(self.examples)
        return (suspected.capitalize(), *self.examples)

    def begins(self, text: str) -> bool:
        """Whether more letters could make these into a command."""
        if any(word.startswith(text) for word in self.before):
            return True
        for core in self._cores(text):
            place = bisect_left(self._sorted, core)
            if place < len(self._sorted) and self._sorted[place].startswith(core):
                return True
            for cut in range(1, len(core)):
                head, rest = core[:cut], core[cut:]
                if head in self._phrases and any(word.startswith(rest) for word in (head, *self.after)):
                    return True
        return False
