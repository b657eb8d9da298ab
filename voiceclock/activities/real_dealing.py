"""Talking a player through dealing a real deck."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, cast

from ..dialogue.events import Command
from ..dialogue.intents import BACK, FLIP, SKIP, UNDO, YES, Context
from ..dialogue.prompt import Choice, Prompt
from ..dialogue.turn import Turn
from ..game.rules import DEALING_ORDER

if TYPE_CHECKING:
    from .real_cards import RealCards

LAST_STEP = len(DEALING_ORDER) + 3  # Getting ready is step 0. Then come each place once, and three rounds.


@dataclass(frozen=True)
class Dealing(Prompt):
    step: int

    gives_way = minds_asides = False  # People count aloud as they deal.

    @property
    def expects(self) -> Context:
        return Context.DEALING

    def heading(self, turn: Turn) -> str:
        if 0 < self.step <= len(DEALING_ORDER):
            return turn.words("real.deal_to", which=(pile := DEALING_ORDER[self.step - 1]), pile=pile)
        return turn.words("real.round", which=max(0, self.step - len(DEALING_ORDER)))

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("real.how_to_deal")

    def answers(self, turn: Turn) -> list[Choice]:
        back = [Choice(BACK, turn.words("page.back"))] if self.step else []
        return [Choice(FLIP, turn.words("page.next")), *back, Choice(SKIP)]

    def takes(self, command: Command) -> bool:
        return command.intent in (FLIP, YES, SKIP, BACK, UNDO)

    def on_answer(self, turn: Turn, command: Command) -> None:
        step = max(self.step - 1, 0) if command.intent in (BACK, UNDO) else self.step + 1
        dealt = command.intent == SKIP or step > LAST_STEP
        turn.activity = replace(cast("RealCards", turn.activity), dealing=None if dealt else step)
        turn.say(turn.open_question())
