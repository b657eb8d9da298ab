"""Reads the hours, cards and numbers in free words exactly. Likeness never decides these."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ..dialogue.intents import (
    AskHome,
    ChooseVoice,
    Correction,
    Define,
    GiveAge,
    Intent,
    Locate,
    NameCard,
    NameFact,
    PlayDeal,
    ReadPile,
    SetSpeed,
    SetVolume,
)
from ..game.cards import MIDDLE, PILES, SUITS, Card
from ..game.deals import LAST_DEAL
from ..player.facts import Fact, Topic
from .amounts import Amounts
from .cards import Cards
from .clock import Clock
from .grammar import plain
from .introductions import Introductions
from .mending import Mendings
from .mentions import Mentions
from .wording import Words

SYMBOLS = dict(zip("♣♦♥♠♧♢♡♤", SUITS * 2, strict=True))
_CODE = r"(10|[2-9atjqk])([cdhs])"
_IN_THOUSANDS = r"(?<![\d.,:])[1-9]\d{0,2}([ ,.'])\d{3}(?:\1\d{3})*(?!\d)"


class Reader:
    def __init__(self, rules: Mapping[str, Any], say: Words) -> None:
        """`rules` is a language's reading.toml."""
        self.rules, self._say = rules, say
        self.mentions = Mentions(rules, say)
        self._cards, self._clock = Cards(self.mentions), Clock(self.mentions)
        self._amounts, self._mendings = Amounts(self.mentions), Mendings(self.mentions)

    @cached_property
    def _small(self) -> dict[str, str]:
        return {str(number): word for word, number in self.mentions.named(PILES, "number").items()}

    def tidy(self, text: str) -> str:
        """Lower case with no accents or punctuation, and with small numbers as words."""
        rules, text = self.rules, plain(text).replace("\xad", "")
        if re.fullmatch(rf"\s*mend(?:\s+{_CODE}){{2}}\W*", text):  # Elsewhere "4h" is a time.
            text = re.sub(rf"\b{_CODE}\b", lambda code: code[1] + "♣♦♥♠"["cdhs".index(code[2])], text)
        text = re.sub(rf"(?:\b([a-z]|\d+)|\b([jqk]) )?([{''.join(SYMBOLS)}])", self._spell_card, text)
        if re.search(r"\d", text):
            text = re.sub(_IN_THOUSANDS, lambda found: found[0].replace(found[1], ""), text)
            text = re.sub(
                r"\b0?(\d\d?)(?:[:.]00| ?h(?: ?00)?(?! ?\d))\b", rf"\1 {rules['on_the_hour']}", text
            )
            text = re.sub(r"\b0?(\d\d?)(?::| ?h ?)(?=\d\d)", r"\1 ", text)
            text = re.sub(r"(?<=\d)[.,](?=\d)", f" {rules['point']} ", text)
            text = re.sub(r"(?<!\S)[-−](?=\d)", f"{rules['minus']} ", text)
            text = re.sub(r"(?<=\d)(?=[ap]\.?m\b)", " ", text).replace("%", f" {rules['percent']}")
        for written, usual in rules["written"].items():
            text = re.sub(written, usual, text)
        words = [word for each in re.findall(r"[\w']+", text) if (word := each.strip("'"))]
        return " ".join(self._small.get(word, word) for word in words)

    def _spell_card(self, found: re.Match[str]) -> str:
        """Such as "Q♠"."""
        sign, suit = found[1] or found[2] or "", SYMBOLS[found[3]]
        if rank := self.rules["initials"].get(sign):
            sign = self._say("rank", which=rank, it=rank)
        return plain(f" {sign} {self.rules['of'] if sign else ''} {self._say('suits', which=suit, it=suit)} ")

    @cached_property
    def _masks(self) -> dict[str, str]:
        known = self.mentions
        masks = dict.fromkeys(known.numerals.words - known.numerals.ones, "#n")
        masks |= {
            word: "#n" if 2 <= rank <= 10 else "#r" for word, rank in known.ranks.items() if rank != MIDDLE
        }
        return masks | dict.fromkeys(known.suits, "#s")

    def masked(self, text: str) -> str:
        """Tidy words with #n for each number but one, #r for an ace, jack or queen, and #s for a suit."""
        # Capitals keep a word that only looks like a value from being masked.
        words = self.mentions.rule("no_value").sub(lambda found: found[0].upper(), text).split()
        return " ".join(
            "#n" if word[0].isdecimal() else self._masks.get(word, word) for word in words
        ).lower()

    def number(self, text: str) -> int | None:
        """Such as "4021", "four thousand and twenty-one", "forty twenty-one" or "four oh two one"."""
        value = self._amounts.alone(text)
        return value if value is not None and value <= LAST_DEAL else None

    def counted_to(self, text: str) -> int | None:
        """Of words that count aloud from one, and do nothing else."""
        first, *rest = text.split()
        from_one = first in {self._small["1"], *self.mentions.numerals.ones}
        in_order = rest == [self._small.get(str(each + 2)) for each in range(len(rest))]
        return len(rest) + 1 if rest and from_one and in_order else None

    def _match(self, rule: str, text: str) -> str | None:
        """What the first of that rule's patterns to fit has in its brackets."""
        for pattern in self.rules[rule]:
            if found := re.fullmatch(f"(?:{self.rules['before']})*{pattern}(?:{self.rules['after']})?", text):
                return found[1]
        return None

    @cached_property
    def names(self) -> Introductions:
        return Introductions(self.rules["names"], self.mentions.numerals)

    def word_to_learn(self, text: str) -> str | None:
        return self._match("word_to_learn", text)

    def player(self, text: str, asked: bool) -> int | None:
        words = self._match("number" if asked else "player", text)
        return self.number(words) if words else None

    def is_no_deal(self, text: str) -> bool:
        """Whether it asks for a deal by a number that none has."""
        words = self._match("deal", text) or self._match("short_deal", text)
        return bool(words and self.number(words) is None and self._amounts.is_all_numbers(words))

    def exact(self, text: str) -> Intent | None:
        for rule in ("deal", "short_deal"):
            if (words := self._match(rule, text)) and (deal := self.number(words)) is not None:
                return PlayDeal(deal, short=rule == "short_deal")
        if mend := self._mendings.exact(text):
            return mend
        whole = (self._match("speed", text) or "").partition(self.rules["point"])[0]
        if whole and (rate := self.number(whole)) is not None:
            return SetSpeed(rate)
        if (words := self._match("volume", text)) and (level := self.number(words)) is not None:
            return SetVolume(level) if level == self._amounts.level(words) else None
        name = self._match("voice", text)
        return (
            ChooseVoice(name)
            if name and name not in self.rules["not_voices"] and len(name.split()) <= 3
            else None
        )

    def fill(self, family: str, text: str) -> Intent | None:
        """The command of that row of the table, if these tidy words give it one value and no other."""
        if re.search(r"\d{41}", text):  # No value is so long, and Python refuses to read the longest.
            return None
        return self._card(family, text) or self._place(family, text) or self._amount(family, text)

    def _card(self, family: str, text: str) -> Intent | None:
        match family:
            case "where CARD" if card := self._cards.sought(text):
                return Locate(card)
            case "correction CARD" if card := self._cards.corrected(text):
                return Correction(card)
            case "mend CARD CARD":
                return self._mendings.free(text)
            case "home N" if rank := self._cards.parts(text)[0]:
                return AskHome(rank)
            case "home N" if not self._cards.names_a_rank(text) and (hour := self._clock.hour(text)):
                return AskHome(hour)  # The reply says where on the table that is.
            case "card CARD":
                rank, suit = self._cards.parts(text)
                if rank and suit:
                    return NameCard(Card(rank, suit))
                part = rank or suit
                return NameFact(Fact(Topic.RANK if rank else Topic.SUIT, part)) if part else None
            case "colour C" if colour := self._cards.colour(text):
                return NameFact(Fact(Topic.COLOUR, colour))
            case "define TERM" if term := self._cards.term(text):
                return Define(term)
        return None

    def _place(self, family: str, text: str) -> Intent | None:
        match family:
            case "pile N" if pile := self._clock.pile(text):
                return ReadPile(pile)
            case "hour N" if hour := self._clock.hour(text):
                return NameFact(Fact(Topic.HOUR, hour))
            case "time T" if time := self._clock.time(text):
                return NameFact(time)
            case "side S" if side := self._clock.side(text):
                return NameFact(Fact(Topic.SIDE, side))
        return None

    def _amount(self, family: str, text: str) -> Intent | None:
        match family:
            case "number N" if (count := self._amounts.count(text)) is not None and count <= MIDDLE:
                return NameFact(Fact(Topic.NUMBER, count))
            case "age N" if years := self._amounts.age(text):
                return GiveAge(years)
            case "volume N" if (level := self._amounts.level(text)) is not None:
                return SetVolume(level)
            case "speed N" if (rate := self._amounts.long(text)) is not None:
                return SetSpeed(rate)
            case "deal N" if (deal := self._amounts.long(text)) is not None and deal <= LAST_DEAL:
                return PlayDeal(deal, short=bool(self.mentions.rule("short").search(text)))
        return None
