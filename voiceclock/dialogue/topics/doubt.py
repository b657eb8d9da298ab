"""Asking about a command that may or may not have been given."""

from dataclasses import dataclass, field

from ..events import Command
from ..intents import NO, YES, Intent, each_of
from ..prompt import Prompt
from ..replies import Happening
from ..turn import Turn


@dataclass(frozen=True)
class DidYouSay(Prompt):
    intent: Intent
    by_meaning: bool = field(default=False, compare=False)

    holds_the_game = False

    def ask(self, turn: Turn) -> None:
        turn.withdraw_every(DidYouSay)
        turn.push(self)
        for intent in each_of(self.intent):
            turn.log(Happening.DOUBT, name=intent.name)
        turn.mention(turn.pause(), self.words(turn))

    def heading(self, turn: Turn) -> str:
        return turn.words("did_you_mean" if self.by_meaning else "did_you_say", intent=self.intent)

    def meaning(self, turn: Turn, command: Command) -> Intent:
        return self.intent if command.intent == YES else command.intent

    def takes(self, command: Command) -> bool:
        return command.intent == NO

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        turn.mention(turn.words("carry_on"), turn.open_question())

    def on_silence(self, turn: Turn) -> bool:
        """Whatever it lay over is put again, since a yes would now answer that."""
        turn.withdraw(self)
        turn.mention(turn.open_question())
        return bool(turn.state.prompt)
