"""The challenge for grown-ups: one try at each question, and a score that does not depend on the deal."""

from dataclasses import replace

from ...lessons.scheduler import challenge_for
from ...player.bookmark import Points
from ...player.records import BEST_CHALLENGE
from ...player.sitting import Mode
from ..events import Command
from ..intents import Answer, Intent
from ..replies import Happening
from ..turn import Turn
from .questions import Posed, settle, with_sounds


class Challenge(Posed):
    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("challenge.how")

    def on_answer(self, turn: Turn, command: Command) -> None:
        if not isinstance(command.intent, Answer):
            self.pass_over(turn)
        elif (right := not self.marked(command.intent)[1]) or command.clear:
            turn.log(Happening.ANSWER, right=right)
            turn.challenge = points = replace(_points(turn), right=_points(turn).right + right)
            self._close(turn, turn.words("challenge.verdict", which=right, score=points.right))
        else:
            self.on_mishearing(turn, None)

    def on_mishearing(self, turn: Turn, nearly: Intent | None) -> bool:
        turn.mention(turn.words("lesson.say_again"))
        return True

    def pass_over(self, turn: Turn) -> None:
        self._close(turn, "")

    give_away = pass_over

    def _close(self, turn: Turn, verdict: str) -> None:
        self.close(turn)
        turn.announce(verdict, self.line(turn, "tell"))


def ask_or_tell(turn: Turn) -> None:
    state = turn.state
    if not state.game.over and (
        question := challenge_for(state.sitting, with_sounds(turn) and not state.settings.mono)
    ):
        turn.challenge = replace(_points(turn), asked=_points(turn).asked + 1)
        Challenge(question).pose(turn)
    else:
        turn.announce()


def _points(turn: Turn) -> Points:
    return turn.state.challenge or Points()


def score(turn: Turn) -> str:
    """The words that tell the score, before it is recorded."""
    points, best = _points(turn), turn.state.records.counts.get(BEST_CHALLENGE, 0)
    standing = "best" if points.percent > best else "usual" if points.percent else "none"
    return turn.words("challenge.score", which=standing, points=points, best=best)


def begin(turn: Turn) -> None:
    if turn.sitting.mode != Mode.ORDINARY and not turn.sitting.finished:
        turn.mention(turn.words("challenge.not_now"))
        return
    settle(turn)
    turn.challenge, turn.lesson = _points(turn), None
    turn.say(turn.words("challenge.begin"), turn.way_on())


def end(turn: Turn) -> None:
    if turn.state.challenge:
        settle(turn)
        points = _points(turn)
        turn.mention(score(turn) if points.asked else "")
        turn.remember(lambda records: records.with_most(BEST_CHALLENGE, points.percent))
        turn.challenge = None
        turn.lesson = turn.state.usual_lesson
    turn.mention(turn.words("lesson.begin" if turn.state.lesson else "challenge.end"))
