"""A lesson in the cards and the clock, and the commands that begin, end and answer it."""

from dataclasses import replace
from functools import partial

from ...dialogue.intents import (
    DONT_KNOW,
    TOO_HARD,
    Action,
    Context,
    Cost,
    GiveAge,
    NameByHour,
    NameCard,
    NameFact,
)
from ...dialogue.rows import AT_A_QUESTION, IN_PLAY, Row, answers, guarded, plain
from ...dialogue.turn import Turn
from ...game.cards import ordered_deck
from ...lessons.question import PICTURE_RANKS
from ...player.facts import ANSWERS, Topic
from ...player.settings import Level
from ..arriving import follow_settings
from ..changing import Plan, Why, begin
from ..playing import Playing
from . import level
from .teaching import EASIER, STOP_TEACHING, Lesson

TEACH_ME = Action("teach me")


def teach_me(turn: Turn) -> None:
    now, state = Playing.at(turn), turn.state
    learn = now.level if isinstance(now, Lesson) else state.lessons_at or Level.OWN
    kind = now.follows(Why.TEACH_ME, replace(state, settings=replace(state.settings, learn=learn)))
    begin(turn, Plan(kind, opening="lesson.begin", settings={"learn": learn}), TEACH_ME)


def stop_teaching(turn: Turn) -> None:
    turn.dealer = replace(turn.dealer, learn=None)
    turn.adjust(learn=None)
    follow_settings(turn, "lesson.end")


def _facts(topic: Topic) -> list[NameFact]:
    return [NameFact(fact) for fact in ANSWERS if fact.topic == topic]


KIND = Lesson
ROWS = (
    plain(TEACH_ME, teach_me, Cost.SPOILS),
    guarded(STOP_TEACHING, stop_teaching, Cost.SPOILS, *AT_A_QUESTION),
    plain(EASIER, partial(level.move, by=-1), spoken=IN_PLAY | AT_A_QUESTION),
    plain("harder", partial(level.move, by=1), interrupts=True),
    plain(TOO_HARD, level.too_hard, Cost.ANSWER, IN_PLAY | AT_A_QUESTION),
    Row("age N", tuple(map(GiveAge, range(2, 13))), level.give_age, spoken=IN_PLAY | {Context.NUMBER}),
    answers("don't know", [DONT_KNOW], *AT_A_QUESTION),
    answers("hour N", _facts(Topic.HOUR), Context.HOUR),
    answers("card CARD", map(NameCard, ordered_deck()), Context.CARD, Context.REAL_CARDS),
    answers("rank N", _facts(Topic.RANK), Context.CARD, Context.REAL_CARDS),
    answers("suit S", _facts(Topic.SUIT), Context.CARD, Context.REAL_CARDS),
    answers(
        "misnamed CARD",
        (NameByHour(card) for card in ordered_deck() if card.rank in PICTURE_RANKS),
        Context.CARD,
    ),
    answers("number N", _facts(Topic.NUMBER), Context.NUMBER),
    answers("colour C", _facts(Topic.COLOUR), Context.COLOUR),
    answers("side S", _facts(Topic.SIDE), Context.SIDE),
    answers("time T", _facts(Topic.TIME), Context.TIME),
)
