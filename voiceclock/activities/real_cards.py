"""Playing with a real deck. The player turns each card and names it, and the game keeps count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ..dialogue.activity import Offer, Scene
from ..dialogue.events import Command
from ..dialogue.intents import (
    AUTO,
    FLIP,
    NO,
    REPEAT,
    UNDO,
    Action,
    Answer,
    Context,
    Correction,
    Cost,
    Intent,
    NameCard,
    NameFact,
    ReadPile,
    Several,
)
from ..dialogue.lines import Line
from ..dialogue.prompt import Choice, Prompt
from ..dialogue.rows import answers, plain
from ..dialogue.state import Pace, State
from ..dialogue.topics.doubt import DidYouSay
from ..dialogue.turn import Turn
from ..game.cards import PILES, Card, ordered_deck
from ..game.rules import Game, turning
from ..lessons.question import EVERY_SUIT, facts
from ..player.deal import Deal
from ..player.facts import Fact, Topic
from ..player.records import Records
from .changing import Plan, PlayAgain, Why, begin, usual
from .dealing import AS_USUAL
from .playing import Playing
from .real_dealing import LAST_STEP, Dealing

REAL_CARDS = Action("real cards")


@dataclass(frozen=True)
class NameTheCard(Prompt):
    game: Game
    rank: int | None
    refused: bool = False

    gives_way = asked_again = False
    in_words = True

    @property
    def expects(self) -> Context:
        return Context.REAL_CARDS

    def heading(self, turn: Turn) -> str:
        if self.game.over or self.rank:
            return turn.words("waiting" if self.game.over else "real.which_suit", rank=self.rank)
        if self.refused:
            return turn.words("real.which_card")
        return turn.words("real.next", which=self.game.flips, pile=self.game.next_pile)

    def how_to_answer(self, turn: Turn) -> str:
        return "" if self.game.over else turn.words("real.how")

    def answers(self, turn: Turn) -> list[Choice]:
        choices = () if self.game.over else EVERY_SUIT if self.rank else facts(Topic.RANK, PILES)
        return [Choice(NameFact(fact)) for fact in choices]

    def on_key(self, turn: Turn, number: int) -> Intent:
        """The keys of the piles give a rank, and then 1 to 4 give its suit."""
        if self.game.over:
            return ReadPile(number)
        is_a_suit = self.rank and number <= len(EVERY_SUIT)
        return NameFact(EVERY_SUIT[number - 1] if is_a_suit else Fact(Topic.RANK, number))

    def meaning(self, turn: Turn, command: Command) -> Intent:
        was_refused = self.refused or turn.exchange.intent in (None, UNDO)
        mending = (UNDO,) if self.game.flips and not self.rank and not was_refused else ()
        match command.intent:
            case Correction(card):
                return Several((*mending, NameCard(card)))
            case Several((first, NameFact(Fact(Topic.SUIT, str() as suit)))) if first == UNDO and mending:
                return Several((UNDO, NameCard(Card(self.game.history[-1].rank, suit))))
            case Several((first, NameFact() as half)) if (
                first == UNDO
            ):  # After a rank, the suit is asked for.
                return Several((*mending, half))
        just_named = isinstance(turn.exchange.intent, Answer) and not self.refused
        return UNDO if command.intent == NO and just_named and turn.state.prompt is self else command.intent

    def takes(self, command: Command) -> bool:
        return isinstance(command.intent, Answer)

    def on_answer(self, turn: Turn, command: Command) -> None:
        assert isinstance(command.intent, Answer)
        named, game = {fact.topic: fact.value for fact in command.intent.facts}, self.game
        rank, suit = named.get(Topic.RANK) or named.get(Topic.HOUR) or self.rank, named.get(Topic.SUIT)
        half_named = int(rank) if rank and not suit and not game.over else None
        turn.activity = now = replace(RealCards.at(turn), rank=half_named, refused=False)
        if game.over:
            turn.mention(turn.words("real.over"))
        elif not rank:
            turn.activity = replace(now, refused=self.refused)
            turn.mention(self.how_to_answer(turn))
        elif not suit:
            turn.say(turn.open_question())
        elif (card := Card(int(rank), str(suit))) in game.face_up:
            turn.activity = replace(now, refused=True)
            turn.say(turn.words("real.already_up", card=card), turn.open_question())
        else:
            now.turn_up(turn, turning([*game.history, card]))


@dataclass(frozen=True)
class RealCards(Playing):
    dealing: int | None = None  # This step has been reached, or it is None once the cards are dealt.
    rank: int | None = None  # It has been named, and the suit has not.
    refused: bool = False  # The card in the hand was given the name of one that is already up.

    name, asked_for, plain_cards, own_deck = "real cards", True, False, True

    def __post_init__(self) -> None:
        if self.dealing not in (None, *range(LAST_STEP + 1)) or self.rank not in (None, *PILES):
            raise ValueError("there is no such step of dealing, or no such rank")

    @classmethod
    def with_deal(cls, deal: Deal, state: State) -> Self:
        return cls(replace(deal, game=turning([]), number=None, second_chance=False), dealing=0)

    @classmethod
    def can_take_over(cls, now: Playing) -> bool:
        return isinstance(now, RealCards) and not now.deal.finished

    @classmethod
    def taking_over(cls, now: Playing, state: State) -> Self:
        assert isinstance(now, RealCards)
        return replace(cls.with_deal(now.deal, state), deal=now.deal, dealing=now.dealing)

    def follows(self, why: Why, state: State) -> type[Playing]:
        same_cards = why in (Why.LESSONS_ON_OR_OFF, Why.TEACH_ME) and not self.deal.finished
        return _for_this_player(state) if same_cards or why == Why.AGAIN else usual(state)

    def introduce(self, turn: Turn, opening: str, news: Sequence[str]) -> None:
        if opening:
            super().introduce(turn, opening, ())
        else:
            self.remind(turn)

    def remind(self, turn: Turn) -> None:
        [asked] = self.offer.questions
        tell = turn.say if self.holds_a_card else turn.mention
        tell(asked.words(turn), "" if self.dealing is None else asked.how_to_answer(turn))

    @property
    def holds_a_card(self) -> bool:
        """The next card has been taken from its pile, and is not yet known."""
        return bool(self.rank or self.refused)

    def empty_handed(self) -> Self:
        return replace(self, rank=None, refused=False)

    def unasked(self) -> Self:
        """With no question open about the last card."""
        return self

    def scene(self, turn: Turn) -> Scene:
        return super().scene(turn)._replace(rank=self.rank)

    def _offer(self) -> Offer:
        offer, dealt = super()._offer(), self.dealing is None
        naming = NameTheCard(self.game, self.rank, self.refused)
        offer = offer._replace(
            questions=(naming if self.dealing is None else Dealing(self.dealing),),
            pile_to_turn=None,
            controls=(*[UNDO] * dealt, *(each for each in offer.controls if each != AUTO)),
        )
        card = REPEAT if dealt else FLIP
        return offer if self.game.over else offer._replace(card=card, help=("help.real_cards",))

    def flip(self, turn: Turn) -> None:
        if self.deal.finished:
            super().flip(turn)
        else:
            self.auto(turn)

    def auto(self, turn: Turn) -> None:
        turn.pace = Pace.MANUAL
        turn.mention(turn.words("real.you_turn"), turn.open_question())

    def tell_card(self, turn: Turn) -> None:
        turn.announce()
        if self.game.over:
            return
        [asked] = self.offer.questions
        hour_was_said = turn.state.settings.verbosity != "brief"
        from_there = Line.of(turn.words("real.from_there"), subject=asked.subject)
        turn.mention(from_there if hour_was_said else asked.words(turn))

    def what_was_left(self, turn: Turn) -> str:
        return turn.words("real.look")

    def without_last_card(self) -> Self:
        deal = replace(self.deal, game=turning(self.game.history[:-1]), finished=False)
        return replace(self.empty_handed().unasked(), deal=deal)

    def added_to(self, records: Records) -> Records:
        """The game did not shuffle these cards, so they count towards no record of wins."""
        return records


def _for_this_player(state: State) -> type[RealCards]:
    from .real_cards_lesson import RealCardsLesson  # It is built on this module.

    return RealCardsLesson if state.lessons_at else RealCards


def real_cards(turn: Turn) -> None:
    begin(turn, Plan(_for_this_player(turn.state), AS_USUAL, pace=Pace.MANUAL), REAL_CARDS)


def undo(turn: Turn) -> None:
    if not isinstance(now := turn.activity, RealCards):
        DidYouSay(Action("back"), by_meaning=True).ask(turn)
    elif now.rank or not now.game.flips:
        turn.activity = now.empty_handed()
        turn.mention("" if now.rank else turn.words("real.nothing_to_undo"), turn.open_question())
    else:
        turn.activity = now.without_last_card()
        turn.withdraw_every(PlayAgain)
        turn.say(turn.words("real.undone", card=now.game.history[-1]))


KIND = RealCards
ROWS = (
    plain(REAL_CARDS, real_cards, Cost.SPOILS),
    plain(UNDO, undo, spoken=frozenset({Context.REAL_CARDS, Context.HOUR})),
    answers("correction CARD", map(Correction, ordered_deck()), Context.REAL_CARDS),
)
