"""The one way from one activity to another."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, cast

from msgspec import Struct, field

from ..dialogue.events import Command
from ..dialogue.intents import YES, Context, Intent
from ..dialogue.prompt import Confirm, Prompt
from ..dialogue.state import Pace, State
from ..dialogue.turn import Turn
from ..player.settings import Changes
from .dealing import AS_USUAL, Wish, deal_for

if TYPE_CHECKING:
    from .playing import Playing


class Why(Enum):
    """Why there is to be another game. The activity that is ending says what follows it."""

    AGAIN = auto()
    NEW_GAME = auto()
    LUCKY_DEAL = auto()
    NUMBERED_DEAL = auto()
    NEW_VISIT = auto()
    LESSONS_ON_OR_OFF = auto()
    TEACH_ME = auto()


class Plan(Struct, frozen=True):
    kind: "type[Playing]"
    wish: Wish | None = None  # With none, it goes on with the cards on the table if it can.
    opening: str = ""  # This line is said instead of the kind's own.
    quietly: bool = False  # The player is in the middle of something else, and is not told what to do next.
    pace: Pace | None = None
    settings: Changes = field(default_factory=Changes)  # They change only if the plan goes ahead.


@dataclass(frozen=True)
class GiveUp(Confirm):
    intent: Intent
    plan: Plan

    def heading(self, turn: Turn) -> str:
        return turn.words("give_up")

    def on_yes(self, turn: Turn) -> None:
        begin(turn, self.plan)


class PlayAgain(Prompt):
    gives_way = asked_again = holds_the_game = False
    situation = Context.OVER

    def heading(self, turn: Turn) -> str:
        return turn.words("play_again")

    def meaning(self, turn: Turn, command: Command) -> Intent:
        """The activity may still be listening, as it is for a last real card that was misheard."""
        under = turn.activity.offer.questions
        return under[-1].meaning(turn, command) if under else command.intent

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent == YES:
            play_again(turn)
        else:
            turn.mention(turn.words("waiting"))


def _playing(turn: Turn) -> "Playing":
    return cast("Playing", turn.activity)


def usual(state: State) -> "type[Playing]":
    """What this player plays unless they ask for something else."""
    from .lesson.teaching import Lesson  # Both of these are built on this module.
    from .patience import Patience

    return Lesson if state.lessons_at else Patience


def play_again(turn: Turn, pace: Pace = Pace.MANUAL) -> None:
    begin(turn, Plan(_playing(turn).follows(Why.AGAIN, turn.state), AS_USUAL, pace=pace))


def begin(turn: Turn, plan: Plan, asked_by: Intent | None = None) -> None:
    """Asks first if a command would lose a game, and records whatever is left."""
    now, kind = _playing(turn), plan.kind
    same_cards = plan.wish is None and kind.can_take_over(now)
    if asked_by and not same_cards and now.deal.under_way and not now.game.over:
        GiveUp(asked_by, plan).ask(turn)
        return
    if plan.settings:
        turn.adjust(**plan.settings)
    turn.withdraw_every(PlayAgain)
    turn.pace = plan.pace or (Pace.MANUAL if turn.pace == Pace.STOPPED else turn.pace)
    news: list[str] = []
    if not same_cards:
        if now.game.over and not now.deal.finished:  # A second chance has been passed over.
            turn.mention(now.record(turn))
        _playing(turn).leave(turn)
        earlier = now.earlier if not now.game.flips else None if now.own_deck else now.deal
        deal, news = deal_for(turn, kind, plan.wish or AS_USUAL)
        turn.activity = replace(kind.with_deal(deal, turn.state), earlier=earlier)
    else:
        now.settle(turn)
        if type(now) is not kind:
            _playing(turn).leave(turn)
            turn.activity = replace(kind.taking_over(_playing(turn), turn.state), earlier=now.earlier)
    opening = plan.opening and turn.words(plan.opening)
    if not plan.quietly:
        _playing(turn).introduce(turn, opening, news)
        return
    turn.mention(opening)
    if news:
        turn.say(*news)
