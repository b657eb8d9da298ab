"""Guards a child's settings with a sum, so that a grown-up needs no key."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ...player.facts import Fact, Topic
from ..events import Command
from ..intents import DONT_KNOW, NO, Answer, Context, NameFact, ReadPile
from ..prompt import Choice, Prompt
from ..replies import Happening
from ..state import Trust
from ..turn import Turn

ANSWERS, DIVISORS = range(3, 13), range(6, 10)


@dataclass(frozen=True)
class Sum(Prompt):
    then: Callable[[Turn], None]
    answer: int
    divisor: int
    one_more: bool

    @property
    def expects(self) -> Context:
        return Context.NUMBER

    @property
    def right(self) -> NameFact:
        return NameFact(Fact(Topic.NUMBER, self.answer))

    def words(self, turn: Turn) -> str:
        return turn.words("sum.ask", whole=self.answer * self.divisor, divisor=self.divisor)

    def answers(self, turn: Turn) -> list[Choice]:
        numbers = [Choice(NameFact(Fact(Topic.NUMBER, number))) for number in ANSWERS]
        return [*numbers, Choice(NO, turn.words("label.skip"))]

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("sum.how")

    def takes(self, command: Command) -> bool:
        return command.intent in (NO, DONT_KNOW) or isinstance(command.intent, Answer | ReadPile)

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent not in (self.right, ReadPile(self.answer)):
            turn.trust = Trust.DOUBTED
            turn.mention(turn.words("sum.wrong"), turn.way_on())
        elif self.one_more:
            _ask(turn, turn.words("sum.one_more"), self.then, one_more=False)
        else:
            turn.trust = Trust.PROVEN
            self.then(turn)

    def on_silence(self, turn: Turn) -> bool:
        return self.lapse(turn)


def check(turn: Turn, then: Callable[[Turn], None]) -> None:
    """After a wrong answer it takes two, or a child could guess their way through."""
    _ask(turn, turn.words("sum.why"), then, one_more=turn.state.trust == Trust.DOUBTED)


def _ask(turn: Turn, opening: str, then: Callable[[Turn], None], one_more: bool) -> None:
    chance = Random(f"{turn.state.dealer.seed}/{turn.state.told.number}")
    divisor = chance.choice(DIVISORS)
    answer = chance.choice(
        [each for each in ANSWERS if each != divisor]
    )  # a child may say the last word back
    turn.push(asked := Sum(then, answer, divisor, one_more))
    turn.log(Happening.QUESTION, context=asked.expects, expect=asked.right.name, kind="grown-up")
    turn.mention(turn.pause(), opening, asked.words(turn))
