"""A language, put together from its folder."""

import difflib
import re
import tomllib
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, Protocol

from ..dialogue.commands import AT_A_QUESTION, BY_NAME, FAMILIES, ROWS, TEACHABLE, row_for
from ..dialogue.intents import ChoosePlayer, Context, GiveName, Intent, LearnWord
from ..game.cards import Deck
from .grammar import Grammar, letters
from .wording import Functions, Wording


def expand(pattern: str) -> list[str]:
    """Every reading of a pattern such as "(say|tell) it (again|)", in order."""
    ways, depth = [[""]], []
    for piece in re.split(r"([(|)])", pattern):
        if piece == "(":
            depth.append(ways)
            ways = [[""]]
        elif piece == "|":
            ways.append([""])
        else:
            endings = [piece]
            if piece == ")":
                endings, ways = [way for group in ways for way in group], depth.pop()
            ways[-1] = [start + ending for start in ways[-1] for ending in endings]
    return list(dict.fromkeys(" ".join(way.split()) for group in ways for way in group))


class Reader(Protocol):
    """Reads the numbers, cards and names in free words."""

    def tidy(self, text: str) -> str: ...
    def exact(self, text: str) -> Intent | None: ...
    def word_to_learn(self, text: str) -> str | None: ...
    def name_in(self, written: str) -> str | None: ...
    def fill(self, family: str, text: str) -> Intent | None: ...


class Language:
    def __init__(
        self,
        folder: Path,
        sentences: Functions,
        forms: Functions,
        reader: Reader,
        read_deck: Callable[[str, bool], Deck],
    ) -> None:
        lines, computer, lessons, self._data = (
            tomllib.loads((folder / f"{name}.toml").read_text("utf-8"))
            for name in ("wording", "computer", "lessons", "phrases")
        )
        self.folder, self.reader = folder, reader
        self.keys = {key: BY_NAME[name] for key, name in self._data["keys"].items()}
        own: Functions = {"phrase": lambda intent: self.ways(intent)[0]}
        self.wording = Wording(lines | computer | lessons, sentences, {**forms, **own})
        self.words, self.read_deck = self.wording.words, read_deck
        self.respellings: dict[str, dict[str, str]] = self._data["respellings"]
        self.grammar, self._typing = cache(self._grammar), cache(self._typing_grammar)

    def ways(self, intent: Intent, section: str = "phrases") -> list[str]:
        patterns = self._data[section]
        pattern = patterns.get(intent.name) or patterns.get(row_for(intent).name)
        return expand(self.wording.fill(pattern, vars(intent))) if pattern else []

    def typed(self, text: str, context: Context, players: Sequence[str] = ()) -> Intent | None:
        return self._typing(context).command(letters(text)) or self.exact(text, context, players)

    def exact(self, written: str, context: Context, players: Sequence[str] = ()) -> Intent | None:
        """The commands that hold a number, a name or another command, and so cannot be listed as phrases."""
        introduced, text = self.reader.name_in(written), self.reader.tidy(written)
        if context == Context.NAME:
            no_name = not introduced and all(word in self._data["not_names"] for word in text.split())
            return None if text and no_name else GiveName(introduced or written.strip(" .!"))
        if name := introduced or (written if context == Context.WHO else None):
            names = [letters(player) for player in players]
            # Whisper spells a name as it likes, but outside the question "I'm mad" must not be Matt.
            for near in difflib.get_close_matches(
                letters(name), names, 1, 0.6 if context == Context.WHO else 0.85
            ):
                return ChoosePlayer(names.index(near) + 1)
        if named := self.reader.word_to_learn(text):
            intent = self._typing(Context.HOUR).command(letters(named))
            return LearnWord(intent) if intent and intent in TEACHABLE else None
        return self.reader.exact(text)

    def key(self, key: str) -> Intent | None:
        return self.keys.get(self.other_keys.get(key, key))

    @property
    def other_keys(self) -> dict[str, str]:
        """Keys of other layouts, which do what the Latin letter on them does."""
        return {
            key: latin for rows in self._data["layouts"].values() for key, latin in zip(*rows, strict=True)
        }

    def _spellings(self, phrase: str) -> list[str]:
        known = self._data["spellings"]
        return [
            " ".join(words) for words in product(*([word, *known.get(word, ())] for word in phrase.split()))
        ]

    def _made(self, context: Context, ways: dict[Intent, list[str]], **more: Any) -> Grammar:
        return Grammar(context, ways, self._data["before"], self._data["after"], self._spellings, **more)

    def _ways_in(self, context: Context, intent: Intent) -> list[str]:
        section = (
            "at_a_question" if context in AT_A_QUESTION else "at_who" if context == Context.WHO else None
        )
        return (section and self.ways(intent, section)) or self.ways(intent)

    def _grammar(self, context: Context) -> Grammar:
        ways = {
            intent: self._ways_in(context, intent)
            for intent, row in ROWS.items()
            if context in row.spoken or (context == Context.TRYING and intent in TEACHABLE)
        }
        near = {word: BY_NAME[name] for name, words in self._data["near"].items() for word in words}
        return self._made(
            context,
            ways,
            examples=expand(self._data["examples"].get(context) or self._data["examples"][Context.OFFER]),
            vocabulary=self._data["vocabulary"],
            rare=self._data["rare"],
            favoured=frozenset(BY_NAME[name] for name in self._data["favoured"]),
            near={word: intent for word, intent in near.items() if intent in ways},
            spotter=self.folder / "spotter.safetensors",
        )

    def _typing_grammar(self, context: Context) -> Grammar:
        """A keyboard is not misheard, so every command can be typed, by its name too. Answers come last."""
        answers = [intent for intent, row in ROWS.items() if row.spoken < AT_A_QUESTION]
        usual = [intent for intent in ROWS if not ROWS[intent].spoken < AT_A_QUESTION]
        if context in AT_A_QUESTION:  # any answer is understood there, and the expected sort wins
            answers.sort(key=lambda intent: context in ROWS[intent].spoken)
        else:
            answers = []
        ways = {each: [each.name, *self.ways(each), *self.ways(each, "typed")] for each in (*usual, *answers)}
        if context == Context.NAME:  # almost any word may be a name
            return self.grammar(context)
        for intent in FAMILIES["player N"].intents if context == Context.WHO else ():
            ways[intent] += self._ways_in(context, intent)
        return self._made(context, ways)
