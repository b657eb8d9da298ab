"""Playing with a real deck. The player turns each card and names it, and the game keeps count."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...game.cards import PILES, Card
from ...game.rules import DEALING_ORDER, Game, turning
from ...lessons.question import EVERY_SUIT, facts
from ...player.bookmark import Bookmark
from ...player.facts import Fact, Topic
from ..events import Command
from ..intents import (
    FLIP,
    NO,
    REPEAT,
    SKIP,
    UNDO,
    YES,
    Action,
    Answer,
    Context,
    Correction,
    Intent,
    NameCard,
    NameFact,
    Several,
)
from ..prompt import Choice, Prompt
from ..turn import Turn
from .doubt import DidYouSay

LAST_STEP = len(DEALING_ORDER) + 3  # after getting ready: each place once, and three more rounds


@dataclass(frozen=True)
class Dealing(Prompt):
    step: int = 0

    passing = False

    @property
    def expects(self) -> Context:
        return Context.WELCOME

    def words(self, turn: Turn) -> str:
        if 0 < self.step <= len(DEALING_ORDER):
            return turn.words("real.deal_to", which=(pile := DEALING_ORDER[self.step - 1]), pile=pile)
        return turn.words("real.round", which=max(0, self.step - len(DEALING_ORDER)))

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("real.how_to_deal")

    def answers(self, turn: Turn) -> list[Choice]:
        return [Choice(YES, turn.words("page.next")), Choice(SKIP)]

    def added_to(self, mark: Bookmark) -> Bookmark:
        return replace(mark, dealing=self.step)

    def takes(self, command: Command) -> bool:
        return command.intent in (FLIP, YES, SKIP)

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent != SKIP and self.step < LAST_STEP:
            turn.push(Dealing(self.step + 1))
        turn.say(turn.open_question())


@dataclass(frozen=True)
class NameTheCard(Prompt):
    turn_up: Callable[[Turn, Game], None]
    rank: int | None = None  # while only that has been given

    passing = insistent = False
    lasting = in_words = True

    @property
    def expects(self) -> Context:
        return Context.REAL_CARDS

    @property
    def big_card(self) -> Intent:
        return REPEAT

    def words(self, turn: Turn) -> str:
        game = turn.state.game
        if game.over or self.rank:
            return turn.words("waiting" if game.over else "real.which_suit", rank=self.rank)
        return turn.words("real.next", which=game.flips, pile=game.next_pile)

    def how_to_answer(self, turn: Turn) -> str:
        return "" if turn.state.game.over else turn.words("real.how")

    def answers(self, turn: Turn) -> list[Choice]:
        choices = () if turn.state.game.over else EVERY_SUIT if self.rank else facts(Topic.RANK, PILES)
        return [Choice(NameFact(fact)) for fact in choices]

    def meaning(self, turn: Turn, command: Command) -> Intent:
        if isinstance(command.intent, Correction):
            mending = (UNDO,) if turn.state.game.flips and not self.rank and not _was_refused(turn) else ()
            return Several((*mending, NameCard(command.intent.card)))
        just_named = isinstance(turn.state.exchange.intent, Answer) and not _was_refused(turn)
        return UNDO if command.intent == NO and just_named and turn.state.prompt is self else command.intent

    def takes(self, command: Command) -> bool:
        return isinstance(command.intent, Answer)

    def on_answer(self, turn: Turn, command: Command) -> None:
        assert isinstance(command.intent, Answer)
        named = {fact.topic: fact.value for fact in command.intent.facts}
        rank, suit = named.get(Topic.RANK) or named.get(Topic.HOUR) or self.rank, named.get(Topic.SUIT)
        game = turn.state.game
        _wait_for(turn, replace(self, rank=int(rank) if rank and not suit and not game.over else None))
        if game.over:
            turn.mention(turn.words("real.over"))
        elif not (rank and suit):
            turn.mention(turn.open_question() if rank else self.how_to_answer(turn))
        elif (card := Card(int(rank), str(suit))) in game.face_up:
            turn.exchange = replace(turn.exchange, intent=None)
            turn.say(turn.words("real.already_up", card=card))
        else:
            self.turn_up(turn, turning([*game.history, card]))


def _was_refused(turn: Turn) -> bool:
    return turn.state.exchange.intent in (None, UNDO)


def _wait_for(turn: Turn, naming: NameTheCard) -> None:
    turn.prompts = (naming, *(each for each in turn.prompts if not isinstance(each, NameTheCard)))


def sit_down(turn: Turn, turn_up: Callable[[Turn, Game], None], step: int | None) -> None:
    """Waits for a card, or for the step of dealing that had been reached."""
    _wait_for(turn, NameTheCard(turn_up))
    if step is not None:
        Dealing(min(step, LAST_STEP)).ask(turn)
    elif not turn.state.question:
        turn.mention(turn.open_question())


def key_for(turn: Turn, number: int) -> Intent:
    """The keys of the piles give a rank, and then 1 to 4 give its suit."""
    naming = turn.prompts[0]
    if isinstance(naming, NameTheCard) and naming.rank and number <= len(EVERY_SUIT):
        return NameFact(EVERY_SUIT[number - 1])
    return NameFact(Fact(Topic.RANK, number))


def undo(turn: Turn) -> None:
    game, naming = (
        turn.state.game,
        next((each for each in turn.prompts if isinstance(each, NameTheCard)), None),
    )
    if not naming:
        DidYouSay(Action("back"), by_meaning=True).ask(turn)
    elif naming.rank or not game.flips:
        _wait_for(turn, replace(naming, rank=None))
        turn.mention("" if naming.rank else turn.words("real.nothing_to_undo"), turn.open_question())
    else:
        turn.sitting = replace(turn.sitting, game=turning(game.history[:-1]), finished=False)
        turn.prompts = (naming,)
        turn.say(turn.words("real.undone", card=game.history[-1]))
