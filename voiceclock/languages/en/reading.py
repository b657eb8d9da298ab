"""Reads the hours, cards, numbers and names in a phrase exactly. Likeness never decides these."""

import re
import unicodedata

from ...dialogue.intents import (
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
from ...game.cards import MIDDLE, PILES, Card
from ...player.facts import Fact, Topic, time_of
from .names import NUMBERS, RANKS, SUIT_NAMES, ranks_name

_HOURS = {NUMBERS[hour]: hour for hour in PILES} | dict.fromkeys(("middle", "centre", "center"), MIDDLE)
_PLACES = {"top": 12, "bottom": 6, "noon": 12, "midnight": 12}
_FAMILIES = {ranks_name(rank): rank for rank in PILES}
_RANKS = {name: rank for rank, name in RANKS.items()} | {"knave": 11}
_SUITS = {way: suit for suit, name in SUIT_NAMES.items() for way in (name, name[:-1], f"{name[:-1]}'s")}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_TEENS = ("fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_VALUES = {word: value for value, word in enumerate((*NUMBERS, *_TEENS)) if value}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS, 2)}
_NOT_A_NUMBER = re.compile(
    r"\b(this|that|which|next|another|last|other|red|black|middle|\w+s|clock|top) one\b"
)
_CORRECTION = re.compile(r".*\b(no|i mean|actually|sorry|wait)\b(?=.)")
_POLITE = r"(?:(?:please|okay|ok|um|can you|could you) )*"
_SPEED = re.compile(
    rf"{_POLITE}(?:(?:set|change|make|put) )?(?:the |your )?(?:speed|rate) (?:to |at |of )?(.+?)(?: please)?"
    rf"|{_POLITE}(?:(?:speak|talk|go) at )?(.+?) words (?:a|per) minute(?: please)?"
)
_DEAL = re.compile(rf"{_POLITE}(?:play |start )?(short )?(?:deal|game) (?:number )?(.+?)(?: please)?")
_CHOOSE = r"(?:use|try|(?:switch|change)(?: (?:the |your )?voice)? to|i want|i'd like)"
_VOICE = re.compile(
    rf"{_POLITE}(?:{_CHOOSE} (?:the )?)?voice (?:called |of |named )?(.+?)(?: please)?"
    rf"|{_POLITE}(?:switch|change) (?:the |your )?voice to (.+?)(?: please)?"
    rf"|{_POLITE}(?:{_CHOOSE} )?(?:the )?(\w+)'s voice(?: please)?"
    rf"|{_POLITE}{_CHOOSE} (?:the )?(?!a |an )(\w+) voice(?: please)?"
)
_NOT_A_NAME = {
    "another",
    "your",
    "next",
    "other",
    "that",
    "this",
    "different",
    "new",
    "up",
    "down",
    "off",
    "on",
}
_NOT_A_NAME |= {"commands", "louder", "quieter", "faster", "slower", "please", "change", "settings"}


def tidy(text: str) -> str:
    """Lower case with no punctuation, and with small numbers as words."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    text = re.sub(r"(?<=\d)[:.]00\b", " o'clock", text)
    words = (word.strip("'") for word in re.findall(r"[\w']+", text))
    return " ".join(
        NUMBERS[int(word)] if re.fullmatch("1[0-3]|[1-9]", word) else word for word in words if word
    )


def number(words: str) -> int | None:
    """Such as "250", "two hundred and fifty" or "two fifty"."""
    if re.fullmatch(r"\d{1,6}", words):
        return int(words)
    total = part = 0
    for word in words.replace("a hundred", "one hundred").replace(" and ", " ").split():
        if word == "thousand":
            total, part = 1000 * part, 0
        elif word == "hundred":
            part *= 100
        elif word not in _VALUES:
            return None
        else:
            part = (100 * part if 0 < part % 100 < 20 and _VALUES[word] >= 10 else part) + _VALUES[word]
    return total + part or None


def _deal_number(words: str) -> int | None:
    """Also digit by digit, as in "four oh two one", and with the groups that a comma leaves."""
    joined = re.sub(
        rf"\b({'|'.join(_TENS)}) ({'|'.join(NUMBERS[1:10])})\b", lambda pair: str(number(pair[0])), words
    )
    digits = "".join(str(_VALUES.get(word, 0 if word in ("oh", "zero") else word)) for word in joined.split())
    if re.fullmatch("[0-9]{1,20}", digits):
        return int(digits) if int(digits) <= 2**64 else None
    return number(words)


def name_in(written: str) -> str | None:
    found = re.fullmatch(
        r"\s*(?:i['’]?m|i am|it['’]?s|this is|my name is|call me|switch to)\s+(.+?)[\s.!]*", written, re.I
    )
    return found[1] if found else None


def exact(text: str) -> Intent | None:
    if (found := _DEAL.fullmatch(text)) and (deal := _deal_number(found[2])) is not None:
        return PlayDeal(deal, short=bool(found[1]))
    if (found := _SPEED.fullmatch(text)) and (rate := number(found[1] or found[2])) is not None:
        return SetSpeed(rate)
    if found := _VOICE.fullmatch(text):
        name = next(filter(None, found.groups()))
        return ChooseVoice(name) if name not in _NOT_A_NAME and len(name.split()) <= 3 else None
    return None


def word_to_learn(text: str) -> str | None:
    found = re.fullmatch(rf"{_POLITE}learn (?:my |a |the )?(?:own )?word (?:for )?(.+?)(?: please)?", text)
    return found[1] if found else None


def _only(text: str, meanings: dict[str, int] | dict[str, str]) -> int | str | None:
    """What the words name, unless they name two such things."""
    found = {meanings[word] for word in re.sub(r"\bnot (\w+ )??\w+$", "", text).split() if word in meanings}
    return found.pop() if len(found) == 1 else None


def _hour(text: str) -> int | None:
    if any(word.isdecimal() or _VALUES.get(word, 0) > MIDDLE for word in text.split()):
        return None
    without_card = re.sub(rf"\w+ of ({'|'.join(_SUITS)})\b", "", text)
    hour = _only(_NOT_A_NUMBER.sub(r"\1", without_card), _HOURS | _FAMILIES | _PLACES)
    return int(hour) if hour else None


def fill(family: str, text: str) -> Intent | None:
    """The command of that row of the table that these words name."""
    text = _CORRECTION.sub("", text)
    rank, suit = _only(text, _RANKS), _only(text, _SUITS)
    card = Card(int(rank), str(suit)) if rank and suit else None
    match family:
        case "pile N" if hour := _hour(text):
            return ReadPile(hour)
        case "hour N" if hour := _hour(text):
            return NameFact(Fact(Topic.HOUR, hour))
        case "number N" if (count := _hour(text)) and count < MIDDLE:
            return NameFact(Fact(Topic.NUMBER, count))
        case "time T" if (hour := _hour(re.sub(r"\b(thirty|30)\b", "", text))) and hour < MIDDLE:
            return NameFact(time_of(hour, bool(re.search(r"\b(half|thirty|30)\b", text))))
        case "colour C" if colour := _only(text, {"red": "red", "black": "black"}):
            return NameFact(Fact(Topic.COLOUR, colour))
        case "side S" if side := _only(text, {side: side for side in ("top", "bottom", "left", "right")}):
            return NameFact(Fact(Topic.SIDE, side))
        case "where CARD" if card:
            return Locate(card)
        case "card CARD" if card:
            return NameCard(card)
        case "card CARD" if part := rank or suit:
            return NameFact(Fact(Topic.RANK if rank else Topic.SUIT, part))
        case "define TERM" if not card:
            terms = [term for term in Term if re.search(rf"\b{term}s?\b", text)]
            return Define(max(terms, key=len)) if terms else None
    return None
