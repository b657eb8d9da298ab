"""Which question to ask about the card just turned."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ..game.cards import HOURS, PILES
from ..player.deal import Deal
from ..player.facts import NAMES, Fact, Topic
from ..player.records import Records
from ..player.settings import Level
from .challenge import CHALLENGES
from .ladder import LADDER
from .question import PICTURE_RANKS, Asking, By, Kind, Question
from .steps import THE_TIME, has_met, is_being_placed, knows_enough_names, step_of

HOURS_BEFORE_CARDS = 11
MOST_IN_A_ROW, ASKING_CHANCE = 3, 0.8
FEWEST = 6  # questions in a whole lesson
AT_A_TIME = 6  # names, so that a slow learner meets each often enough
# How much each state of a fact calls for a question.
MISSED, UNPROVEN, DUE, RESTING = 6.0, 3.0, 1.5, 0.3
# Times as much: for anything else, for an unknown name, and for one of those in hand.
NAMES_FIRST, THIS_STEP = (1, 3, 9), 2
OWN_STEP_EVERY = 3  # questions, at least, so that there is always something to climb on
CHALLENGE_CHANCE = 0.15


class Classroom(NamedTuple):
    level: Level
    sounds: bool
    today: int
    by: By


@dataclass(frozen=True)
class Effort:
    """A child's part in one lesson."""

    asked_in_a_row: int = 0
    right_answers: int = 0
    kinds: tuple[str, ...] = ()  # of the questions so far
    took_part: bool = False
    played_on: bool = False  # Someone asked for auto-play.


def own_level(records: Records) -> Level:
    """Cards, once most numbers and every picture have been placed more often rightly than not."""
    scores = {rank: records.score(Fact(Topic.HOUR, rank)) for rank in PILES}
    placed = {rank for rank, score in scores.items() if 2 * score.right > score.asked}
    return Level.CARDS if placed >= set(PICTURE_RANKS) and len(placed) >= HOURS_BEFORE_CARDS else Level.HOURS


def taught(fact: Fact) -> str:
    """The name under which its introduction is counted."""
    return f"taught {fact.name}"


def taught_sound(suit: str) -> str:
    return f"taught sound {suit}"


def open_kinds(records: Records, room: Classroom) -> list[Kind]:
    usable = [
        kind for kind in LADDER if (room.sounds or not kind.needs_sound) and room.by in kind.suits_those_by
    ]
    if room.level == Level.OWN:
        return [kind for kind in usable if kind.step <= step_of(records)]
    asking = Asking.HOUR if room.level == Level.HOURS else Asking.CARD
    return [kind for kind in usable if kind.asking == asking and kind.step <= max(step_of(records), 2)]


def _chance_for(deal: Deal, kind: Kind) -> Random:
    return Random(f"{deal.id}/{deal.game.flips}/{kind.name}")


def _about(deal: Deal, kind: Kind, eased: bool = False) -> Question | None:
    """It depends on nothing else, so that a saved game needs only the kind's name."""
    chance = _chance_for(deal, kind)
    question = kind.about(deal.game, chance)
    return question.easier(chance) if question and eased else question


def saved_question(deal: Deal, name: str, eased: bool) -> Question | None:
    kinds = [kind for kind in (*LADDER, *CHALLENGES) if kind.name == name]
    return _about(deal, kinds[0], eased) if kinds and deal.game.flips and not deal.game.over else None


def question_for(deal: Deal, records: Records, room: Classroom, effort: Effort) -> Question | None:
    """None if the card is simply to be announced."""
    chance = Random(f"{deal.id}/{deal.game.flips}")
    if effort.asked_in_a_row >= MOST_IN_A_ROW or (effort.kinds and chance.random() > ASKING_CHANCE):
        return None
    every = [asked for kind in open_kinds(records, room) if (asked := _about(deal, kind))]
    ready = [asked for asked in every if _is_fair(asked, records)]
    varied = [asked for asked in ready if _adds_variety(asked.kind, effort.kinds)]
    questions = _for_the_step(varied, deal, records, effort) if room.level == Level.OWN else varied or ready
    if not questions:
        return None
    [question] = chance.choices(questions, [_call(each, records, room) for each in questions])
    return _about(deal, question.kind, eased=_is_stuck(question, records))


