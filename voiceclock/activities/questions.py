"""What a child's question and a grown-up's have in common: asking it, and reading the answer."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from ..dialogue.activity import Offer
from ..dialogue.events import Command
from ..dialogue.intents import DONT_KNOW, REPEAT, Answer, Context, Correction, Intent, NameCard, NameFact
from ..dialogue.language import Manner
from ..dialogue.prompt import Choice, Prompt, Telling
from ..dialogue.replies import Effect, Happening, Sound, Wait, suit_sound
from ..dialogue.state import Pace
from ..dialogue.turn import Turn
from ..game.rules import Game
from ..lessons.question import NUMBER_RANKS, PICTURE_RANKS, Cue, Knowing, Question
from ..lessons.scheduler import saved_question
from ..player.facts import Fact, Topic
from .playing import Playing
from .secrets import gives_away

SECOND_DIGIT = 1.5  # seconds
COUNTED = (Topic.NUMBER, Topic.RANK, Topic.HOUR)


def with_sounds(turn: Turn) -> bool:
    return turn.state.settings.sounds and turn.state.equipment.has_sound


def right_answer(question: Question) -> Answer:
    return NameFact(question.answer[0]) if len(question.answer) == 1 else NameCard(question.card)


@dataclass(frozen=True)
class OpenQuestion:
    """The kind and the card give the question itself, so only this much is kept."""

    kind: str
    given: tuple[str, ...] = ()  # These parts of the answer are already right.
    missed: bool = False
    recorded: bool = False
    spent: tuple[str, ...] = ()  # These wrong answers have been tried.
    eased: bool = False
    hinted: bool = False  # A clue was asked for, so a right answer proves nothing.
    one_pressed: bool = False  # It may be the start of 10, 11, 12 or 13.


@dataclass(frozen=True)
class Posed(Prompt):
    asked: Question
    so_far: OpenQuestion
    table: Game | None = field(default=None, compare=False)  # as the page shows it, unless it is secret

    gives_way, in_words = False, True

    @property
    def given(self) -> list[Fact]:
        given = [fact for fact in self.asked.answer if fact.name in self.so_far.given]
        return given[: len(self.asked.answer) - 1]

    @property
    def subject(self) -> object:
        return self.asked, self.so_far.given

    @property
    def half_given(self) -> Intent | None:
        return self.numbered(1) if self.so_far.one_pressed else None

    @property
    def question(self) -> Question:
        return self.asked

    @property
    def expects(self) -> Context:
        return Context(self.asked.asking)

    @property
    def patience(self) -> float | None:
        return SECOND_DIGIT if self.so_far.one_pressed else None

    @property
    def choices(self) -> tuple[Fact, ...]:
        """Those for the first part of the answer that is still wanted."""
        topic = next(fact.topic for fact in self.asked.answer if fact not in self.given)
        return tuple(fact for fact in self.asked.choices if fact.topic == topic)

    def line(self, turn: Turn, part: str) -> str:
        asked = self.asked
        way = "picture" if asked.card.rank in PICTURE_RANKS else "heard" if with_sounds(turn) else "told"
        line = f"kind.{asked.kind.name}.{part}"
        if part.startswith(("new", "tell", "rest")) and not turn.language.has(line):
            return ""
        return turn.words(
            line,
            which=way,
            card=asked.card,
            answer=asked.answer[0].value,
            **asked.landmarks,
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
        return super().words(turn)

    def heading(self, turn: Turn) -> str:
        if self.given:
            wanted = self.choices[0].topic
            rest = self.line(turn, f"rest.{wanted}")
            return rest or turn.words("lesson.and_which", which=wanted, card=self.asked.card)
        if not self.asked.eased or (
            turn.state.manner in (Manner.TAP, Manner.PRESS) and not self._counts_by_key
        ):
            return self.line(turn, "ask")
        either = turn.words("lesson.either", choices=tuple(map(NameFact, self.choices)))
        return f"{self.line(turn, 'ask')} {either}"

    def clue(self, turn: Turn, part: Fact) -> str:
        return self.line(turn, f"hint.{part.topic}" if len(self.asked.answer) > 1 else "hint")

    def hint(self, turn: Turn) -> str:
        self.stay(turn, replace(self.so_far, hinted=True))
        return self.clue(turn, next(fact for fact in self.asked.answer if fact not in self.given))

    def allows(self, turn: Turn, telling: Telling) -> bool:
        if not gives_away(telling, self.asked):
            return True
        if self.asked.kind.names_its_answer:
            self.stay(turn, replace(self.so_far, hinted=True))
        return self.asked.kind.names_its_answer

    def answers(self, turn: Turn) -> list[Choice]:
        return [Choice(NameFact(fact), spent=fact.name in self.so_far.spent) for fact in self.choices]

    def detail(self, turn: Turn) -> str:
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

    def put(self, turn: Turn, *opening: str) -> None:
        asked = self.asked
        turn.log(
            Happening.QUESTION, context=asked.asking, expect=right_answer(asked).name, kind=asked.kind.name
        )
        turn.say(*opening, self.words(turn))

    def meaning(self, turn: Turn, command: Command) -> Intent:
        return NameCard(command.intent.card) if isinstance(command.intent, Correction) else command.intent

    def on_tap(self, pile: int) -> Intent:
        """A tap names what the child can see there. It cannot tell a time, as it leaves out the big hand."""
        topic, face_up = self.choices[0].topic, self.table.up_at(pile) if self.table else ()
        if topic == Topic.SIDE:  # Another hour on the same side is still the wrong place.
            here = pile == self.asked.card.rank
            return NameFact(self.asked.answer[0] if here else Fact(Topic.HOUR, pile))
        if self.on_the_dial or (topic == Topic.RANK and (face_up or pile in NUMBER_RANKS)):
            return self.numbered(pile)
        return NameFact(Fact(topic, face_up[-1].suit)) if topic == Topic.SUIT and face_up else REPEAT

    def takes(self, command: Command) -> bool:
        return command.intent == DONT_KNOW or isinstance(command.intent, Answer)

    def on_key(self, turn: Turn, number: int) -> Answer | None:
        """What a number key answers, or None while a second digit may follow."""
        if not self._counts_by_key:
            if number <= len(self.choices):
                return NameFact(self.choices[number - 1])
            self.not_an_answer(turn)
            return None
        if self.so_far.one_pressed and number in (10, 1, 2, 3):
            return self.numbered(10 + number % 10)
        if number == 1:  # Even if one is right, the child may be on the way to a wrong answer.
            self.stay(turn, replace(self.so_far, one_pressed=True))
            turn.replies.append(Wait(SECOND_DIGIT, for_player=True))
            return None
        zero = NameFact(Fact(Topic.NUMBER, 0))
        return zero if number == 10 and zero.fact in self.choices else self.numbered(number)

    def numbered(self, number: int) -> Answer:
        return NameFact(Fact(self.choices[0].topic, number))

    def stay(self, turn: Turn, so_far: OpenQuestion) -> Self:
        turn.activity = replace(Questioning.at(turn), question=so_far)
        return replace(self, so_far=so_far)

    def close(self, turn: Turn) -> None:
        turn.activity = replace(Questioning.at(turn), question=None)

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

    def not_an_answer(self, turn: Turn) -> None:
        turn.mention(turn.words("lesson.not_an_answer"))


@dataclass(frozen=True)
class Questioning(Playing):
    """An activity that asks about some cards before they land."""

    question: OpenQuestion | None = None

    def _prompt(self, asked: Question, so_far: OpenQuestion) -> Posed:
        raise NotImplementedError

    @cached_property
    def posed(self) -> Posed | None:
        asked = self.question and saved_question(self.deal, self.question.kind, self.question.eased)
        if not (asked and self.question):
            return None
        from_memory = Knowing.EARLIER_CARDS in asked.kind.takes_knowing
        return replace(self._prompt(asked, self.question), table=None if from_memory else self._before)

    @property
    def _before(self) -> Game:
        return replace(self.game, flips=self.game.flips - 1)

    @property
    def shown(self) -> Game:
        return self._before if self.posed else self.game

    def pose(self, turn: Turn, asked: Question) -> Posed:
        so_far = OpenQuestion(asked.kind.name, eased=asked.eased)
        turn.activity = replace(self, question=so_far)
        return self._prompt(asked, so_far)

    def _offer(self) -> Offer:
        offer = super()._offer()
        if not self.posed:
            return offer
        return offer._replace(
            questions=(*offer.questions, self.posed),
            card=REPEAT,
            pile_to_turn=None,
            table_is_secret=self.posed.table is None,
        )

    def flip(self, turn: Turn) -> None:
        if not self.posed:
            super().flip(turn)
            return
        after_a_break, turn.pace = turn.pace == Pace.STOPPED, Pace.MANUAL
        if after_a_break:  # They mean to play on, and not to pass.
            turn.mention(self.posed.words(turn))
        else:
            self.posed.pass_over(turn)

    def settle(self, turn: Turn) -> None:
        if self.posed:
            self.posed.give_away(turn)

    def remind(self, turn: Turn) -> None:
        if self.posed:
            self.posed.stay(turn, replace(self.posed.so_far, one_pressed=False)).put(turn)
        else:
            super().remind(turn)
