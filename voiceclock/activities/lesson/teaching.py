"""A lesson, and each of its questions from the asking to the answer."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Self, cast

from ...dialogue.activity import Offer, Scene
from ...dialogue.events import Command, Ear
from ...dialogue.intents import (
    DONT_KNOW,
    FLIP,
    HELP,
    MY_STICKERS,
    REPEAT,
    TOO_HARD,
    Action,
    Answer,
    Intent,
    NameFact,
    Several,
)
from ...dialogue.language import Manner
from ...dialogue.lines import joined
from ...dialogue.prompt import Prompt
from ...dialogue.replies import Effect, Sound
from ...dialogue.state import Pace, State
from ...dialogue.turn import Turn
from ...lessons import steps
from ...lessons.question import Asking, By, Question
from ...lessons.scheduler import Classroom, Effort, question_for, saved_question
from ...player.deal import Deal
from ...player.facts import Fact
from ...player.records import Records
from ...player.settings import Level
from ..questions import OpenQuestion, Posed, Questioning, with_sounds
from .telling import SaidBack, place_card

STOP_TEACHING, EASIER = Action("stop teaching"), Action("easier")


class Quiz(Posed):
    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("lesson.how_to_answer")

    def meaning(self, turn: Turn, command: Command) -> Intent:
        return (
            Several((DONT_KNOW, TOO_HARD)) if command.intent == TOO_HARD else super().meaning(turn, command)
        )

    def on_answer(self, turn: Turn, command: Command) -> None:
        if turn.state.pace == Pace.STOPPED:
            turn.pace = Pace.MANUAL
        if not isinstance(command.intent, Answer):
            self.pass_over(turn)
            return
        right, wrong = self.marked(command.intent)
        so_far = replace(self.so_far, given=tuple(fact.name for fact in right), one_pressed=False)
        if wrong and not command.clear:
            self._mishear(turn)
        elif command.pressed and command.intent.name in so_far.spent:
            self.stay(turn, so_far)
            turn.mention(turn.words("lesson.spent"))
        elif wrong:
            turn.mark(right=False)
            self._record(turn, right, wrong)
            self._doubt(turn, command.intent, wrong)
            tried = replace(so_far, spent=tuple(sorted({*so_far.spent, command.intent.name})))
            replace(self, so_far=tried)._try_again(turn, wrong[0])
        elif right == self.given:
            self.not_an_answer(turn)
        elif len(right) < len(self.asked.answer):
            self.stay(turn, so_far).ask_for_the_rest(turn)
        else:
            self._praise(turn, right)

    def ask_for_the_rest(self, turn: Turn) -> None:
        """The question's sounds are not played again."""
        turn.mention(Prompt.words(self, turn))

    def _praise(self, turn: Turn, right: list[Fact]) -> None:
        turn.mark(right=True)
        step = steps.step_of(turn.state.records)
        self._record(turn, right, [])
        now = Lesson.at(turn)
        effort = replace(now.effort, right_answers=now.effort.right_answers + 1)
        turn.activity = replace(now, effort=effort, question=None)
        if climbed := steps.step_of(turn.state.records) > step:
            praise = turn.words("lesson.step_up", which=step)
        else:
            praise = turn.words("lesson.praise", which=len(effort.kinds) + now.game.history[0].rank)
        self._say_back(turn, praise)
        turn.sounds += [Sound(Effect.STEP_UP)] * climbed

    def pass_over(self, turn: Turn) -> None:
        self._record(turn, self.given, [fact for fact in self.asked.answer if fact not in self.given])
        self.give_away(turn)

    def on_silence(self, turn: Turn) -> bool:
        if leads_on := turn.state.silence_leads_on:
            self.give_away(turn)
        return leads_on

    def on_mishearing(self, turn: Turn, nearly: Intent | None) -> bool:
        if leads_on := turn.state.silence_leads_on:
            self._mishear(turn)
        return leads_on

    def _mishear(self, turn: Turn) -> None:
        """Our ears are at fault, so nothing is recorded."""
        if self.so_far.missed:
            self.give_away(turn)
        else:
            self.stay(turn, replace(self.so_far, missed=True))
            turn.mention(turn.words("lesson.say_again"))

    def _try_again(self, turn: Turn, wrong: Fact) -> None:
        if self.so_far.recorded:  # They have had the hint for a miss.
            self.give_away(turn)
            return
        now = self.stay(turn, replace(self.so_far, missed=True, recorded=True))
        again = now.words(turn)  # This plays its sounds again.
        hint = turn.words("lesson.try_again", hint=self.clue(turn, wrong))
        # A child who was to copy a name may not have caught it.
        turn.mention(hint, again if self.asked.kind.names_its_answer else "")

    def give_away(self, turn: Turn) -> None:
        self.close(turn)
        has_words = self.line(turn, "tell")
        self._say_back(turn, "" if has_words else turn.words("lesson.tell", which=turn.state.game.flips))

    def _say_back(self, turn: Turn, opening: str) -> None:
        """Where the answer is the card's name or its hour, placing the card says it."""
        told = self.line(turn, "tell")
        after = SaidBack.TIME if self.asked.asking == Asking.TIME else SaidBack.ANSWER if told else None
        place_card(turn, Lesson.at(turn).level, opening, told, after=after)

    def _doubt(self, turn: Turn, answer: Answer, wrong: list[Fact]) -> None:
        """A child who says "four" to everything is right about every four, and does not know it."""
        for named, wanted in product(answer.facts, wrong):
            if named.topic == wanted.topic and not self.so_far.hinted:
                turn.remember(
                    partial(Records.with_doubt, fact=Fact(self.asked.tested[wanted].topic, named.value))
                )

    def _record(self, turn: Turn, right: list[Fact], wrong: list[Fact]) -> None:
        """Only the first try shows what the child knows: the second has had a hint."""
        if self.so_far.recorded or self.so_far.hinted:
            return
        kind = self.asked.kind
        proves = _answering(turn) in kind.proof and not self.asked.eased
        results = {self.asked.tested[fact]: fact in right for fact in (*right, *wrong)} | {
            kind.progress: not wrong
        }
        for fact, was_right in results.items():
            turn.remember(
                partial(
                    Records.with_answer,
                    fact=fact,
                    right=was_right,
                    today=turn.state.equipment.today,
                    proves=proves,
                )
            )
        if kind.proof and Lesson.at(turn).level == Level.OWN and (wrong or not self.asked.eased):
            turn.remember(partial(steps.after, kind=kind, right=not wrong))