def _for_the_step(questions: list[Question], deal: Deal, records: Records, effort: Effort) -> list[Question]:
    """The child's own step gets its share. At the last two, the time gets half, wherever the lesson ends."""
    step, asked = step_of(records), [kind for name in effort.kinds for kind in LADDER if kind.name == name]
    if step < THE_TIME:
        own = [each for each in questions if each.kind.step == step]
        is_due = OWN_STEP_EVERY * sum(kind.step == step for kind in asked) <= len(asked)
        is_due &= is_being_placed(records) or knows_enough_names(records)  # Until then, names come first.
        unmet = [each for each in own if not has_met(records, each.kind)]
        return (unmet or (own if is_due else []) or questions) if step else questions
    if 2 * sum(kind.asking == Asking.TIME for kind in asked) <= len(asked):
        times = [each for each in questions if each.asking == Asking.TIME]
        if times or deal.game.history[-1].rank not in HOURS:
            return times
    # A beginner's question comes back only for something that has been missed.
    return [each for each in questions if not _is_for_beginners(each) or _is_stuck(each, records)]


def _is_for_beginners(question: Question) -> bool:
    """Finding a whole card is not, since a child who taps has no other way to show its name."""
    return not question.kind.proof or (question.kind.step == 0 and len(question.answer) == 1)


def where_it_goes(deal: Deal) -> Question | None:
    return saved_question(deal, "say back", False) or saved_question(deal, "picture hour", False)


def _adds_variety(kind: Kind, so_far: tuple[str, ...]) -> bool:
    """Never more than a third of the lesson, wherever it ends, and never three running."""
    times = so_far.count(kind.name)
    return not times or (3 * (times + 1) <= max(len(so_far) + 1, FEWEST) and so_far[-2:] != (kind.name,) * 2)


def _is_stuck(question: Question, records: Records) -> bool:
    return bool(question.kind.proof) and any(records.score(fact).missed for fact in question.tested.values())


def _is_fair(question: Question, records: Records) -> bool:
    """Nothing is asked for before it has been told, nor a whole card while a half of it is being missed."""
    card, topics = question.card, {fact.topic for fact in question.answer}
    needed = (
        [Fact(Topic.RANK, card.rank)]
        if card.rank in PICTURE_RANKS and topics & {Topic.RANK, Topic.HOUR}
        else []
    )
    needed += [Fact(Topic.SUIT, card.suit)] if topics & {Topic.SUIT, Topic.COLOUR} else []
    told = not question.kind.proof or all(taught(fact) in records.counts for fact in needed)
    told &= not question.kind.needs_sound or taught_sound(card.suit) in records.counts
    return told and not (len(question.answer) > 1 and _is_stuck(question, records))


def _call(question: Question, records: Records, room: Classroom) -> float:
    kind, tested = question.kind, question.tested.values()
    unknown = [fact for fact in NAMES if not records.knows(fact)]
    names = 2 if set(tested) & set(unknown[:AT_A_TIME]) else bool(set(tested) & set(unknown))
    if room.by not in kind.proof:  # practice, for a start
        return (RESTING if records.score(kind.progress).strength > 3 else UNPROVEN) * (
            NAMES_FIRST[1] if names else RESTING
        )
    if not all(map(records.knows, tested)):
        call = MISSED if _is_stuck(question, records) else UNPROVEN
    else:
        call = DUE if any(records.score(fact).due <= room.today for fact in tested) else RESTING
    return call * NAMES_FIRST[names] * (THIS_STEP if kind.step == step_of(records) else 1)


def challenge_for(deal: Deal, stereo: bool) -> Question | None:
    chance = Random(f"{deal.id}/{deal.game.flips}")
    for kind in CHALLENGES:
        wanted = kind is CHALLENGES[0] or chance.random() < CHALLENGE_CHANCE  # the first is rare enough
        if wanted and (stereo or not kind.needs_sound) and (question := _about(deal, kind)):
            return question
    return None
