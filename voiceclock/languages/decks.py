"""Reads a deck as people type, list or tabulate one: by codes, symbols, or any language's names."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ..game.cards import RANK_CODES, RED_SUITS, SUITS, Card, Deck, ordered_deck
from .grammar import plain
from .language import Language
from .reading import SYMBOLS

MOST_NAMED, MOST_QUOTED = 4, 20
LONGEST_HEADING = 1000
COURT = (11, 12, 13)
SIGNS = SYMBOLS | {"❤": "H"}
# Unicode has a row for each suit, with a knight between the jack and the queen.
ROWS = dict(zip("SHDC", range(0x1F0A0, 0x1F0E0, 16), strict=True))
KNIGHT = 12
KNIGHTS = {chr(row + KNIGHT) for row in ROWS.values()}
PICTURES = {chr(ROWS[card.suit] + card.rank + (card.rank >= KNIGHT)): card for card in ordered_deck()}
LOST = "\ufffd\0"  # These stand where the file was not text that could be read.

# Whatever is no part of a card divides cards, so every bullet, quotation mark and separator does.
_MEANT = rf"\w{''.join(SIGNS)}\U0001f0a0-\U0001f0ff{LOST}"
_GAP, _EDGE = f"[^{_MEANT}]*+", r"(?:(?<!\w)|(?!\w))"
_PLACE = rf"(?P<place>\d{{1,6}})(?:\.0+|st|nd|rd|th|er|re|[aeo])?{_EDGE}"
_STRAY = re.compile(f"[{_MEANT}](?:.*[{_MEANT}])?")


class BadDeck(ValueError):
    """Its text says what is wrong, in the player's language."""


class Reading(NamedTuple):
    """What one layout makes of a text."""

    cards: list[re.Match[str]]
    strays: list[re.Match[str]]

    @property
    def unread(self) -> int:
        return sum(len(stray[0]) for stray in self.strays)


class Names:
    """The words for ranks and suits, and the layouts that they come in."""

    def __init__(self, language: Language) -> None:
        self.ranks = {code.lower(): rank for rank, code in enumerate(RANK_CODES, 1)} | {"10": 10}
        self.suits = SIGNS | {suit.lower(): suit for suit in SUITS}
        initials = {plain(language.words("rank", which=rank, it=rank))[0]: rank for rank in COURT}
        if len(initials) == len(COURT):  # French cards bear V, D and R.
            self.ranks = initials | self.ranks
        joining = []
        others = sorted(file.parent.name for file in language.folder.parent.glob("*/reading.toml"))
        for each in (*map(language.called, others), language):
            mentions = each.reader.mentions
            self.ranks |= mentions.ranks
            self.suits |= mentions.suits
            joining.append(mentions.rules["of"])
        rank, suit = f"(?P<rank>{_any_of(self.ranks)})", f"(?P<suit>{_any_of(self.suits)})"
        orders = (f"{rank}{_GAP}(?:(?:{'|'.join(joining)})\\b{_GAP})?{suit}", f"{suit}{_GAP}{rank}")
        cards = [f"(?:(?P<picture>{_any_of(PICTURES)})|{order}){_EDGE}" for order in orders]
        self._cards = [re.compile(_EDGE + card) for card in cards]
        self.layouts = [
            re.compile(_EDGE + layout)
            for card in cards
            for layout in (card, f"(?:[a-z]+ )??{_PLACE}{_GAP}{card}", f"{card}{_GAP}{_PLACE}")
        ]

    def card(self, found: re.Match[str]) -> Card:
        return PICTURES.get(found["picture"]) or Card(self.ranks[found["rank"]], self.suits[found["suit"]])

    def starts(self, text: str) -> Iterator[int]:
        """Where titles and headers may end. A line that begins as a card does is kept, to be named if bad."""
        for line in re.finditer(r".+", text[:LONGEST_HEADING]):
            cards = {card[0] for order in self._cards for card in order.finditer(line[0])}
            word = next(iter(re.findall(r"[a-z]{3,}", line[0])), "")
            begun = word in self.ranks or word in self.suits or KNIGHTS & set(line[0])
            if cards or begun:
                yield line.start()
            if begun or cards - {"as"}:  # In a title, that is a word and not the ace of spades.
                return
        yield 0


def read_deck(text: str, short: bool, language: Language) -> Deck:
    """One layout must explain the whole file, so that a list's number is never taken for a rank."""
    say, names = language.words, Names(language)
    bare = plain(re.sub(r"#.*", "", "\n".join(text.splitlines()))).replace("_", " ")
    starts = list(names.starts(bare))[-2:]
    readings = (_read(layout, bare, start) for start in starts for layout in names.layouts)
    reading = min(readings, key=lambda each: each.unread)
    if reading.strays:
        raise BadDeck(_stray(reading.strays[0], language))
    if not reading.cards:
        raise BadDeck(say("deck.only_comments" if "#" in text else "deck.empty"))
    cards = tuple(map(names.card, reading.cards))
    _check_whole(cards, short, language)
    _check_order(reading.cards, language)
    return cards


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


def _read(layout: re.Pattern[str], text: str, start: int) -> Reading:
    cards = list(layout.finditer(text, start))
    edges = [start, *(edge for card in cards for edge in card.span()), len(text)]
    between = zip(edges[::2], edges[1::2], strict=True)
    return Reading(cards, [stray for span in between for stray in _STRAY.finditer(text, *span)])


def _line(found: re.Match[str], group: int | str = 0) -> int:
    return found.string.count("\n", 0, found.start(group)) + 1


def _stray(stray: re.Match[str], language: Language) -> str:
    words = stray[0]
    if set(words) & set(LOST):
        fault = "deck.not_text"
    elif words[0] in KNIGHTS:
        fault = "deck.knight"
    elif stray.string.count("?") >= len(RANK_CODES):  # An old encoding puts one for each suit's symbol.
        fault = "deck.symbols_lost"
    elif re.match(r"\d+\b", words):
        fault = "deck.number"
    else:
        fault = "deck.not_a_card"
    quoted = repr(" ".join(words.split())[:MOST_QUOTED].upper())
    return language.words(fault, word=quoted, line=_line(stray))


def _check_order(cards: list[re.Match[str]], language: Language) -> None:
    """A sheet that was sorted by suit has two orders, and either could be the one that is meant."""
    numbered = [card for card in cards if "place" in card.re.groupindex]
    if len({card["place"] for card in numbered}) > 1:  # Markdown lets every item be number 1.
        for before, card in pairwise(numbered):
            if int(card["place"]) <= int(before["place"]):
                numbers = {"number": card["place"], "before": before["place"]}
                raise BadDeck(language.words("deck.out_of_order", line=_line(card, "place"), **numbers))


def _check_whole(cards: Deck, short: bool, language: Language) -> None:
    wanted = "".join({card.suit for card in cards}) if short else SUITS
    if short and sorted(suit in RED_SUITS for suit in wanted) != [False, True]:
        raise BadDeck(language.words("deck.short"))
    counts = Counter(cards)
    faults = {
        "repeated": [card for card, count in counts.items() if count > 1],
        "missing": [card for card in ordered_deck(wanted) if card not in counts],
    }
    if told := [_fault(fault, found, language) for fault, found in faults.items() if found]:
        raise BadDeck(language.wording.listed(told))


def _fault(fault: str, cards: list[Card], language: Language) -> str:
    names = [language.words("deck.card", it=card) for card in cards[:MOST_NAMED]]
    names += [language.words("deck.more", count=len(cards) - MOST_NAMED)] if cards[MOST_NAMED:] else []
    return language.words("deck", which=fault, count=len(cards), cards=names)
