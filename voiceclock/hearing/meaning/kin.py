"""Which wrong answers are tries at a question, and which are a child's chatter."""

from ...dialogue.intents import Answer, Context, Intent, NameFact
from ...player.facts import Topic

_COUNTS = {Topic.HOUR, Topic.NUMBER, Topic.RANK, Topic.TIME}
LOOKS = {Topic.SUIT, Topic.COLOUR}
_MISTAKEN_FOR = {
    Context.HOUR: _COUNTS,
    Context.NUMBER: _COUNTS,
    Context.TIME: _COUNTS,
    Context.SIDE: _COUNTS | {Topic.SIDE},
    Context.COLOUR: LOOKS,
}


def is_chatter(intent: Intent | None, written: str, context: Context) -> bool:
    """For an hour, "jack" is a mistake to teach from, but "black" was said about something else."""
    if not isinstance(intent, Answer):
        return False
    if not isinstance(intent, NameFact):
        return " " not in written  # "Ah" spells the ace of hearts only on a keyboard.
    return intent.fact.topic not in _MISTAKEN_FOR.get(context, _COUNTS | LOOKS)
