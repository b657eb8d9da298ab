"""Reads the hours, cards, numbers and names in free words exactly. Likeness never decides these."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from ..dialogue.intents import (
    AskHome,
    ChooseVoice,
    Define,
    Intent,
    Locate,
    NameCard,
    NameFact,
    PlayDeal,
    ReadPile,
    SetSpeed,
    Term,
)
from ..game.cards import MIDDLE, PILES, RED_SUITS, SUITS, Card
from ..game.deals import LAST_DEAL
from ..player.facts import ANSWERS, CORNERS, EDGES, Fact, Topic, time_of
from .grammar import plain
from .wording import Words

T = TypeVar("T")


class Reader:
    def __init__(self, rules: Mapping[str, Any], say: Words) -> None:
        """`rules` is a language's reading.toml."""
        self.rules, self._say = rules, say

    def _named(self, values: Iterable[T], *forms: str) -> dict[str, T]:
        return {plain(self._say(form, which=it, it=it)): it for it in values for form in forms}

    @cached_property
    def ranks(self) -> dict[str, int]:
        return self._named(PILES, "rank") | dict(self.rules["ranks"])

    @cached_property
    def suits(self) -> dict[str, str]:
        return self._named(SUITS, "suits", "suit") | dict(self.rules["suits"])

    @cached_property
    def _hours(self) -> dict[str, int]:
        return self._named(PILES, "number", "ranks") | dict(self.rules["hours"])

    @cached_property
    def _numerals(self) -> dict[str, int]:
        numerals = self._say("numerals").split("|")
        return {" ".join(_words_of(words)): value for value, words in enumerate(numerals)}

    def tidy(self, text: str) -> str:
        """Lower case with no punctuation, and with small numbers as words."""
        text = re.sub(r"(?<=\d)[:.]00\b", f" {self.rules['on_the_hour']}", text)
        words = _words_of(re.sub(r"(?<=\d)\.(?=\d)", f" {self.rules['point']} ", text))
        small = {str(number) for number in PILES}
        return " ".join(plain(self._say("number", which=word)) if word in small else word for word in words)

    def number(self, text: str) -> int | None:
        """Such as "4021", "four thousand and twenty-one", "forty twenty-one" or "four oh two one"."""
        parts = re.split(rf"\b{self.rules['thousand']}\b", self._plain(text), maxsplit=1)
        *thousands, rest = map(self._digits, parts)
        if rest is None or None in thousands or not (rest or thousands):
            return None
        value = sum(1000 * int(each or 1) for each in thousands) + int(rest or 0)
        return value if value <= LAST_DEAL else None

    def _plain(self, text: str) -> str:
        for said, usual in self.rules["numbers"].items():
            text = re.sub(rf"\b{said}\b", usual, text)
        return text

    def _digits(self, text: str) -> str | None:
        words, digits = text.split(), ""
        while words:
            length = next((n for n in range(len(words), 0, -1) if " ".join(words[:n]) in self._numerals), 0)
            if not (length or words[0].isdecimal()):
                return None
            digits += str(self._numerals[" ".join(words[:length])]) if length else words[0]
            del words[: length or 1]
        return digits

    def _match(self, rule: str, text: str) -> str | None:
        """What the first of that rule's patterns to fit has in its brackets."""
        for pattern in self.rules[rule]:
            if found := re.fullmatch(f"(?:{self.rules['before']})*{pattern}(?:{self.rules['after']})?", text):
                return found[1]
        return None

    def name_in(self, written: str) -> str | None:
        found = re.fullmatch(rf"\s*(?:{self.rules['i_am']})\s+(.+?)[\s.!]*", written, re.I)
        return found[1] if found else None

    def word_to_learn(self, text: str) -> str | None:
        return self._match("word_to_learn", text)

    def player(self, text: str, asked: bool) -> int | None:
        return self.number(self._match("number" if asked else "player", text) or "")

    def is_no_deal(self, text: str) -> bool:
        """Whether it asks for a deal by a number that none has."""
        words = self._match("deal", text) or self._match("short_deal", text) or ""
        small = re.sub(rf"\b({self.rules['large']}|{self.rules['point']})\b", "0", words)
        return bool(words) and self.number(words) is None and self._digits(self._plain(small)) is not None

    def exact(self, text: str) -> Intent | None:
        for rule in ("deal", "short_deal"):
            if (words := self._match(rule, text)) and (deal := self.number(words)) is not None:
                return PlayDeal(deal, short=rule == "short_deal")
        whole = (self._match("speed", text) or "").partition(self.rules["point"])[0]
        if (rate := self.number(whole)) is not None:
            return SetSpeed(rate)
        name = self._match("voice", text)
        return (
            ChooseVoice(name)
            if name and name not in self.rules["not_voices"] and len(name.split()) <= 3
            else None
        )

    def _only(self, text: str, meanings: Mapping[str, T]) -> T | None:
        """What the words name, unless they name two such things."""
        found = {meanings[word] for word in text.split() if word in meanings}
        return found.pop() if len(found) == 1 else None

    def _accounted_for(self, text: str, *names: Iterable[str]) -> bool:
        """So "nearly one" and "quarter to one" are not one o'clock."""
        return set(text.split()) <= set(self.rules["fillers"].split()).union(*names)

    def _hour(self, text: str, whole: bool = True) -> int | None:
        if any(word.isdecimal() or self._numerals.get(word, 0) > MIDDLE for word in text.split()):
            return None
        text = re.sub(rf"\w+ {self.rules['of']} ({'|'.join(self.suits)})\b", "", text)
        text = re.sub(self.rules["not_a_number"], r"\1", text)
        known = not whole or self._accounted_for(text, self._hours, self.ranks, self.suits)
        return self._only(text, self._hours) if known else None

    def _values(self, topic: Topic, form: str) -> dict[str, int | str]:
        return self._named([fact.value for fact in ANSWERS if fact.topic == topic], form)

    def _colour(self, text: str) -> Intent | None:
        value = self._only(text, values := self._values(Topic.COLOUR, "hue"))
        known = self._accounted_for(text, values, self.ranks, self.suits)
        return NameFact(Fact(Topic.COLOUR, value)) if value and known else None

    def _side(self, text: str) -> Intent | None:
        for words, edge in self.rules["sides"].items():
            text = re.sub(rf"\b({words})\b", edge, text)
        values = self._values(Topic.SIDE, "edge")
        named = {str(values[word]) for word in text.split() if word in values}
        sides = [side for side in EDGES + CORNERS if set(side.split()) == named]
        known = self._accounted_for(text, values, self.ranks, self.suits)
        return NameFact(Fact(Topic.SIDE, sides[0])) if sides and known else None

    def _time(self, text: str) -> Intent | None:
        """`minutes` gives patterns, and how far each puts the time from the hour that is named."""
        rules = [rule for rule in self.rules["minutes"] if re.search(rule, text)]
        hour = self._hour(re.sub(rules[0], "", text) if rules else text)
        later, minutes = divmod(self.rules["minutes"][rules[0]] if rules else 0, 60)
        return NameFact(time_of(hour + later, minutes)) if hour and hour < MIDDLE else None

    def _card(self, text: str) -> Intent | None:
        colours = self._values(Topic.COLOUR, "hue")
        rank, suit, colour = (self._only(text, each) for each in (self.ranks, self.suits, colours))
        if not self._accounted_for(text, self.ranks, self.suits, colours):
            return None
        if suit and colour and (colour == "red") != (str(suit) in RED_SUITS):
            return None
        if rank and suit:
            return NameCard(Card(int(rank), str(suit)))
        return NameFact(Fact(Topic.RANK if rank else Topic.SUIT, part)) if (part := rank or suit) else None

    def fill(self, family: str, text: str) -> Intent | None:
        """The command of that row of the table that these words name."""
        text = re.sub(self.rules["ruled_out"], "", text)
        rank, suit = self._only(text, self.ranks), self._only(text, self.suits)
        match family:
            case "pile N" if hour := self._hour(text, whole=False):
                return ReadPile(hour)
            case "hour N" if hour := self._hour(text):
                return NameFact(Fact(Topic.HOUR, hour))
            case "number N" if (count := self._hour(text)) and count < MIDDLE:
                return NameFact(Fact(Topic.NUMBER, count))
            case "time T":
                return self._time(text)
            case "colour C":
                return self._colour(text)
            case "side S":
                return self._side(text)
            case "where CARD" if rank and suit:
                return Locate(Card(rank, suit))
            case "home N" if rank:
                return AskHome(rank)
            case "card CARD":
                return self._card(text)
            case "define TERM" if not (rank and suit):
                terms = self._named(Term, "term")
                named = [name for name in terms if re.search(rf"\b{name}{self.rules['plural']}\b", text)]
                return Define(terms[max(named, key=len)]) if named else None
        return None


def _words_of(text: str) -> list[str]:
    return [word for each in re.findall(r"[\w']+", plain(text)) if (word := each.strip("'"))]
