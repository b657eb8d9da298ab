"""What a child knows, and so which card to ask about and how."""

import random

from ..game.cards import PILES
from ..player.facts import Fact, Topic
from ..player.records import Records
from ..player.settings import Level
from ..player.sitting import Sitting
from .question import Asking, Question

NUMBER_RANKS = range(2, 11)
PICTURE_RANKS = (1, 11, 12, 13)  # the ace too: its hour is not in its name
NUMBERS_BEFORE_PICTURES = 4
HOURS_BEFORE_CARDS = 11
CHANCE_BY_STRENGTH = (0.7, 0.45, 0.25, 0.12)
MOST_IN_A_ROW = 2


def own_level(records: Records) -> Level:
    """Cards, once most numbers and every picture have been placed more often rightly than not."""
    scores = {rank: records.score(Fact(Topic.HOUR, rank)) for rank in PILES}
    placed = {rank for rank, score in scores.items() if 2 * score.right > score.asked}
    return Level.CARDS if placed >= set(PICTURE_RANKS) and len(placed) >= HOURS_BEFORE_CARDS else Level.HOURS


def taught(fact: Fact) -> str:
    """The name under which its introduction is counted."""
    return f"taught {fact.name}"


def question_for(sitting: Sitting, records: Records, level: Level, asked_in_a_row: int) -> Question | None:
    """What to ask about the card just turned, or None to simply announce it."""
    card = sitting.game.history[-1]
    if level == Level.OWN:
        level = Level.HOURS if records.score(Fact(Topic.HOUR, card.rank)).missed else own_level(records)
    question = Question(card, Asking.CARD if level == Level.CARDS else Asking.HOUR)
    scores = [records.score(fact) for fact in question.facts]
    missed = any(score.missed for score in scores)
    if not _ready_for(question, records) or asked_in_a_row >= MOST_IN_A_ROW + missed:
        return None
    weakest = min(len(CHANCE_BY_STRENGTH) - 1, *(score.strength for score in scores))
    chance = random.Random(f"{sitting.id}/{sitting.game.flips}").random()
    return question if missed or chance < CHANCE_BY_STRENGTH[weakest] else None


def _ready_for(question: Question, records: Records) -> bool:
    card, topic = question.card, question.facts[0].topic
    if card.rank in PICTURE_RANKS:
        numbers_right = sum(records.score(Fact(topic, rank)).right for rank in NUMBER_RANKS)
        if (
            numbers_right < NUMBERS_BEFORE_PICTURES
            or taught(Fact(Topic.RANK, card.rank)) not in records.counts
        ):
            return False
    return question.asking == Asking.HOUR or taught(Fact(Topic.SUIT, card.suit)) in records.counts
