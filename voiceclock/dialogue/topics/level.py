"""Fitting the lessons to the child: their age, and easier or harder questions."""

from functools import partial

from ...lessons import steps
from ...player.settings import Level
from ..events import Command
from ..intents import YES, Action, GiveAge
from ..prompt import Prompt
from ..turn import Turn
from .doubt import DidYouSay
from .questions import settle


class OfferEasier(Prompt):
    patience = 10

    def words(self, turn: Turn) -> str:
        return turn.words("level.offer")

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent == YES:
            move(turn, -1)
        else:
            turn.mention(turn.words("carry_on"), turn.way_on())


def move(turn: Turn, by: int) -> None:
    state = turn.state
    if not state.lesson:
        DidYouSay(Action("lucky deal" if by < 0 else "challenge me"), by_meaning=True).ask(turn)
        return
    settle(turn)
    step = steps.step_of(turn.state.records) + by
    if state.lesson != Level.OWN:
        turn.mention(turn.words("level.fixed"), turn.way_on())
    elif 0 <= step <= steps.TOP:
        turn.remember(partial(steps.at_step, step=step, placed=True))
        turn.mention(turn.words("level.moved", which=by, step=step), turn.way_on())
    else:
        turn.mention(turn.words("level.no_further", which=by), turn.way_on())


def too_hard(turn: Turn) -> None:
    if not turn.state.lesson:
        turn.mention(turn.words("not_obeyed.wish"))
    elif turn.state.lesson == Level.OWN and steps.step_of(turn.state.records):
        OfferEasier().ask(turn)
    else:
        turn.mention(turn.words("level.no_further", which=-1))


def start_at(turn: Turn, age: int) -> None:
    """An age is only a guess, so it never overrules what many answers have shown."""
    if turn.state.records.answers <= steps.PLACING:
        turn.remember(partial(steps.at_step, step=steps.for_age(age), placed=False))
    turn.mention(turn.words("level.age", age=age))


def give_age(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, GiveAge)
    if turn.state.lesson:
        start_at(turn, command.intent.years)
        turn.mention(turn.way_on())
    else:
        turn.mention(turn.words("not_understood"))
