"""Fitting the lessons to the child: their age, and easier or harder questions."""

from functools import partial

from ...dialogue.events import Command
from ...dialogue.intents import YES, Action, GiveAge
from ...dialogue.prompt import Prompt
from ...dialogue.topics.doubt import DidYouSay
from ...dialogue.turn import Turn
from ...lessons import steps
from ...player.settings import Level
from .teaching import Lesson

GROWN_UP = 16  # years


class OfferEasier(Prompt):
    holds_the_game = False

    @property
    def patience(self) -> float:
        return 10

    def heading(self, turn: Turn) -> str:
        return turn.words("level.offer")

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent == YES:
            move(turn, -1)
        else:
            turn.mention(turn.words("carry_on"), turn.way_on())


def move(turn: Turn, by: int) -> None:
    if not isinstance(now := turn.activity, Lesson):
        DidYouSay(Action("lucky deal" if by < 0 else "challenge me"), by_meaning=True).ask(turn)
        return
    now.settle(turn)
    step = steps.step_of(turn.state.records) + by
    if now.level != Level.OWN:
        turn.mention(turn.words("level.fixed"), turn.way_on())
    elif 0 <= step <= steps.TOP:
        turn.remember(partial(steps.at_step, step=step, placed=True))
        turn.mention(turn.words("level.moved", which=by, step=step), turn.way_on())
    else:
        turn.mention(turn.words("level.no_further", which=by), turn.way_on())


def too_hard(turn: Turn) -> None:
    if not isinstance(turn.activity, Lesson):
        turn.mention(turn.words("not_obeyed.wish"))
    elif turn.activity.level == Level.OWN and steps.step_of(turn.state.records):
        OfferEasier().ask(turn)
    else:
        turn.mention(turn.words("level.no_further", which=-1))


def start_at_age(turn: Turn, age: int) -> None:
    """An age is only a guess, so it never overrules what many answers have shown."""
    if turn.state.records.answers <= steps.PLACING:
        turn.remember(partial(steps.at_step, step=steps.for_age(age), placed=False))
    turn.mention(turn.words("level.age", age=age), turn.words("level.grown_up") if age >= GROWN_UP else "")


def give_age(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, GiveAge)
    if isinstance(turn.activity, Lesson):
        start_at_age(turn, command.intent.years)
    else:
        turn.mention(turn.pause(), turn.words("level.age", age=command.intent.years))
    turn.mention(turn.way_on())
