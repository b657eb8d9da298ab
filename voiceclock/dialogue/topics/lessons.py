"""A lesson: beginning and ending it, and each question from the asking to the answer."""

from dataclasses import replace
from functools import partial
from itertools import product

from ...game.cards import KING
from ...lessons import steps
from ...lessons.question import PICTURE_RANKS, By
from ...lessons.scheduler import Classroom, question_for, taught, taught_sound, where_it_goes
from ...player.facts import Fact, Topic
from ...player.records import Records
from ...player.settings import Level
from ...player.sitting import Mode
from ..events import Command, Ear
from ..intents import Answer, Intent
from ..language import Manner
from ..replies import Effect, Happening, Sound
from ..state import Pace
from ..turn import Turn
from .dealing import deal_game, worth_keeping
from .questions import Posed, settle, suit_sound, with_sounds

MOST_WORDS = 24  # in a turn, beyond which whatever is new waits for another card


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
        elif len(right) < len(self.asked.answer):
            quiz.stay(turn)
            turn.mention(quiz.heading(turn), quiz.key_choices(turn))
        else:
            turn.log(Happening.ANSWER, right=True)
            turn.effort = replace(turn.effort, right_answers=turn.state.effort.right_answers + 1)
            step = steps.step_of(turn.state.records)
            self._record(turn, right, [])
            self.close(turn)
            if climbed := steps.step_of(turn.state.records) > step:
                praise = turn.words("lesson.step_up", which=step)
            else:
                praise = turn.words(
                    "lesson.praise", which=len(turn.state.effort.kinds) + turn.state.game.history[0].rank
                )
            place_card(turn, praise)
            turn.sounds += [Sound(Effect.STEP_UP)] * climbed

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
        if self.missed or (self.spent and len(self.choices) == 2):  # the other of two is no answer
            self.give_away(turn)
            return
        replace(self, missed=True).stay(turn)
        if with_cues:
            self.words(turn)  # for its sounds
        turn.mention(encouragement)

    def give_away(self, turn: Turn) -> None:
        self.close(turn)
        told = self.line(turn, "tell") or turn.words("lesson.tell", which=turn.state.game.flips)
        place_card(turn, told)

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
        if kind.proof and turn.state.lesson == Level.OWN and (wrong or not self.asked.eased):
            turn.remember(partial(steps.after, right=not wrong))


def _answering(turn: Turn) -> By:
    return By.TAPS if turn.state.manner == Manner.TAP else By.WORDS


def ask_or_tell(turn: Turn) -> None:
    state, effort = turn.state, turn.state.effort
    room = Classroom(state.lesson or Level.OWN, with_sounds(turn), state.equipment.today, _answering(turn))
    can_ask = (state.equipment.ear != Ear.SPHINX or room.by == By.TAPS) and not state.game.over
    if not can_ask:
        question = None
    elif state.real_cards:
        question = where_it_goes(state.sitting)
    else:
        question = question_for(state.sitting, state.records, room, effort)
    if question:
        pose(turn, Quiz(question))
    else:
        turn.effort = replace(effort, asked_in_a_row=0)
        place_card(turn)


def pose(turn: Turn, quiz: Quiz) -> None:
    effort, name = turn.effort, quiz.asked.kind.name
    turn.effort = replace(effort, asked_in_a_row=effort.asked_in_a_row + 1, kinds=(*effort.kinds, name))
    if not effort.kinds and turn.count("told how to answer", 2):
        quiz.pose(turn, turn.words("lesson.first_question"))
    elif (new := quiz.line(turn, "new")) and turn.count(f"explained {name}"):
        quiz.pose(turn, new)
    else:
        quiz.pose(turn)


def place_card(turn: Turn, *opening: str) -> None:
    game = turn.state.game
    parts = [*opening, turn.words("lesson_announcement", game=game)]
    for name, words in () if game.over else _to_introduce(turn):
        if len(" ".join([*parts, words]).split()) <= MOST_WORDS and turn.count(name):
            parts.append(words)
            break
    turn.say(*parts, turn.prompts[0].words(turn) if turn.state.real_cards and not game.over else "")
    turn.sound_card()
    turn.sounds.insert(1, suit_sound(game.history[-1].suit))


def _to_introduce(turn: Turn) -> list[tuple[str, str]]:
    """What there is to tell about this card, the most useful first, each under the name that counts it."""
    card, step = turn.state.game.history[-1], steps.step_of(turn.state.records)
    names = {"rank": taught(Fact(Topic.RANK, card.rank))} if card.rank in PICTURE_RANKS else {}
    names |= {"suit": taught(Fact(Topic.SUIT, card.suit))}
    names |= {"sound": taught_sound(card.suit)} if with_sounds(turn) else {}
    if card.rank != KING and (step or turn.state.lesson == Level.HOURS):
        names["hour"] = taught(Fact(Topic.HOUR, card.rank))
    return [(name, turn.words("lesson.introduce", which=what, card=card)) for what, name in names.items()]


def begin(turn: Turn) -> None:
    settle(turn)
    state = turn.state
    if state.sitting.mode == Mode.FOR_POINTS and state.sitting.under_way:
        turn.adjust(learn=state.settings.learn or Level.OWN)
        turn.mention(turn.words("unfinished_first.lesson"))
        return
    turn.lesson = state.lesson or state.settings.learn or Level.OWN
    turn.challenge = None
    turn.adjust(learn=turn.state.lesson)
    if state.pace == Pace.STOPPED:
        turn.pace = Pace.MANUAL
    news = [] if worth_keeping(state.sitting) and state.sitting.mode != Mode.FOR_POINTS else deal_game(turn)
    turn.say(turn.words("lesson.begin"), *news, turn.way_on())


def end(turn: Turn) -> None:
    settle(turn)
    turn.lesson = None
    turn.dealer = replace(turn.dealer, learn=None)
    turn.adjust(learn=None)
    turn.mention(turn.words("lesson.end"))