def _answering(turn: Turn) -> By:
    return By.TAPS if turn.state.manner == Manner.TAP else By.WORDS


@dataclass(frozen=True)
class Lesson(Questioning):
    level: Level = Level.OWN
    effort: Effort = Effort()  # noqa: RUF009 (it is frozen)

    name, for_a_child, leads_on, reminder = "lesson", True, True, "lesson.begin"

    @classmethod
    def with_deal(cls, deal: Deal, state: State) -> Self:
        return replace(super().with_deal(deal, state), level=state.lessons_at or Level.OWN)

    def resume(self, turn: Turn) -> None:
        super().resume(turn)
        turn.activity = replace(Lesson.at(turn), level=turn.dealer.learn or self.level)

    def _prompt(self, asked: Question, so_far: OpenQuestion) -> Posed:
        return Quiz(asked, so_far)

    def _offer(self) -> Offer:
        return (
            super()
            ._offer()
            ._replace(
                controls=(DONT_KNOW,) if self.posed else (REPEAT, MY_STICKERS),
                more=(HELP,),
                for_grown_ups=(STOP_TEACHING, EASIER),
                help=("lesson.help",),
                rules="lesson.rules",
            )
        )

    def scene(self, turn: Turn) -> Scene:
        records = turn.state.records
        earned = self.deal.finished and self._earns_a_sticker(records)
        scene = super().scene(turn)._replace(sticker=records.stickers - 1 if earned else None)
        if (asked := self._just_answered) and asked.asking == Asking.TIME:
            # The hands stay where they were while that time is said back.
            time = turn.words("name.command", intent=NameFact(asked.answer[0]))
            return scene._replace(result=time, minutes=cast(int, asked.details["minutes"]))
        return scene

    @property
    def _just_answered(self) -> Question | None:
        if self.posed or not (self.effort.asked_in_a_row and self.effort.kinds):
            return None
        return saved_question(self.deal, self.effort.kinds[-1], eased=False)

    def recap(self, turn: Turn) -> str:
        """A count of cards and kings means nothing to a child."""
        if self.posed:
            return turn.words("lesson.resumed.question")
        last = [turn.words("table.last_was", card=card) for card in self.game.history[-1:]]
        return joined(turn.words("table.welcome_back" if self.game.over else "lesson.resumed.card"), *last)

    def on_command(self, turn: Turn, intent: Intent) -> None:
        super().on_command(turn, intent)
        if (self.posed or intent == FLIP) and not (self.effort.took_part or self.deal.finished):
            turn.activity = replace(self, effort=replace(self.effort, took_part=True))

    def _next_question(self, turn: Turn) -> Question | None:
        room = Classroom(self.level, with_sounds(turn), turn.equipment.today, _answering(turn))
        return question_for(self.deal, turn.state.records, room, self.effort)

    def tell_card(self, turn: Turn) -> None:
        effort = replace(self.effort, played_on=self.effort.played_on or turn.pace == Pace.AUTO)
        can_judge = turn.equipment.ear != Ear.SPHINX or _answering(turn) == By.TAPS
        if not (can_judge and not self.game.over and (question := self._next_question(turn))):
            turn.activity = replace(self, effort=replace(effort, asked_in_a_row=0))
            place_card(turn, self.level)
            return
        name = question.kind.name
        effort = replace(effort, asked_in_a_row=effort.asked_in_a_row + 1, kinds=(*effort.kinds, name))
        quiz = replace(self, effort=effort).pose(turn, question)
        if not self.effort.kinds and turn.count("told how to answer", 2):
            quiz.put(turn, turn.words("lesson.first_question"))
        elif (new := quiz.line(turn, "new")) and turn.count(f"explained {name}"):
            quiz.put(turn, new)
        else:
            quiz.put(turn)

    def result(self, turn: Turn) -> str:
        return turn.words("lesson_result", game=self.game, right_answers=self.effort.right_answers)

    def reward(self, turn: Turn) -> str:
        records = turn.state.records
        had = records.stickers - (self.deal.id in records.latest_games)  # A real game can end twice.
        return turn.words("stickers.new", which=had > 0, animal=had) if self._earns_a_sticker(records) else ""

    def last_words(self, turn: Turn, earned: str) -> str:
        return turn.open_question() if self.effort.took_part else turn.rest()

    def _ended_before(self, records: Records) -> bool:
        """A second chance is another game for the record of wins, but it is the same lesson."""
        return self.deal.id != self.deal.first_id and self.deal.first_id in records.latest_games

    def _earns_a_sticker(self, records: Records) -> bool:
        return self.effort.took_part and not self._ended_before(records)

    def counted_in(self, records: Records, today: int) -> Records:
        """If silence alone led the lesson on, the chair was empty."""
        someone_played = self.effort.took_part or self.effort.played_on
        return super().counted_in(records, today) if someone_played else records

    def added_to(self, records: Records) -> Records:
        records = super().added_to(records)
        records = records if self._ended_before(records) else records.with_count("lessons")
        return records.with_count("stickers") if self._earns_a_sticker(records) else records
