"""Guards the players and a child's settings with a sum, so that a grown-up needs no key."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from random import Random

from ...player.facts import Fact, Topic
from ..events import Command, Means
from ..intents import DONT_KNOW, NO, Answer, Context, NameFact, ReadPile
from ..prompt import Choice, Prompt
from ..replies import Happening
from ..state import Trust
from ..turn import Turn

ANSWERS, DIVISORS = range(3, 13), range(6, 10)
PATIENCE = 8  # It is short, because a child who cannot answer is waiting for the lesson to go on.


class Guard(IntEnum):
    """What a spoken command changes that a child must not."""

    NONE = 0
    SETTING = auto()
    PLAYER = auto()  # Guarded whoever is playing, if any player is a child.


@dataclass(frozen=True)
class Sum(Prompt):
    then: Callable[[Turn], None]
    answer: int
    divisor: int
    one_more: bool

    @property
    def patience(self) -> float:
        return PATIENCE

    @property
    def expects(self) -> Context:
        return Context.NUMBER

    @property
    def right(self) -> NameFact:
        return NameFact(Fact(Topic.NUMBER, self.answer))

    def heading(self, turn: Turn) -> str:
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


def guard(turn: Turn, against: Guard, then: Callable[[Turn], None]) -> None:
    """Does it at once, unless it was spoken and the voice may be a child's."""
    state = turn.state
    may_be_a_child = {
        Guard.NONE: False,
        Guard.SETTING: state.child_about,
        Guard.PLAYER: state.child_about or state.household.has_a_child,
    }[against]
    if may_be_a_child and state.equipment.last_used == Means.VOICE and state.trust != Trust.PROVEN:
        # After a wrong answer it takes two, or a child could guess their way through.
        _ask(turn, turn.words("sum.why"), then, one_more=state.trust == Trust.DOUBTED)
    else:
        then(turn)


def watch(turn: Turn) -> None:
    """A child who says another player's name is still the one who is speaking."""
    state = turn.state
    same_voice = state.equipment.last_used == Means.VOICE and state.trust != Trust.PROVEN
    if (about := state.is_a_child or (state.child_about and same_voice)) != state.child_about:
        turn.child_about = about


def _ask(turn: Turn, opening: str, then: Callable[[Turn], None], one_more: bool) -> None:
    chance = Random(f"{turn.state.dealer.seed}/{turn.state.told.number}")
    divisor = chance.choice(DIVISORS)
    answer = chance.choice(
        [each for each in ANSWERS if each != divisor]
    )  # a child may say the last word back
    turn.push(asked := Sum(then, answer, divisor, one_more))
    turn.log(Happening.QUESTION, context=asked.expects, expect=asked.right.name, kind="grown-up")
    turn.mention(turn.pause(), opening, asked.words(turn))
