"""What free words can mean, in each situation. A label is a row's name, an answer, or no command."""

from functools import cache

from ...dialogue.commands import TABLE
from ...dialogue.intents import Context, NoCommand
from ...dialogue.rows import AT_A_QUESTION

ANSWER = "answer"
# The row whose values are read from an answer.
ANSWERED_BY = {
    Context.HOUR: "hour N",
    Context.NUMBER: "number N",
    Context.COLOUR: "colour C",
    Context.SIDE: "side S",
    Context.TIME: "time T",
    Context.CARD: "card CARD",
    Context.REAL_CARDS: "card CARD",
}


def situation_of(context: Context) -> Context:
    """People answer one question of a lesson much as they answer another, so those share their weights."""
    if context in AT_A_QUESTION:
        return Context.HOUR
    return Context.WELCOME if context in (Context.WHO, Context.NAME) else context


@cache
def labels_in(context: Context) -> frozenset[str]:
    commands = {row.name for row in TABLE if row.is_offered(context)} - set(ANSWERED_BY.values())
    return frozenset({*commands, *NoCommand, *[ANSWER] * (context in ANSWERED_BY)})
