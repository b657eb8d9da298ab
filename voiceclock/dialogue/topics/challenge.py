"""The challenge for grown-ups: one try at each question, and a score that does not depend on the deal."""

from dataclasses import dataclass, replace

from ...lessons.scheduler import challenge_for
from ..events import Command
from ..intents import Answer, Intent
from ..replies import Happening
from ..state import Effort
from ..turn import Turn
from .questions import Posed, posed, with_sounds

BEST = "best challenge"


@dataclass(frozen=True)
class Challenge(Posed):
    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("challenge.how")

    def on_answer(self, turn: Turn, command: Command) -> None:
        if not isinstance(command.intent, Answer):
            self.pass_over(turn)
        elif (right := not self.marked(command.intent)[1]) or command.clear:
            turn.log(Happening.ANSWER, right=right)
            turn.effort = replace(turn.effort, right_answers=turn.state.effort.right_answers + right)
            self._close(
                turn, turn.words("challenge.verdict", which=right, score=turn.state.effort.right_answers)
            )
        else:
            self.on_mishearing(turn, None)

    def on_mishearing(self, turn: Turn, nearly: Intent | None) -> bool:
        turn.mention(turn.words("lesson.say_again"))
        return True

    def pass_over(self, turn: Turn) -> None:
        self._close(turn, "")

    def _close(self, turn: Turn, verdict: str) -> None:
        self.close(turn)
        turn.announce(verdict, self.line(turn, "tell"))


def ask_or_tell(turn: Turn) -> None:
    state = turn.state
    if not state.game.over and (
        question := challenge_for(state.sitting, with_sounds(turn) and not state.settings.mono)
    ):
        Challenge(question).pose(turn)
    else:
        turn.announce()


def score(turn: Turn) -> str:
    """Keeps a new best, and gives the words that tell the score."""
    effort, best = turn.state.effort, turn.state.records.counts.get(BEST, 0)
    if effort.right_answers > best:
        turn.remember(lambda records: records.with_most(BEST, effort.right_answers))
    standing = "best" if effort.right_answers > best else "usual" if best else "none"
    return turn.words(
        "challenge.score", which=standing, right=effort.right_answers, asked=effort.asked, best=best
    )


def begin(turn: Turn) -> None:
    if question := posed(turn):
        question.pass_over(turn)
    if not turn.state.challenge:
        turn.challenge = True
        turn.lesson = None
        turn.effort = Effort()
    turn.say(turn.words("challenge.begin"), turn.open_question() or turn.words("next_card"))


def end(turn: Turn) -> None:
    if question := posed(turn):
        question.pass_over(turn)
    turn.mention(
        score(turn) if turn.state.challenge and turn.state.effort.asked else "", turn.words("challenge.end")
    )
    turn.challenge = False
