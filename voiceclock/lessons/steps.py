"""Which step of the lessons a child is on. Their age is a first guess, and their answers correct it."""

from dataclasses import replace

from ..player.facts import (
    COLOURS,
    HALF_PAST,
    MEMORY,
    NAMES,
    OCLOCK,
    ORDER,
    QUARTERS,
    SIDES,
    Topic,
)
from ..player.records import Records
from .ladder import LADDER
from .question import PICTURE_RANKS, Asking, By, Kind, facts

TOP = max(kind.step for kind in LADDER)
THE_TIME = min(kind.step for kind in LADDER if kind.asking == Asking.TIME)
# What each step sets out to teach.
GOALS = (
    (*NAMES, COLOURS),
    facts(Topic.HOUR, PICTURE_RANKS),
    (SIDES, ORDER),
    (OCLOCK, HALF_PAST),
    (QUARTERS, MEMORY),
)
FIRST_AGE = 4
PLACING, SHORT_RUN = 12, 3  # so many answers at the start, in which so short a run moves the child
LONG_RUN, TO_CLIMB = 30, 25
SLUMP, TO_STAY = 12, 4
NAMES_TO_LEAVE = (0, 5, 10, 10, 10)  # each step, so that the clock never crowds them out


def step_of(records: Records) -> int:
    return min(max(records.step or 0, 0), TOP)


def for_age(age: int) -> int:
    return min(max(age - FIRST_AGE, 0), TOP - 1)


def at_step(records: Records, step: int, placed: bool) -> Records:
    return replace(records, step=step, recent=(), placed=placed)


def has_met(records: Records, kind: Kind) -> bool:
    return records.score(kind.progress).asked > 0


def knows_enough_names(records: Records) -> bool:
    return sum(map(records.knows, NAMES)) >= NAMES_TO_LEAVE[step_of(records)]


def is_being_placed(records: Records) -> bool:
    return not records.placed and records.answers <= PLACING


def _has_seen(records: Records, step: int) -> bool:
    """Some kinds need sounds, words or taps, so a child may never be asked those."""
    return all(
        has_met(records, kind)
        for kind in LADDER
        if kind.step == step and kind.suits_those_by == By.EITHER and not kind.needs_sound
    )


def after(records: Records, kind: Kind, right: bool) -> Records:
    """With one more first try, and the move that it may earn."""
    step, placing = step_of(records), is_being_placed(records)
    # An easier question cannot show that a child is ready for more. A miss can show that their age misled us,
    # though not about the time, which a child may tell without ever having seen a card.
    if kind.step != step and (right or not placing or step >= THE_TIME):
        return records
    recent = (*records.recent, right)[-LONG_RUN:]
    if placing:
        up, down = sum(recent[-SHORT_RUN:]) == SHORT_RUN, recent[-SHORT_RUN:].count(False) >= 2
        # A short run leads to the time only for a child who began there.
        up &= step + 1 < THE_TIME or any(has_met(records, each) for each in LADDER if each.step > step)
    else:
        up, down = sum(recent) >= TO_CLIMB, len(recent) >= SLUMP and sum(recent[-SLUMP:]) < TO_STAY
        up &= knows_enough_names(records)
    up &= right and _has_seen(records, step)
    moved = min(max(step + up - down, 0), TOP)
    return replace(records, recent=recent) if moved == step else at_step(records, moved, records.placed)
