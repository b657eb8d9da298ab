"""How to find a voice for a language, and how to write for it."""

import re
from typing import NamedTuple


class Voices(NamedTuple):
    code: str  # which the languages of the system's voices begin with
    espeak: dict[str, str]  # names and ids, the best first
    respellings: dict[str, dict[str, str]]  # for each engine
    unreadable: dict[str, str]
    usual: bool
    natural: tuple[str, ...]

    def readable(self, text: str) -> str:
        for pattern, instead in self.unreadable.items():
            text = re.sub(pattern, instead, text)
        return text

    def respell(self, text: str, engine: str) -> str:
        """As that engine needs it in order to say it rightly. What is printed does not change."""
        for written, said in self.respellings.get(engine, {}).items():
            text = text.replace(written, said)
        return text
