"""Which step of the lessons a child is on. Their age is a first guess, and their answers correct it."""

from dataclasses import replace

from ..player.facts import NAMES
from ..player.records import Records
from .ladder import LADDER

TOP = max(kind.step for kind in LADDER)
FIRST_AGE = 4
PLACING, SHORT_RUN = 12, 3  # so many answers at the start, in which so short a run moves the child
LONG_RUN, TO_CLIMB = 30, 25
SLUMP, TO_STAY = 12, 4
NAMES_A_STEP = 5  # more must be known to climb each, so that the clock never crowds them out


def step_of(records: Records) -> int:
    return min(max(records.step or 0, 0), TOP)


def for_age(age: int) -> int:
    return min(max(age - FIRST_AGE, 0), TOP - 1)


def at_step(records: Records, step: int, placed: bool) -> Records:
    return replace(records, step=step, recent=(), placed=placed)


def after(records: Records, right: bool) -> Records:
    """With one more first try, and the move that it may earn."""
    recent, step = (*records.recent, right)[-LONG_RUN:], step_of(records)
    if not records.placed and records.answers <= PLACING:
        up, down = sum(recent[-SHORT_RUN:]) == SHORT_RUN, recent[-SHORT_RUN:].count(False) >= 2
        up &= step < TOP - 1
    else:
        up, down = sum(recent) >= TO_CLIMB, len(recent) >= SLUMP and sum(recent[-SLUMP:]) < TO_STAY
        up &= sum(map(records.knows, NAMES)) >= NAMES_A_STEP * step
    moved = min(max(step + up - down, 0), TOP)
    return replace(records, recent=recent) if moved == step else at_step(records, moved, records.placed)
