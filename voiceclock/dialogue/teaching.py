"""A lesson: beginning and ending it, and each question from the asking to the answer."""

from dataclasses import dataclass, replace
from functools import partial

from ..game.cards import KING
from ..lessons.question import Asking, Question
from ..lessons.scheduler import PICTURE_RANKS, question_for, taught
from ..player.facts import Fact, Topic
from ..player.records import Records
from ..player.settings import Level
from .dealing import deal_game, worth_keeping
from .events import Command, Ear
from .intents import DONT_KNOW, Answer, Context, Intent, NameCard, NameFact
from .prompt import Prompt
from .replies import Happening
from .state import Pace
from .turn import Turn


@dataclass(frozen=True)
class Quiz(Prompt):
    asked: Question
    given: frozenset[Fact] = frozenset()  # the parts of the answer already right
    missed: bool = False
    recorded: bool = False

    passing = False

    @property
    def question(self) -> Question:
        return self.asked

    @property
    def expects(self) -> Context:
        return Context(self.asked.asking)

    def words(self, turn: Turn) -> str:
        return turn.words("lesson.question", which=self.asked.asking, card=self.asked.card)

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("lesson.how_to_answer")

    def takes(self, command: Command) -> bool:
        intent, topics = command.intent, {fact.topic for fact in self.asked.facts}
        return intent == DONT_KNOW or (isinstance(intent, Answer) and intent.facts[0].topic in topics)

    def on_answer(self, turn: Turn, command: Command) -> None:
        if turn.state.pace == Pace.STOPPED:
            turn.change(pace=Pace.MANUAL)
        wanted = self.asked.facts
        if not isinstance(command.intent, Answer):
            self._record(turn, {fact: fact in self.given for fact in wanted})
            tell_answer(turn)
            return
        named = {fact.topic: fact for fact in command.intent.facts}
        wrong = [fact for fact in wanted if named.get(fact.topic, fact) != fact]
        right = [fact for fact in wanted if fact in self.given or fact in named.values()]
        quiz = replace(self, given=frozenset(right))
        if wrong and not command.clear:
            self.on_nonsense(turn)
        elif wrong:
            turn.log(Happening.ANSWER, right=False)
            self._record(turn, dict.fromkeys(right, True) | dict.fromkeys(wrong, False))
            hint = turn.words("lesson.hint", which=wrong[0].topic, card=self.asked.card)
            replace(quiz, recorded=True)._miss(turn, turn.words("lesson.try_again", hint=hint))
        elif lacking := [fact for fact in wanted if fact not in right]:
            quiz._go_on(turn, turn.words("lesson.and_which", which=lacking[0].topic))
        else:
            turn.log(Happening.ANSWER, right=True)
            turn.change(effort={"right_answers": turn.state.effort.right_answers + 1})
            self._record(turn, dict.fromkeys(wanted, True))
            _place_card(turn, turn.words("lesson.praise", which=turn.state.effort.right_answers))

    def on_silence(self, turn: Turn) -> bool:
        if carried := turn.state.carried:
            tell_answer(turn)
        return carried

    def on_mishearing(self, turn: Turn, nearly: Intent | None) -> bool:
        if carried := turn.state.carried:
            self.on_nonsense(turn)
        return carried

    def on_nonsense(self, turn: Turn) -> None:
        self._miss(turn, turn.words("lesson.say_again"))

    def _miss(self, turn: Turn, encouragement: str) -> None:
        if self.missed:
            tell_answer(turn)
        else:
            replace(self, missed=True)._go_on(turn, encouragement)

    def _go_on(self, turn: Turn, words: str) -> None:
        turn.change(prompts=(self, *turn.state.prompts[1:]))
        turn.mention(words)

    def _record(self, turn: Turn, results: dict[Fact, bool]) -> None:
        """Only the first try shows what the child knows: the second has had a hint."""
        for fact, right in () if self.recorded else results.items():
            turn.remember(partial(Records.with_answer, fact=fact, right=right))


def ask_or_tell(turn: Turn, level: Level) -> None:
    state, in_a_row = turn.state, turn.state.effort.asked_in_a_row
    can_ask = state.equipment.ear != Ear.SPHINX and not state.game.over
    question = question_for(state.sitting, state.records, level, in_a_row) if can_ask else None
    turn.change(effort={"asked_in_a_row": in_a_row + 1 if question else 0})
    if not question:
        _place_card(turn)
        return
    turn.push(Quiz(question))
    right = NameCard(question.card) if question.asking == Asking.CARD else NameFact(question.facts[0])
    turn.log(Happening.QUESTION, context=question.asking, expect=right.name)
    turn.say(turn.open_question())


def tell_answer(turn: Turn) -> None:
    _place_card(turn, turn.words("lesson.tell", which=turn.state.game.flips))


def _place_card(turn: Turn, opening: str = "") -> None:
    turn.change(prompts=tuple(prompt for prompt in turn.state.prompts if not prompt.question))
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
    turn.say(opening, turn.words("lesson_announcement", game=game), *new)
    turn.sound_card()


def begin(turn: Turn) -> None:
    state = turn.state
    turn.change(lesson=state.lesson or Level.OWN)
    turn.adjust(learn=turn.state.lesson)
    if state.pace == Pace.STOPPED:
        turn.change(pace=Pace.MANUAL)
    news = [] if worth_keeping(state.sitting) else deal_game(turn)
    if state.question:
        tell_answer(turn)
    turn.say(turn.words("lesson.begin"), *news, turn.words("next_card"))


def end(turn: Turn) -> None:
    if turn.state.question:
        tell_answer(turn)
    turn.change(lesson=None)
    turn.adjust(learn=None)
    turn.mention(turn.words("lesson.end"))
