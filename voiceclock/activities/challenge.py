"""The challenge for grown-ups: one try at each question, and a score that does not depend on the deal."""

from dataclasses import dataclass, replace

from ..dialogue.activity import Offer
from ..dialogue.events import Command
from ..dialogue.intents import DONT_KNOW, REPEAT, TOO_HARD, Action, Answer, Cost, Intent
from ..dialogue.lines import joined
from ..dialogue.rows import guarded
from ..dialogue.state import State
from ..dialogue.turn import Turn
from ..lessons.question import Question
from ..lessons.scheduler import challenge_for
from ..player.records import BEST_CHALLENGE, Records
from .changing import Plan, Why, begin, usual
from .playing import Playing
from .questions import OpenQuestion, Posed, Questioning, with_sounds

FEWEST_TO_COMPARE = 3
CHALLENGE_ME, END_THE_CHALLENGE = Action("challenge me"), Action("end the challenge")


@dataclass(frozen=True)
class Score:
    right: int = 0
    asked: int = 0

    @property
    def percent(self) -> int:
        """Unlike the count, it does not depend on how long the deal ran. Very few answers show nothing."""
        return round(100 * self.right / self.asked) if self.asked >= FEWEST_TO_COMPARE else 0


class OneTry(Posed):
    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("challenge.how")

    def meaning(self, turn: Turn, command: Command) -> Intent:
        return DONT_KNOW if command.intent == TOO_HARD else super().meaning(turn, command)

    def hint(self, turn: Turn) -> str:
        """It still counts as asked. Otherwise a hint at each hard question would raise the percentage."""
        return joined("" if self.so_far.hinted else turn.words("challenge.hinted"), super().hint(turn))

    def on_tap(self, pile: int) -> Intent:
        """A stray tap must not spend the only try."""
        return REPEAT

    def on_answer(self, turn: Turn, command: Command) -> None:
        if not isinstance(command.intent, Answer):
            self.pass_over(turn)
        elif (right := not self.marked(command.intent)[1]) or command.clear:
            turn.mark(right)
            now, point = Challenge.at(turn), right and not self.so_far.hinted
            turn.activity = now = replace(now, score=replace(now.score, right=now.score.right + point))
            verdict = "hinted" if right and not point else right
            self._tell(turn, turn.words("challenge.verdict", which=verdict, score=now.score.right))
        else:
            turn.mention(turn.words("lesson.say_again"))

    def give_away(self, turn: Turn) -> None:
        self._tell(turn, "")

    pass_over = give_away

    def _tell(self, turn: Turn, verdict: str) -> None:
        self.close(turn)
        turn.announce(verdict, self.line(turn, "tell"))


@dataclass(frozen=True)
class Challenge(Questioning):
    score: Score = Score()

    name, asked_for, reminder = "challenge", True, "challenge.resumed"

    def follows(self, why: Why, state: State) -> type[Playing]:
        return usual(state) if why in (Why.NEW_VISIT, Why.TEACH_ME) else Challenge

    def _prompt(self, asked: Question, so_far: OpenQuestion) -> Posed:
        return OneTry(asked, so_far)

    def _offer(self) -> Offer:
        return super()._offer()._replace(for_grown_ups=(END_THE_CHALLENGE,), table_is_secret=bool(self.posed))

    def tell_card(self, turn: Turn) -> None:
        stereo = with_sounds(turn) and not turn.state.settings.mono
        if not self.game.over and (question := challenge_for(self.deal, stereo)):
            score = replace(self.score, asked=self.score.asked + 1)
            replace(self, score=score).pose(turn, question).put(turn)
        else:
            turn.announce()

    def reward(self, turn: Turn) -> str:
        percent, best = self.score.percent, turn.state.records.counts.get(BEST_CHALLENGE, 0)
        standing = "best" if percent > best else "usual" if percent else "none"
        return turn.words("challenge.score", which=standing, points=self.score, best=best)

    def leave(self, turn: Turn) -> None:
        if self.score.asked and not self.deal.finished:
            turn.mention(self.reward(turn))
            turn.remember(self._with_best)

    def added_to(self, records: Records) -> Records:
        return self._with_best(super().added_to(records))

    def _with_best(self, records: Records) -> Records:
        return records.with_most(BEST_CHALLENGE, self.score.percent)


def challenge_me(turn: Turn) -> None:
    begin(turn, Plan(Challenge, opening="challenge.begin"), CHALLENGE_ME)


def end_the_challenge(turn: Turn) -> None:
    if isinstance(turn.activity, Challenge):
        kind = usual(turn.state)
        begin(turn, Plan(kind, opening=kind.reminder or "challenge.end", quietly=True))
    else:
        turn.mention(turn.words(Playing.at(turn).reminder or "challenge.end"))


KIND = Challenge
ROWS = (
    guarded(CHALLENGE_ME, challenge_me, Cost.SPOILS),
    guarded(END_THE_CHALLENGE, end_the_challenge, Cost.SPOILS),
)
