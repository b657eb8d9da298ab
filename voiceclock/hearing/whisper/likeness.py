"""How much what Whisper would have written sounds like a phrase.

A child's "three" may be written as "see" or "trade", and chatter as something that is like no answer at all.
"""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from ...languages.grammar import letters

# Each of the first letters is easily heard for the one below it.
ALIKE = str.maketrans(
    "bdvzcqgxmlywj",
    "ptfskkksnriuk",
    "h",
)


def likeness(written: Sequence[tuple[str, float]], phrases: Iterable[str]) -> float:
    """From 0 to 1. Each way of writing it counts by its chance."""
    spellings = set(map(letters, phrases))
    total = sum(chance * max(_alike(text, each) for each in spellings) ** 2 for text, chance in written)
    return total / sum(chance for _, chance in written) if written else 0.0


@lru_cache(4096)
def _alike(one: str, other: str) -> float:
    sounds = [re.sub(r"(.)\1+", r"\1", each.translate(ALIKE)) for each in (one, other)]
    return (
        SequenceMatcher(None, one, other).ratio() + SequenceMatcher(None, sounds[0], sounds[1]).ratio()
    ) / 2
