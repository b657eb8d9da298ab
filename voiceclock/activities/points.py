"""Beat the clock: each finished hour scores, and with one king to come the points may be taken."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ..dialogue.activity import Offer, Scene
from ..dialogue.events import Command
from ..dialogue.intents import AUTO, BANK, FLIP, NEXT_KING, STOP, TIRED, Action, Context, Cost, Intent
from ..dialogue.lines import joined
from ..dialogue.prompt import Choice, Prompt
from ..dialogue.rows import plain
from ..dialogue.state import Pace, State
from ..dialogue.turn import Turn
from ..game.cards import KING
from ..game.rules import Game, play_out
from ..player.deal import Deal
from ..player.records import Records, Scores
from .changing import Plan, Why, begin, usual
from .playing import Playing

TIME_TO_PRESS = 2.5  # seconds
OFFERS = 8  # After so many in turn, it waits to be asked again.
WAY_OUT_TOLD = 3  # times
BEAT_THE_CLOCK, ODDS = Action("beat the clock"), Action("odds")


def _worth_taking(game: Game) -> bool:
    return game.at_stake and game.points > 0


@dataclass(frozen=True)
class AtStake(Prompt):
    game: Game
    offers: int

    gives_way = asked_again = False

    @property
    def expects(self) -> Context:
        return Context.STAKES

    @property
    def subject(self) -> object:
        return self.game

    @property
    def patience(self) -> float | None:
        return TIME_TO_PRESS if 0 < self.offers <= OFFERS else None

    def heading(self, turn: Turn) -> str:
        return turn.words("points.at_stake", count=self.game.points)

    def detail(self, turn: Turn) -> str:
        return turn.words("points.in_turn", which=self.offers - 1) if self.patience else ""

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("points.how")

    def answers(self, turn: Turn) -> list[Choice]:
        return [Choice(BANK)]

    def meaning(self, turn: Turn, command: Command) -> Intent:
        points_on_offer = self.patience and self.offers % 2 == 0
        return BANK if command.intent == FLIP and command.pressed and points_on_offer else command.intent

    def takes(self, command: Command) -> bool:
        return command.intent == FLIP and command.pressed and self.offers > OFFERS

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.activity = replace(ForPoints.at(turn), offers=1)
        turn.mention(turn.open_question())

    def on_silence(self, turn: Turn) -> bool:
        if self.patience:
            turn.activity = replace(ForPoints.at(turn), offers=self.offers + 1)
            line = "points.in_turn" if self.offers < OFFERS else "points.press_to_choose"
            turn.mention(turn.words(line, which=self.offers))
        return bool(self.patience)


@dataclass(frozen=True)
class ForPoints(Playing):
    offers: int = 0  # A player with one switch is offered the next card, then the points, and so on.
    last_one: bool = False  # The player has asked for ordinary games after it.

    name, asked_for, plain_cards = "points", True, False

    @classmethod
    def with_deal(cls, deal: Deal, state: State) -> Self:
        return cls(replace(deal, second_chance=False))

    @classmethod
    def can_take_over(cls, now: Playing) -> bool:
        """A numbered deal can be played for points until its first card has been seen."""
        return now.deal.kind == "chosen" and not now.game.flips and (now.plain_cards or type(now) is cls)

    def follows(self, why: Why, state: State) -> type[Playing]:
        child_is_back = why == Why.NEW_VISIT and state.lessons_at and not state.settings.one_switch
        lucky = why == Why.LUCKY_DEAL or (why == Why.NEW_VISIT and state.dealer.choices.lucky)
        ends = self.last_one or child_is_back or lucky or why == Why.TEACH_ME
        return usual(state) if ends and why != Why.LESSONS_ON_OR_OFF else ForPoints

    def no_more_points(self, turn: Turn) -> None:
        if self.game.flips:
            turn.activity = replace(self, last_one=True)
            turn.mention(turn.words("points.last_one"), turn.way_on())
        else:
            begin(turn, Plan(usual(turn.state), opening="points.ended"))

    def introduce(self, turn: Turn, opening: str, news: Sequence[str]) -> None:
        turn.count("told of beat the clock")
        asked = turn.exchange.intent == BEAT_THE_CLOCK
        rules = turn.words("points.begin", which=asked and turn.count("explained beat the clock", 2))
        tells_way_out = not asked and turn.count("told of ordinary games", WAY_OUT_TOLD)
        super().introduce(turn, rules, [*news, *[turn.words("points.way_out")] * tells_way_out])

    def resume(self, turn: Turn) -> None:
        """Points that are at stake speak for themselves."""
        super().resume(turn)
        turn.mention("" if _worth_taking(self.game) else turn.words("points.resumed"))

    def _offer(self) -> Offer:
        offer = super()._offer()._replace(rules="points.begin.True")
        offer = offer if self.game.over else offer._replace(help=("help.for_points", "points.way_out"))
        if not _worth_taking(self.game):
            return offer
        controls = tuple(ODDS if each == AUTO else each for each in offer.controls)
        return offer._replace(questions=(AtStake(self.game, self.offers),), controls=controls)

    def scene(self, turn: Turn) -> Scene:
        if self.deal.finished:
            return super().scene(turn)._replace(result=turn.words("page.points", count=self.game.score))
        return Scene(turn.words("page.points", count=self.game.points))

    def standing(self, turn: Turn) -> str:
        if self.deal.finished:
            return self._outcome(turn)
        points = self.game.points
        line = "points.so_far" if points and not self.game.at_stake else "points.at_stake"
        return joined(super().standing(turn), turn.words(line, count=points))

    def on_command(self, turn: Turn, intent: Intent) -> None:
        """A player who needs a break is not offered the choices in turn until they press again."""
        super().on_command(turn, intent)
        if intent in (STOP, TIRED) and self.offers:
            turn.activity = replace(self, offers=OFFERS + 1)

    def auto(self, turn: Turn) -> None:
        if _worth_taking(self.game):
            turn.mention(turn.words("points.you_decide"), AtStake(self.game, 0).how_to_answer(turn))
        else:
            super().auto(turn)
            turn.pace = Pace.MANUAL if _worth_taking(turn.state.game) else turn.pace

    def tell_card(self, turn: Turn) -> None:
        game = self.game
        turn.announce()
        if _worth_taking(game):
            by_itself = turn.pace == Pace.AUTO or turn.exchange.intent in (AUTO, NEXT_KING)
            turn.mention(turn.words("points.you_decide") if by_itself else "")
            self._tell_stakes(turn, anew=not _worth_taking(replace(game, flips=game.flips - 1)))
        elif game.at_stake and game.history[-1].rank == KING:
            turn.mention(turn.words("points.at_stake", count=0))
        elif not game.over and game.history[-1].rank in game.finished_hours:
            turn.mention(turn.words("points.so_far", count=game.points))

    def remind(self, turn: Turn) -> None:
        if _worth_taking(self.game):
            self._tell_stakes(turn, anew=True)

    def _tell_stakes(self, turn: Turn, anew: bool) -> None:
        turn.pace = Pace.MANUAL
        turn.activity = now = replace(self, offers=int(turn.state.settings.one_switch))
        [asked] = now.offer.questions
        turn.mention(asked.how_to_answer(turn) if anew else "")
        turn.mention(asked.words(turn))

    @property
    def league(self) -> str:
        """Scores are compared only with others that were as hard to get."""
        deal = self.deal
        unseen = deal.kind != "chosen" or (deal.day is not None and not deal.replayed)
        return "chosen" if not unseen else "short" if self.game.is_short else "full"

    def _outcome(self, turn: Turn) -> str:
        game = self.game
        how = "taken" if game.stopped else "won" if game.won else "lost"
        parts = [turn.words("points.result", which=how, count=game.points)]
        if game.stopped:
            ending = play_out(game.deck)
            fate = "won" if ending.won else "next" if ending.flips == game.flips + 1 else "later"
            fate = "no_gain" if fate == "later" and ending.points == game.points else fate
            cards = ending.flips - game.flips
            parts.append(turn.words("points.would_have", which=fate, cards=cards, points=ending.points))
        elif not game.won and self.deal.finished:
            parts.append(turn.words("status", game=game))
        return " ".join(parts)

    def result(self, turn: Turn) -> str:
        game, before = self.game, turn.state.records.leagues.get(self.league, Scores())
        parts = [self._outcome(turn)]
        if self.league != "chosen" and (before.games or game.score):
            parts.append(turn.words("points.best", which=game.score > before.best, best=before.best))
        return " ".join(parts)

    def log_end(self, turn: Turn, **more: object) -> None:
        super().log_end(turn, score=self.game.score)

    def added_to(self, records: Records) -> Records:
        scores = records.leagues.get(self.league, Scores()).after(self.game.score)
        return replace(records, leagues=records.leagues | {self.league: scores}, scores_first=True)


def beat_the_clock(turn: Turn) -> None:
    begin(turn, Plan(ForPoints, pace=Pace.MANUAL), BEAT_THE_CLOCK)


def bank(turn: Turn) -> None:
    now = turn.activity
    if not isinstance(now, ForPoints) or now.deal.finished:
        turn.mention(turn.pause(), turn.words("points.none"))
    elif not now.game.at_stake:
        turn.mention(turn.pause(), turn.words("points.not_yet"))
    else:
        replace(now, deal=replace(now.deal, game=replace(now.game, stopped=True))).finish(turn)


KIND = ForPoints
ROWS = (plain(BEAT_THE_CLOCK, beat_the_clock, Cost.SPOILS), plain(BANK, bank, Cost.SPOILS))
