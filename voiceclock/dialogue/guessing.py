"""Words that are no set phrase are matched by meaning. What is done about a guess depends on its cost."""

from typing import NamedTuple

from .commands import AT_A_QUESTION, row_for
from .intents import NO, YES, Context, Cost, Intent

WORTH_ASKING = 0.35
SURE_ENOUGH = {Cost.HARMLESS: 0.6, Cost.ANSWER: 0.5, Cost.SMALL: 0.65}


class Meaning(NamedTuple):
    intent: Intent | None = None
    chance: float = 0.0  # of that intent, or with none, that the words were meant for someone else

    @property
    def worth_asking(self) -> bool:
        return self.intent is not None and self.chance >= WORTH_ASKING

    @property
    def sure(self) -> bool:
        if not self.intent or (row := row_for(self.intent)).cost == Cost.SPOILS or row.never_guessed:
            return False
        return self.chance >= SURE_ENOUGH[row.cost]


def can_be_asked_about(intent: Intent, context: Context | None) -> bool:
    """A doubtful answer gets its question again instead: "Did you say yes?" would never end."""
    return intent not in (YES, NO) and context not in AT_A_QUESTION | {Context.NAME}
