"""Telling a child where a card goes, with one new thing about it."""

from enum import StrEnum, auto

from ...dialogue.replies import suit_sound
from ...dialogue.turn import Turn
from ...game.cards import KING
from ...lessons import steps
from ...lessons.question import PICTURE_RANKS
from ...lessons.scheduler import taught, taught_sound
from ...player.facts import Fact, Topic
from ...player.settings import Level
from ..questions import with_sounds

MOST_WORDS = 24  # In a longer turn, whatever is new waits for another card.


class SaidBack(StrEnum):
    ANSWER = auto()
    TIME = auto()


def place_card(turn: Turn, level: Level, *opening: str, after: SaidBack | None = None) -> None:
    """`after` is what has just been said back, from which the card's own name and hour must stand apart."""
    game = turn.state.game
    parts = [*opening, turn.words("lesson_announcement", game=game, after=after)]
    for name, words in () if game.over else _to_introduce(turn, level):
        if words in opening:  # It was the answer.
            turn.count(name)
        elif len(" ".join([*parts, words]).split()) <= MOST_WORDS and turn.count(name):
            parts.append(words)
            break
    still_open = () if game.over else turn.activity.offer.questions
    turn.say(*parts, *(each.words(turn) for each in still_open))
    turn.sound_card()
    turn.sounds.insert(1, suit_sound(game.history[-1].suit))


def _to_introduce(turn: Turn, level: Level) -> list[tuple[str, str]]:
    """What there is to tell about this card, the most useful first, each under the name that counts it."""
    card, step = turn.state.game.history[-1], steps.step_of(turn.state.records)
    names = {"rank": taught(Fact(Topic.RANK, card.rank))} if card.rank in PICTURE_RANKS else {}
    names |= {"suit": taught(Fact(Topic.SUIT, card.suit))}
    names |= {"sound": taught_sound(card.suit)} if with_sounds(turn) else {}
    if card.rank != KING and (step or level == Level.HOURS):
        names["hour"] = taught(Fact(Topic.HOUR, card.rank))
    return [(name, turn.words("lesson.introduce", which=what, card=card)) for what, name in names.items()]
