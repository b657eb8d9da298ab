"""A language, put together from the data in its folder."""

import re
import tomllib
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import product
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from ..dialogue.commands import BY_NAME, ROWS, TEACHABLE, row_for
from ..dialogue.intents import ChooseLanguage, ChoosePlayer, Context, GiveName, Intent, LearnWord, each_of
from ..dialogue.language import Manner
from ..dialogue.lines import joined
from ..dialogue.rows import ANSWERING, AT_A_QUESTION
from ..player.facts import Fact, Topic
from ..player.household import Player, called, nearest
from . import FOLDER, names, progress, table
from .grammar import Grammar, letters
from .keyboard import Keyboard
from .reading import Reader
from .voices import Voices
from .wording import Wording

NEARLY = 0.8
WORD_WEIGHTS, SENSE_WEIGHTS = "words.msgpack", "sense.safetensors"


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


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text("utf-8"))


PASSAGES: dict[str, Callable[..., list[str]]] = {
    each.__name__: each for each in (*table.PASSAGES, *progress.PASSAGES)
}


class Language:
    def __init__(self, folder: Path, first: "Language | None" = None) -> None:
        """`first` is the language that this one was reached from, and whose commands it also takes."""
        self.code, self._first = folder.name, first
        self._others: dict[str, Language] = {}
        self.folder, self._data = folder, _read(folder / "phrases.toml")
        self.wording: Wording = Wording(
            folder / "messages.mo", self._forms(), first.wording if first else None
        )
        self.reader = Reader(_read(folder / "reading.toml"), self.wording.words)
        self.sentences: dict[str, str] = _read(file) if (file := self._optional("sentences.toml")) else {}
        self.keyboard: Keyboard = first.keyboard if first else Keyboard(_read(FOLDER / "keys.toml"))
        self._ways = lru_cache(4096)(self._expand_ways)
        self.grammar, self._typing = cache(self._grammar), cache(self._typing_grammar)

    def called(self, code: str) -> "Language":
        """The language of that code, or the first one if there is none."""
        if self._first:
            return self._first.called(code)
        if code == self.code or code not in names():
            return self
        if code not in self._others:
            self._others[code] = Language(self.folder.with_name(code), self)
        return self._others[code]

    def words(self, line: str, /, **details: object) -> str:
        if passage := PASSAGES.get(line):
            say = partial(self.wording.words, manner=details.pop("manner", Manner.TYPE))
            return joined(*passage(say, **details))
        return self.wording.words(line, **details)

    def has(self, line: str) -> bool:
        return bool(self.wording.find(line))

    def _forms(self) -> dict[str, Callable[[Any], str]]:
        """Those that must take a value apart before a line can say it."""

        def time(line: str, value: str) -> str:
            hour, minutes = map(int, value.split(":"))
            return self.words(line, which=minutes, hour=hour, next=hour % 12 + 1)

        def fact_and_cards(fact: Fact) -> str:
            hour = fact.topic == Topic.HOUR
            return (
                self.words("labelled", which=fact.value, it=fact.value)
                if hour
                else progress.name_of(self.words, fact)
            )

        return {
            "phrase": lambda intent: self.wording.listed([self.ways(each)[0] for each in each_of(intent)]),
            "either": lambda choices: self.wording.listed(
                [self.ways(each)[0] for each in choices], "list.or"
            ),
            "command": lambda name: self.ways(BY_NAME[name])[0],
            "fact": lambda fact: progress.name_of(self.words, fact),
            "fact_and_cards": fact_and_cards,
            "time": partial(time, "clock_time"),
            "time_ways": partial(time, "ways_to_tell"),
            "dongs": lambda strikes: " ".join([self.words("dong")] * strikes),
            "suits_in": lambda game: self.wording.fill(
                "{it:suits}", {"it": sorted({card.suit for card in game.deck})}
            ),
        }

    @cached_property
    def voices(self) -> Voices:
        data = _read(self.folder / "voices.toml")
        parts = data["code"], data["espeak"], data["respellings"], data["unreadable"]
        return Voices(*parts, data.get("usual", False), tuple(data.get("natural", ())))

    @property
    def larger_model(self) -> bool:
        return bool(self._data.get("larger_model"))

    @cached_property
    def word_weights(self) -> Path | None:
        return self._optional(WORD_WEIGHTS)

    @cached_property
    def sense_weights(self) -> Path | None:
        return self._optional(SENSE_WEIGHTS)

    def _optional(self, name: str) -> Path | None:
        return file if (file := self.folder / name).exists() else None

    def ways(self, intent: Intent, section: str = "phrases") -> list[str]:
        return list(self._ways(intent, section))

    def _expand_ways(self, intent: Intent, section: str) -> list[str]:
        if isinstance(intent, ChooseLanguage):
            return names()[intent.code] if section == "phrases" else []
        patterns = self._data.get(section, {})
        pattern = patterns.get(intent.name) or patterns.get(row_for(intent).name)
        return expand(self.wording.fill(pattern, asdict(intent))) if pattern else []

    def typed(self, text: str, context: Context, players: Sequence[Player] = ()) -> Intent | None:
        if context == Context.WHO and (chosen := self._player(text, players)):
            return chosen
        found, exact = self._typing(context).match(letters(text)), self.exact(text, context, players)
        # "Nono" is a name, though it spells "no" twice.
        a_name = isinstance(exact, GiveName) and len(text.split()) == 1
        return found[0] if found and not (a_name and letters(found[1]) != letters(text)) else exact

    def _player(self, written: str, players: Sequence[Player], asked: bool = True) -> ChoosePlayer | None:
        names = self.reader.names
        ways = [written, names.answered(written)] if asked else [names.offered(written)]
        alike = next(
            filter(None, (called(way, players) for way in [names.after_i_am(written), *ways] if way)), []
        )
        return ChoosePlayer(alike[0].number) if len(alike) == 1 else None

    def exact(self, written: str, context: Context, players: Sequence[Player] = ()) -> Intent | None:
        """The commands that hold a number, a name or another command, and so cannot be listed as phrases."""
        text, who = self.reader.tidy(written), context == Context.WHO
        given = self.reader.names.answered(written) if who or context == Context.NAME else None
        only_manners = all(word in self._data["not_names"] for word in text.split())
        name = None if given is None or (only_manners and (text or who)) else GiveName(given)
        if context == Context.NAME:
            return name
        if chosen := self._player(written, players, asked=who):
            return chosen
        if (number := self.reader.player(text, asked=who)) is not None:
            return ChoosePlayer(number)
        if named := self.reader.word_to_learn(text):
            intent = self._typing(Context.HOUR).command(letters(named))
            return LearnWord(intent) if intent and intent in TEACHABLE else None
        return (
            self.reader.exact(text)
            or name
            or (self._first.exact(written, Context.PLAY if who else context) if self._first else None)
        )

    def stranger(self, written: str, players: Sequence[Player]) -> GiveName | None:
        """Unasked, "I'm hungry" is no name, so it must look like one or be nearly a player's."""
        name = self.reader.names.offered(written)
        if name and (self.reader.names.is_unmistakable(written) or nearest(name, players, NEARLY)):
            return GiveName(name)
        return None

    def key(self, key: str, on_page: bool = False) -> Intent | None:
        """The page knows where a key lies, and has already found its digit."""
        return self.keyboard.intent(key if on_page else self.keyboard.printed_on(key, self.code))

    def _spellings(self, phrase: str) -> list[str]:
        known = self._data["spellings"]
        return [
            " ".join(words) for words in product(*([word, *known.get(word, ())] for word in phrase.split()))
        ]

    def _made(self, context: Context, ways: dict[Intent, list[str]], **more: Any) -> Grammar:
        if context in row_for(ChooseLanguage(self.code)).spoken:
            ways |= {each: [*self.ways(each), each.name] for each in map(ChooseLanguage, names())}
        before, after = ([*map(letters, self._data[side])] for side in ("before", "after"))
        return Grammar(context, ways, before, after, self._spellings, **more)

    def _ways_in(self, context: Context, intent: Intent) -> list[str]:
        section = "at_a_question" if context in AT_A_QUESTION else f"at_{context}"
        return self.ways(intent, section) or self.ways(intent)

    def _grammar(self, context: Context) -> Grammar:
        ways = {
            intent: self._ways_in(context, intent)
            for intent, row in ROWS.items()
            if context in row.spoken or (context == Context.TRYING and intent in TEACHABLE)
        }
        near = {letters(word): BY_NAME[name] for name, words in self._data["near"].items() for word in words}
        return self._made(
            context,
            ways,
            examples=expand(self._data["examples"].get(context) or self._data["examples"][Context.OFFER]),
            vocabulary=self._data["vocabulary"],
            rare=self._data["rare"],
            asked_about=self._data["asked_about"],
            favoured=frozenset(BY_NAME[name] for name in self._data["favoured"]),
            near={word: intent for word, intent in near.items() if intent in ways},
            larger_model=self.larger_model,
            judgement=self._optional("judgement.json"),
            spotter=self._optional("spotter.npz"),
            code=self._data["whisper"],
        )

    def _label(self, intent: Intent) -> list[str]:
        """What its button says, if that is not its phrase."""
        return [label] if (label := self.wording.find(f"label.{intent.name}")) else []

    def _typing_grammar(self, context: Context) -> Grammar:
        """A keyboard is not misheard, so every command can be typed, by its name too. Answers come last."""
        answers = [intent for intent, row in ROWS.items() if row.only_answers and row.name != "don't know"]
        usual = [intent for intent, row in ROWS.items() if not row.only_answers or row.name == "don't know"]
        if context in ANSWERING:  # any answer is understood there, and the expected sort wins
            answers.sort(key=lambda intent: context in ROWS[intent].spoken)
        else:
            answers = []
        ways = {
            each: [each.name, *self.ways(each), *self.ways(each, "typed"), *self._label(each)]
            for each in (*usual, *answers)
        }
        if context == Context.NAME:  # almost any word may be a name
            return self.grammar(context)
        return self._made(context, ways)
