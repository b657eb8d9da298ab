"""A linear model over a line's words and runs of letters. It needs no download, and no NumPy."""

import math
import re
from collections.abc import Container, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec

from ...dialogue.intents import Context

STEP = 1 / 8  # Weights are stored as whole numbers of these.
BOLDER = 1.2  # Fitted with part of each line hidden, the weights are too timid about a whole one.
RUNS = (3, 4, 5)  # letters
NEGATED_WORDS = 4  # A negation is taken to reach so many.


def features(text: str, negation: str, known: Container[str]) -> set[str]:
    """Words and runs of letters tell what a line is about. Pairs and negations tell opposites apart."""
    words = text.split()
    found = {*(f"w {word}" for word in words), *map(" ".join, pairwise(["^", *words, "$"]))}
    found |= {f"{first} _ {third}" for first, third in zip(words, words[2:], strict=False)}
    found |= {run for word in words if word[0] != "#" for run in _runs(f"<{word}>")}
    for negated in re.finditer(negation, text):
        found |= {"negated", *(f"not {word}" for word in text[negated.end() :].split()[:NEGATED_WORDS])}
    # Talk that is not meant for the game is mostly told by its strange words.
    strange = sum(f"w {word}" not in known for word in words)
    return found | {f"{min(len(words), 12) // 2} long", *(f"{n} strange" for n in range(min(strange, 4) + 1))}


def _runs(word: str) -> Iterator[str]:
    return (word[start : start + length] for length in RUNS for start in range(len(word) - length + 1))


def in_situation(text: str, situation: Context) -> set[str]:
    """These let "okay" mean one thing while dealing, and another in play."""
    return {f"{situation}:", f"{situation}:={text}", *(f"{situation}:{word}" for word in text.split())}


def share_of(count: int) -> float:
    """What each of so many features counts for. Otherwise a long line would always seem certain."""
    return 1 / math.sqrt(count)


class WordWeights(msgspec.Struct, frozen=True):
    examples: str  # This is a fingerprint of what they were fitted to.
    labels: list[str]
    alike: dict[Context, list[list[str]]]  # In that situation, any label of such a list would do.
    weights: dict[str, bytes]  # Each pair of bytes is a label's place, and its weight plus 128.

    def scores(self, text: str, negation: str, situation: Context) -> list[float]:
        present = features(text, negation, self.weights) | in_situation(text, situation)
        sums = [0] * len(self.labels)
        for feature in present:
            pairs = self.weights.get(feature, b"")
            for place, weight in zip(pairs[::2], pairs[1::2], strict=True):
                sums[place] += weight - 128
        scale = BOLDER * STEP * share_of(len(present))
        return [scale * each for each in sums]


@cache
def stored_in(file: Path) -> WordWeights:
    return msgspec.msgpack.decode(file.read_bytes(), type=WordWeights)
