"""Asking about a command that may or may not have been given."""

from dataclasses import dataclass, field, replace

from msgspec.structs import asdict

from ..events import Command, Means
from ..intents import NO, YES, Action, Answer, Context, Intent, each_of
from ..prompt import Prompt
from ..replies import Happening
from ..rows import AT_A_QUESTION
from ..turn import Turn
from .asking import what_works


@dataclass(frozen=True)
class DidYouSay(Prompt):
    intent: Intent
    by_meaning: bool = field(default=False, compare=False)
    over_a_question: bool = field(default=False, compare=False)

    holds_the_game = False

    @property
    def expects(self) -> Context | None:
        """Yes and no are not listened for at a lesson's question."""
        return Context.CONFIRM if self.over_a_question else None

    def ask(self, turn: Turn) -> None:
        turn.withdraw_every(DidYouSay)
        turn.push(replace(self, over_a_question=turn.state.expecting in AT_A_QUESTION))
        for intent in each_of(self.intent):
            turn.log(Happening.DOUBT, name=intent.name)
        turn.mention(turn.pause(), self.words(turn))

    def heading(self, turn: Turn) -> str:
        """A command whose phrase is the game's own jargon is asked about by what it would do."""
        first, *more = each_of(self.intent)
        line = f"shall.{first.name if isinstance(first, Action) else first.name.split()[0]}"
        if turn.language.has(line) and all(isinstance(each, Answer) for each in more):
            return turn.words(line, **asdict(first))
        return turn.words("did_you_mean" if self.by_meaning else "did_you_say", intent=self.intent)

    def meaning(self, turn: Turn, command: Command) -> Intent:
        """Only a no is its own. Any other command means what it would to the question underneath."""
        if command.intent == YES:
            command = replace(command, intent=self.intent, means=Means.TYPED)
        *beneath, _ = turn.state.prompts
        return beneath[-1].meaning(turn, command) if beneath and command.intent != NO else command.intent

    def takes(self, command: Command) -> bool:
        return command.intent == NO

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        turn.mention(turn.words("my_mistake", which=bool(turn.state.prompt)), what_works(turn))

    def on_silence(self, turn: Turn) -> bool:
        """Whatever it lay over is put again, since a yes would now answer that."""
        turn.withdraw(self)
        turn.mention(turn.open_question())
        return bool(turn.state.prompt)
