"""A lesson: beginning and ending it, and each question from the asking to the answer."""

from dataclasses import replace
from functools import partial
from itertools import product

from ...game.cards import KING
from ...lessons.question import PICTURE_RANKS
from ...lessons.scheduler import Classroom, next_step, question_for, reached, taught
from ...player.facts import Fact, Topic
from ...player.records import Records
from ...player.settings import Level
from ..events import Command, Ear
from ..intents import Answer, Intent
from ..replies import Effect, Happening, Sound
from ..state import Pace
from ..turn import Turn
from .dealing import deal_game, worth_keeping
from .questions import Posed, settle, suit_sound, with_sounds

STEPS_A_GAME = 2


class Quiz(Posed):
    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("lesson.how_to_answer")

    def on_answer(self, turn: Turn, command: Command) -> None:
        if turn.state.pace == Pace.STOPPED:
            turn.pace = Pace.MANUAL
        if not isinstance(command.intent, Answer):
            self.pass_over(turn)
            return
        right, wrong = self.marked(command.intent)
        quiz = replace(self, given=frozenset(right), one_pressed=False)
        if wrong and not command.clear:
            self._mishear(turn)
        elif command.pressed and command.intent.name in self.spent:
            quiz.stay(turn)
            turn.mention(turn.words("lesson.spent"))
        elif wrong:
            turn.log(Happening.ANSWER, right=False)
            self._record(turn, right, wrong)
            self._doubt(turn, command.intent, wrong)
            hint = self.line(turn, f"hint.{wrong[0].topic}" if len(self.asked.answer) > 1 else "hint")
            tried = replace(quiz, recorded=True, spent=self.spent | {command.intent.name})
            tried._try_again(turn, turn.words("lesson.try_again", hint=hint))
        elif quiz.given == self.given:
            self.on_nonsense(turn)
        elif lacking := [fact for fact in self.asked.answer if fact not in right]:
            quiz.stay(turn)
            turn.mention(turn.words("lesson.and_which", which=lacking[0].topic), quiz.key_choices(turn))
        else:
            turn.log(Happening.ANSWER, right=True)
            turn.effort = replace(turn.effort, right_answers=turn.state.effort.right_answers + 1)
            self._record(turn, right, [])
            self.close(turn)
            praise = turn.words(
                "lesson.praise", which=sum(score.right for score in turn.state.records.facts.values()) // 2
            )
            _place_card(turn, praise, self.line(turn, "tell"))
            _climb(turn)

    def pass_over(self, turn: Turn) -> None:
        self._record(turn, list(self.given), [fact for fact in self.asked.answer if fact not in self.given])
        self.give_away(turn)

    def on_silence(self, turn: Turn) -> bool:
        if carried := turn.state.carried:
            self.give_away(turn)
        return carried

    def on_mishearing(self, turn: Turn, nearly: Intent | None) -> bool:
        if carried := turn.state.carried:
            self._mishear(turn)
        return carried

    def on_nonsense(self, turn: Turn) -> None:
        if self.missed:
            self.pass_over(turn)
        else:
            self._try_again(turn, turn.words("lesson.not_an_answer"))

    def _mishear(self, turn: Turn) -> None:
        """Our ears are at fault, so nothing is recorded."""
        self._try_again(turn, turn.words("lesson.say_again"), with_cues=False)

    def _try_again(self, turn: Turn, encouragement: str, with_cues: bool = True) -> None:
        if self.missed:
            self.give_away(turn)
            return
        replace(self, missed=True).stay(turn)
        turn.mention(encouragement, self.words(turn) if with_cues and self.asked.kind.cues else "")

    def give_away(self, turn: Turn) -> None:
        self.close(turn)
        opening = turn.words("lesson.tell", which=turn.state.game.flips)
        _place_card(turn, opening, self.line(turn, "tell"), self.line(turn, "explain"))

    def _doubt(self, turn: Turn, answer: Answer, wrong: list[Fact]) -> None:
        """A child who says "four" to everything is right about every four, and does not know it."""
        for named, wanted in product(answer.facts, wrong):
            if named.topic == wanted.topic:
                turn.remember(
                    partial(Records.with_doubt, fact=Fact(self.asked.tested[wanted].topic, named.value))
                )

    def _record(self, turn: Turn, right: list[Fact], wrong: list[Fact]) -> None:
        """Only the first try shows what the child knows: the second has had a hint."""
        if self.recorded:
            return
        kind = self.asked.kind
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
                    proves=kind.proves,
                )
            )


