"""Whisper's tokens, and the letters that each stands for."""

import json
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from ...languages.grammar import letters
from .window import Tokens

# The vocabulary writes each byte as a letter: those that cannot be printed take the letters from U+0100 on.
BYTES = dict(enumerate((*range(33), *range(127, 161), 173), 256))
WRITTEN = {byte: letter for letter, byte in BYTES.items()}


def _written(text: str) -> str:
    return text.encode().decode("latin-1").translate(WRITTEN)


class Vocabulary:
    def __init__(self, file: Path) -> None:
        self._tokens: list[str] = json.loads(file.read_bytes())
        self._ids = {token: number for number, token in enumerate(self._tokens)}
        self.end = self._ids["<|endoftext|>"]
        self.full_stops = {self._ids[_written(mark)] for mark in (".", "!", "?", "...", " !", " ?")}
        pauses = (",", "-", "'", ":", " -", " >>", ' "', " ¡", " ¿")
        self.marks = self.full_stops | {self._ids[_written(mark)] for mark in pauses}
        self.letters, self.prompt = cache(self._letters), lru_cache(256)(self._prompt)

    def text(self, tokens: Iterable[int]) -> str:
        written = "".join(self._tokens[token] for token in tokens)
        return written.translate(BYTES).encode("latin-1").decode(errors="ignore")

    def spelt(self, tokens: Iterable[int]) -> str:
        return "".join(map(self.letters, tokens))

    def _letters(self, token: int) -> str:
        return "" if "<" in self._tokens[token] else letters(self.text([token]))

    def _prompt(self, primer: Sequence[str], language: str) -> Tokens:
        """Whisper is first shown the phrases of `primer`."""
        tokens = [self._ids["<|startofprev|>"]] if primer else []
        text = _written("".join(f" {example}." for example in primer))
        while text:
            piece = next(text[:length] for length in range(12, 0, -1) if text[:length] in self._ids)
            tokens.append(self._ids[piece])
            text = text[len(piece) :]
        start = ("startoftranscript", language, "transcribe", "notimestamps")
        return (*tokens, *(self._ids[f"<|{word}|>"] for word in start))
