"""What a child's question and a grown-up's have in common: asking it, and reading the answer."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from ...game.cards import MIDDLE, SUITS
from ...lessons.ladder.clock import sides_of
from ...lessons.question import NUMBER_RANKS, PICTURE_RANKS, Cue, Question
from ...lessons.scheduler import saved_question
from ...player.bookmark import Bookmark, OpenQuestion
from ...player.facts import Fact, Topic
from ..events import Command
from ..intents import (
    DONT_KNOW,
    REPEAT,
    TOO_HARD,
    UNDO,
    Answer,
    Context,
    Correction,
    Intent,
    NameCard,
    NameFact,
    Several,
)
from ..language import Manner
from ..prompt import Choice, Prompt
from ..replies import Effect, Happening, Sound, Wait
from ..turn import Turn

SECOND_DIGIT = 1.5  # seconds
COUNTED = (Topic.NUMBER, Topic.RANK, Topic.HOUR)


def with_sounds(turn: Turn) -> bool:
    return turn.state.settings.sounds and turn.state.equipment.has_sound


def suit_sound(suit: str) -> Sound:
    return Sound(Effect.SUIT, SUITS.index(suit))


def right_answer(question: Question) -> Answer:
    return NameFact(question.answer[0]) if len(question.answer) == 1 else NameCard(question.card)


@dataclass(frozen=True)
class Posed(Prompt):
    asked: Question
    given: frozenset[Fact] = frozenset()  # the parts of the answer already right
    one_pressed: bool = False  # and it may be the start of 10, 11 or 12
    missed: bool = False
    recorded: bool = False
    spent: frozenset[str] = frozenset()  # the names of wrong answers

    passing, in_words = False, True

    @property
    def question(self) -> Question:
        return self.asked

    @property
    def expects(self) -> Context:
        return Context(self.asked.asking)

    @property
    def patience(self) -> float | None:  # type: ignore[override]
        return SECOND_DIGIT if self.one_pressed else None

    @property
    def choices(self) -> tuple[Fact, ...]:
        """Those for the first part of the answer that is still wanted."""
        topic = next(fact.topic for fact in self.asked.answer if fact not in self.given)
        return tuple(fact for fact in self.asked.choices if fact.topic == topic)

    def line(self, turn: Turn, part: str) -> str:
        asked = self.asked
        way = "picture" if asked.card.rank in PICTURE_RANKS else "heard" if with_sounds(turn) else "told"
        line = f"kind.{asked.kind.name}.{part}"
        if part in ("new", "tell") and not turn.language.has(line):
            return ""
        return turn.words(
            line,
            which=way,
            card=asked.card,
            answer=asked.answer[0].value,
            **asked.details,
        )

    def words(self, turn: Turn) -> str:
        """Also sets its sounds going, since they are part of it."""
        card = self.asked.card
        cues = {
            Cue.STRIKES: Sound(Effect.STRIKES, card.rank),
            Cue.SUIT: suit_sound(card.suit),
            Cue.BLIP: Sound(Effect.CARD, card.rank),
        }
        turn.sounds[:] = [cues[cue] for cue in self.asked.cues]
        return " ".join(filter(None, (self.heading(turn), self.key_choices(turn))))

    def heading(self, turn: Turn) -> str:
        if self.given:
            return turn.words("lesson.and_which", which=self.choices[0].topic)
        if not self.asked.eased or (
            turn.state.manner in (Manner.TAP, Manner.PRESS) and not self._counts_by_key
        ):
            return self.line(turn, "ask")
        first, second = map(NameFact, self.choices)
        return f"{self.line(turn, 'ask')} {turn.words('lesson.either', first=first, second=second)}"

    def answers(self, turn: Turn) -> list[Choice]:
        return [Choice(NameFact(fact), spent=fact.name in self.spent) for fact in self.choices]

    def key_choices(self, turn: Turn) -> str:
        if turn.state.manner != Manner.PRESS or self._counts_by_key:
            return ""
        return " ".join(
            turn.words("lesson.key_for", number=number, intent=NameFact(fact))
            for number, fact in enumerate(self.choices, 1)
        )

    @property
    def on_the_dial(self) -> bool:
        return self.choices[0].topic in (Topic.HOUR, Topic.NUMBER)

    @property
    def _counts_by_key(self) -> bool:
        """Otherwise the number keys stand for the choices, in order."""
        return self.on_the_dial or (
            self.choices[0].topic == Topic.RANK and self.choices[0].value in NUMBER_RANKS
        )

    def pose(self, turn: Turn, *opening: str) -> None:
        turn.push(self)
        self.put(turn, *opening)

    def put(self, turn: Turn, *opening: str) -> None:
        asked = self.asked
        turn.log(
            Happening.QUESTION, context=asked.asking, expect=right_answer(asked).name, kind=asked.kind.name
        )
        turn.say(*opening, self.words(turn))

    def added_to(self, mark: Bookmark) -> Bookmark:
        asked, spent = self.asked, tuple(sorted(self.spent))
        given = tuple(fact.name for fact in asked.answer if fact in self.given)
        saved = OpenQuestion(asked.kind.name, given, self.missed, self.recorded, spent, asked.eased)
        return replace(mark, question=saved)

    @classmethod
    def reopen(cls, turn: Turn, saved: OpenQuestion) -> None:
        if asked := saved_question(turn.state.sitting, saved.kind, saved.eased):
            given = frozenset(
                [fact for fact in asked.answer if fact.name in saved.given][: len(asked.answer) - 1]
            )
            turn.push(
                cls(asked, given, missed=saved.missed, recorded=saved.recorded, spent=frozenset(saved.spent))
            )

    @property
    def big_card(self) -> Intent:
        return REPEAT

    def meaning(self, turn: Turn, command: Command) -> Intent:
        if isinstance(named := command.intent, NameCard | Correction):  # a real card may have been misheard
            mended = turn.state.real_cards and named.card != self.asked.card
            return Several((UNDO, NameCard(named.card))) if mended else NameCard(named.card)
        if command.intent == TOO_HARD:
            return Several((DONT_KNOW, TOO_HARD)) if turn.state.lesson else DONT_KNOW
        return command.intent

    def on_tap(self, pile: int) -> Answer | None:
        """What a tap on the clock answers. It cannot tell a time, since it leaves out the big hand."""
        if self.choices[0].topic == Topic.SIDE and pile != MIDDLE:
            return NameFact(sides_of(pile)[0])
        return self.numbered(pile) if self.on_the_dial else None

    def takes(self, command: Command) -> bool:
        return command.intent == DONT_KNOW or isinstance(command.intent, Answer)

    def on_key(self, turn: Turn, pile: int) -> Answer | None:
        """What a number key answers, or None while a second digit may follow."""
        if not self._counts_by_key:
            if pile <= len(self.choices):
                return NameFact(self.choices[pile - 1])
            self.on_nonsense(turn)
            return None
        if self.one_pressed and pile in (10, 1, 2):
            return self.numbered(10 + pile % 10)
        if pile == 1 and self.numbered(1) != right_answer(self.asked):
            replace(self, one_pressed=True).stay(turn)
            turn.replies.append(Wait(SECOND_DIGIT, for_player=True))
            return None
        zero = NameFact(Fact(Topic.NUMBER, 0))
        return zero if pile == 10 and zero.fact in self.choices else self.numbered(pile)

    def numbered(self, number: int) -> Answer:
        return NameFact(Fact(self.choices[0].topic, number))

    def stay(self, turn: Turn) -> None:
        turn.prompts = tuple(self if prompt.question else prompt for prompt in turn.state.prompts)

    def close(self, turn: Turn) -> None:
        turn.prompts = tuple(prompt for prompt in turn.state.prompts if not prompt.question)

    def marked(self, answer: Answer) -> tuple[list[Fact], list[Fact]]:
        """The parts that are right so far, and those that are wrong."""
        wanted, named = self.asked.answer, {fact.topic: fact for fact in map(self._as_wanted, answer.facts)}
        beside_the_point = bool(named.keys() - {fact.topic for fact in wanted})  # "jack", for an hour
        right = [fact for fact in wanted if fact in self.given or fact in named.values()]
        return right, [
            fact for fact in wanted if fact not in right and (fact.topic in named or beside_the_point)
        ]

    def _as_wanted(self, fact: Fact) -> Fact:
        """Seven is a number, a card and an hour, and the game teaches that they are the same."""
        first = self.asked.answer[0]
        if fact.topic in COUNTED and first.topic in COUNTED and fact.value in NUMBER_RANKS:
            return Fact(first.topic, fact.value)
        return first if fact in self.asked.also else fact

    @abstractmethod
    def pass_over(self, turn: Turn) -> None:
        """The player has passed, and is told."""

    @abstractmethod
    def give_away(self, turn: Turn) -> None:
        """Tells the answer for a reason that says nothing about the player."""

    def on_nonsense(self, turn: Turn) -> None:
        turn.mention(turn.words("lesson.not_an_answer"))


def posed(turn: Turn) -> Posed | None:
    return next((prompt for prompt in turn.state.prompts if isinstance(prompt, Posed)), None)


def settle(turn: Turn) -> None:
    if question := posed(turn):
        question.give_away(turn)