def _classroom(turn: Turn) -> Classroom:
    return Classroom(turn.state.lesson or Level.OWN, with_sounds(turn), turn.state.equipment.today)


def ask_or_tell(turn: Turn) -> None:
    state, in_a_row = turn.state, turn.state.effort.asked_in_a_row
    can_ask = state.equipment.ear != Ear.SPHINX and not state.game.over
    question = question_for(state.sitting, state.records, _classroom(turn), in_a_row) if can_ask else None
    turn.effort = replace(turn.effort, asked_in_a_row=in_a_row + 1 if question else 0)
    if not question:
        _place_card(turn)
        return
    quiz = Quiz(question)
    first = not state.effort.asked and turn.count("told how to answer", 3)
    new_kind = not state.records.score(question.kind.progress).asked
    turn.effort = replace(turn.effort, asked=state.effort.asked + 1)
    quiz.pose(
        turn, turn.words("lesson.first_question") if first else "", quiz.line(turn, "new") if new_kind else ""
    )


def _climb(turn: Turn) -> None:
    effort = turn.state.effort
    if effort.steps_up < STEPS_A_GAME and (kind := next_step(turn.state.records, _classroom(turn))):
        turn.count(reached(kind))
        turn.effort = replace(turn.effort, steps_up=effort.steps_up + 1)
        turn.sounds.append(Sound(Effect.STEP_UP))
        turn.mention(turn.words("lesson.step_up", which=len(turn.state.records.counts)))


def sticker(turn: Turn) -> str:
    """The words that award it, for a good lesson, whoever won the deal."""
    had = turn.state.records.counts.get("stickers", 0)
    words = turn.words("lesson.sticker", which="more" if had else "first", animal=had, stickers=had + 1)
    return words if turn.state.bookmark.earns_a_sticker else ""


def _place_card(turn: Turn, *opening: str) -> None:
    game = turn.state.game
    card = game.history[-1]
    facts = [Fact(Topic.SUIT, card.suit)]
    facts += [Fact(Topic.RANK, card.rank)] if card.rank in PICTURE_RANKS else []
    facts += [Fact(Topic.HOUR, card.rank)] if card.rank != KING else []
    new = [
        turn.words("lesson.introduce", which=fact.topic, card=card)
        for fact in facts
        if turn.count(taught(fact))
    ]
    if with_sounds(turn) and turn.count(f"taught sound {card.suit}", 2):
        new.append(turn.words("lesson.introduce", which="sound", card=card))
    turn.say(
        *opening, turn.words("lesson_announcement", game=game), *(line for line in new if line not in opening)
    )
    turn.sound_card()
    turn.sounds.insert(1, suit_sound(card.suit))


def begin(turn: Turn) -> None:
    settle(turn)
    state = turn.state
    turn.lesson = state.lesson or state.settings.learn or Level.OWN
    turn.challenge = None
    turn.adjust(learn=turn.state.lesson)
    if state.pace == Pace.STOPPED:
        turn.pace = Pace.MANUAL
    news = [] if worth_keeping(state.sitting) else deal_game(turn)
    turn.say(turn.words("lesson.begin"), *news, turn.way_on())


def end(turn: Turn) -> None:
    settle(turn)
    turn.lesson = None
    turn.dealer = replace(turn.dealer, learn=None)
    turn.adjust(learn=None)
    turn.mention(turn.words("lesson.end"))
