"""The English names of numbers, cards and piles."""

from collections.abc import Sequence

from ...game.cards import MIDDLE, PILES, Card
from ...player.facts import Fact, Topic
from ..wording import Functions

NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)
RANKS = {rank: NUMBERS[rank] for rank in PILES} | {1: "ace", 11: "jack", 12: "queen", 13: "king"}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth"}
SKILLS = {
    "colours": "the colours of the suits",
    "order": "the order of the numbers",
    "sides": "the sides of the clock",
    "sounds": "the sounds of the suits",
    "oclock": "times that are o'clock",
    "half": "times that are half past",
}
PLACES = {
    1: "just past the top, on the right",
    2: "high up on the right",
    3: "on the right, half way down",
    4: "low down on the right",
    5: "near the bottom, on the right",
    6: "at the very bottom",
    7: "near the bottom, on the left",
    8: "low down on the left",
    9: "on the left, half way up",
    10: "high up on the left",
    11: "near the top, on the left",
    12: "at the very top",
}


def card_name(card: Card) -> str:
    return f"{RANKS[card.rank]} of {SUIT_NAMES[card.suit]}"


def pile_name(pile: int) -> str:
    return "the middle" if pile == MIDDLE else f"{NUMBERS[pile]} o'clock"


def at_pile(pile: int) -> str:
    return f"{'in' if pile == MIDDLE else 'at'} {pile_name(pile)}"


def ranks_name(rank: int) -> str:
    return "sixes" if rank == 6 else f"{RANKS[rank]}s"


def number_name(number: int) -> str:
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def how_many(number: int) -> str:
    return number_name(number) if number else "none"


def counted(number: int, thing: str) -> str:
    return f"{number_name(number)} {thing}{'' if number == 1 else 's'}"


def listed(things: Sequence[str]) -> str:
    return f"{', '.join(things[:-1])} and {things[-1]}" if len(things) > 1 else "".join(things)


def hours_name(hours: Sequence[int]) -> str:
    return f"{listed([NUMBERS[hour] for hour in hours])} o'clock"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def time_name(time: str) -> str:
    hour, minutes = map(int, time.split(":"))
    return f"half past {NUMBERS[hour]}" if minutes else pile_name(hour)


def _time_ways(time: str) -> str:
    hour, minutes = map(int, time.split(":"))
    return (
        f"({time_name(time)}|{NUMBERS[hour]} thirty|half {NUMBERS[hour]})"
        if minutes
        else f"{NUMBERS[hour]} (o'clock|)"
    )


def fact_name(fact: Fact) -> str:
    if fact.topic == Topic.SKILL:
        return SKILLS[str(fact.value)]
    if fact.topic == Topic.SUIT:
        return SUIT_NAMES[str(fact.value)]
    return pile_name(int(fact.value)) if fact.topic == Topic.HOUR else RANKS[int(fact.value)]


def _labelled(fact: Fact) -> str:
    named_apart = fact.topic == Topic.HOUR and RANKS[int(fact.value)] != NUMBERS[int(fact.value)]
    return f"{fact_name(fact)} ({ranks_name(int(fact.value))})" if named_apart else fact_name(fact)


FORMS: Functions = {
    "card": card_name,
    "pile": pile_name,
    "at_pile": at_pile,
    "number": number_name,
    "ordinal": ORDINALS.__getitem__,
    "place": PLACES.__getitem__,
    "rank": RANKS.__getitem__,
    "suits": SUIT_NAMES.__getitem__,
    "suit": lambda suit: SUIT_NAMES[suit][:-1],
    "suits_in": lambda game: listed(sorted({SUIT_NAMES[card.suit] for card in game.deck})),
    "seconds": lambda seconds: {0: "no gap", 1: "one second"}.get(seconds, f"{seconds:g} seconds"),
    "time": time_name,
    "time_ways": _time_ways,
    "dongs": lambda strikes: " ".join(["Dong."] * strikes),
    "cards": lambda number: counted(number, "card"),
    "labelled": _labelled,
}
