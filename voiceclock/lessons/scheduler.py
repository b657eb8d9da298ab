"""Which kinds of question a child has reached, and which to ask about the card just turned."""

from random import Random
from typing import NamedTuple

from ..game.cards import PILES
from ..player.facts import Fact, Topic
from ..player.records import Records
from ..player.settings import Level
from ..player.sitting import Sitting
from .challenge import CHALLENGES
from .ladder import LADDER
from .question import PICTURE_RANKS, Asking, Kind, Question

HOURS_BEFORE_CARDS = 11
FIRST_KINDS, RUN_TO_CLIMB = 2, 3
MOST_IN_A_ROW = 3
# How much each state of a fact calls for a question. The sum is also the odds that one is asked.
MISSED, NEWEST, UNPROVEN, DUE, RESTING, PRACTICE = 12.0, 6.0, 1.5, 1.5, 0.15, 0.08
CHALLENGE_CHANCE = 0.15


class Classroom(NamedTuple):
    level: Level
    sounds: bool
    today: int


def own_level(records: Records) -> Level:
    """Cards, once most numbers and every picture have been placed more often rightly than not."""
    scores = {rank: records.score(Fact(Topic.HOUR, rank)) for rank in PILES}
    placed = {rank for rank, score in scores.items() if 2 * score.right > score.asked}
    return Level.CARDS if placed >= set(PICTURE_RANKS) and len(placed) >= HOURS_BEFORE_CARDS else Level.HOURS


def taught(fact: Fact) -> str:
    """The name under which its introduction is counted."""
    return f"taught {fact.name}"


def reached(kind: Kind) -> str:
    return f"reached {kind.name}"


def open_kinds(records: Records, room: Classroom) -> list[Kind]:
    usable = [kind for kind in LADDER if room.sounds or not kind.needs_sound]
    if room.level == Level.OWN:
        return [kind for kind in usable if kind in LADDER[:FIRST_KINDS] or reached(kind) in records.counts]
    return [
        kind for kind in usable if kind.asking == (Asking.HOUR if room.level == Level.HOURS else Asking.CARD)
    ]


def next_step(records: Records, room: Classroom) -> Kind | None:
    """The kind that the child has now earned, if any. Saying things back earns nothing."""
    kinds = open_kinds(records, room)
    real = [kind for kind in kinds if kind.proves]
    if room.level != Level.OWN or records.score(real[-1].progress).strength < RUN_TO_CLIMB + (len(real) == 1):
        return None
    return next(
        (kind for kind in LADDER if kind not in kinds and (room.sounds or not kind.needs_sound)), None
    )


def _about(sitting: Sitting, kind: Kind) -> Question | None:
    """It depends on nothing else, so that a saved game needs only the kind's name."""
    return kind.about(sitting.game, Random(f"{sitting.id}/{sitting.game.flips}/{kind.name}"))


def saved_question(sitting: Sitting, name: str) -> Question | None:
    kinds = [kind for kind in (*LADDER, *CHALLENGES) if kind.name == name]
    return _about(sitting, kinds[0]) if kinds and sitting.game.flips and not sitting.game.over else None


def question_for(sitting: Sitting, records: Records, room: Classroom, asked_in_a_row: int) -> Question | None:
    """What to ask about the card just turned, or None to simply announce it."""
    chance, kinds = Random(f"{sitting.id}/{sitting.game.flips}"), open_kinds(records, room)
    questions = [asked for kind in kinds if (asked := _about(sitting, kind)) and _introduced(asked, records)]
    newest = [kind for kind in kinds if kind.proves][-1]
    calls = [_call(question, records, room.today, newest) for question in questions]
    if not questions or asked_in_a_row >= MOST_IN_A_ROW or chance.random() > sum(calls) / (1 + sum(calls)):
        return None
    return chance.choices(questions, calls)[0]


def _introduced(question: Question, records: Records) -> bool:
    """Nothing is asked about a suit or a picture before it has been explained."""
    card, topics = question.card, {fact.topic for fact in question.answer}
    needed = [Fact(Topic.RANK, card.rank)] if card.rank in PICTURE_RANKS else []
    needed += [Fact(Topic.SUIT, card.suit)] if topics & {Topic.SUIT, Topic.COLOUR} else []
    return all(taught(fact) in records.counts for fact in needed)


def _call(question: Question, records: Records, today: int, newest: Kind) -> float:
    going = records.score(question.kind.progress)
    if not question.kind.proves:
        return UNPROVEN if going.strength < RUN_TO_CLIMB else PRACTICE
    tested = question.tested.values()
    if any(records.score(fact).missed for fact in tested):
        return MISSED
    if question.kind is newest and going.strength <= RUN_TO_CLIMB:
        return NEWEST
    if not all(map(records.knows, tested)):
        return UNPROVEN
    return DUE if any(records.score(fact).due <= today for fact in tested) else RESTING


def challenge_for(sitting: Sitting, stereo: bool) -> Question | None:
    chance = Random(f"{sitting.id}/{sitting.game.flips}")
    for kind in CHALLENGES:
        wanted = kind is CHALLENGES[0] or chance.random() < CHALLENGE_CHANCE  # the first is rare enough
        if wanted and (stereo or not kind.needs_sound) and (question := _about(sitting, kind)):
            return question
    return None
