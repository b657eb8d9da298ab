"""What every activity has in common: turning cards, from the first flip to the result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from ..dialogue.activity import Activity, Offer, Scene
from ..dialogue.events import Command
from ..dialogue.intents import AUTO, FLIP, HELP, NEW_GAME, REPEAT, STATUS, YES, Action, Intent
from ..dialogue.prompt import Prompt
from ..dialogue.replies import CountGame, Effect, Happening, Sound
from ..dialogue.state import Pace, Speech, State, Trust
from ..dialogue.turn import Turn
from ..game.cards import KING
from ..game.rules import Game
from ..player.deal import Deal
from ..player.records import Records
from .changing import PlayAgain, Why, play_again, usual

MORE = (*map(Action, ("beat the clock", "today's deal", "real cards", "all piles", "my record")), HELP)


class Hint(NamedTuple):
    after_cards: tuple[int, ...]
    times: int
    uses_to_learn: int


HINTS: dict[Intent, Hint] = {FLIP: Hint((1, 2), 3, 3), AUTO: Hint((6,), 2, 1), STATUS: Hint((14,), 2, 1)}


@dataclass(frozen=True)
class SecondChance(Prompt):
    gives_way = False

    def heading(self, turn: Turn) -> str:
        return turn.words("second_chance")

    def on_answer(self, turn: Turn, command: Command) -> None:
        if command.intent == YES:
            Playing.at(turn).take_second_chance(turn)
        else:
            Playing.at(turn).finish(turn)


class Playing(Activity):
    """A method that changes the activity puts a new value in the turn, so `self` is then out of date."""

    asked_for: ClassVar[bool] = False  # It is played only on request, so it is kept before its first card.
    plain_cards: ClassVar[bool] = True  # Lucky deals and second chances apply, and others may take it over.
    own_deck: ClassVar[bool] = False  # The cards are the player's, so their order is not known.
    reminder: ClassVar[str] = ""  # This line tells a player who sits down what they are playing.

    @classmethod
    def at(cls, turn: Turn) -> Self:
        assert isinstance(turn.activity, cls)
        return turn.activity

    # Beginning and leaving, which `changing.begin` directs

    @classmethod
    def with_deal(cls, deal: Deal, state: State) -> Self:
        return cls(deal)

    @classmethod
    def can_take_over(cls, now: "Playing") -> bool:
        return (now.plain_cards and now.deal.worth_keeping) or (type(now) is cls and not now.deal.finished)

    @classmethod
    def taking_over(cls, now: "Playing", state: State) -> Self:
        return cls.with_deal(now.deal, state)

    def follows(self, why: Why, state: State) -> "type[Playing]":
        return usual(state)

    @property
    def worth_keeping(self) -> bool:
        return self.deal.worth_keeping or (self.asked_for and not self.deal.finished)

    def introduce(self, turn: Turn, opening: str, news: Sequence[str]) -> None:
        turn.say(opening or turn.words("dealt"), *news, "" if turn.pace == Pace.AUTO else turn.way_on())

    def resume(self, turn: Turn) -> None:
        turn.dealer = replace(turn.dealer, dealt=turn.dealer.dealt + 1)
        if turn.dealer.choices.second_chance and self.plain_cards:
            turn.activity = replace(self, deal=self.deal.with_second_chance())
        turn.mention(self.reminder and turn.words(self.reminder))
        turn.say(self.recap(turn))

    def no_more_points(self, turn: Turn) -> None:
        """The player has asked for ordinary games."""

    def remind(self, turn: Turn) -> None:
        """Puts whatever question was open when the player left."""

    def settle(self, turn: Turn) -> None:
        """Closes any question about the last card, with nothing recorded."""

    def leave(self, turn: Turn) -> None:
        """Records whatever should outlast a game that is being given up."""

    # What it offers and shows

    @cached_property
    def offer(self) -> Offer:
        return self._offer()

    def _offer(self) -> Offer:
        game, controls = self.game, (STATUS, REPEAT, NEW_GAME)
        if game.over:  # The big card does nothing, so that one tap too many cannot deal again.
            questions = (SecondChance(),) if self._offers_second_chance else ()
            return Offer(questions, controls=controls, more=MORE, help=("help.over", "help_goes_on"))
        stage = "help.playing" if game.flips else "help.beginning"
        return Offer((), FLIP, game.next_pile, (AUTO, *controls), MORE, help=(stage, "help_goes_on"))

    def scene(self, turn: Turn) -> Scene:
        game = self.shown
        result = (
            turn.words("page.result", which="won" if game.score else "lost") if self.deal.finished else ""
        )
        return Scene(turn.words("page.score", turned=game.turned, cards=len(game.deck)), result)

    def standing(self, turn: Turn) -> str:
        return turn.words("result", game=self.game) if self.deal.finished else super().standing(turn)

    # Turning cards

    def on_command(self, turn: Turn, intent: Intent) -> None:
        """Hints stop for a command that the player has learned."""
        if intent in HINTS and not any(each.asked_again for each in turn.on_top):
            turn.count(f"used {intent.name}", HINTS[intent].uses_to_learn)

    def flip(self, turn: Turn) -> None:
        turn.pace = Pace.MANUAL
        if self.deal.finished:
            play_again(turn)
        elif self.game.over:
            self.take_second_chance(turn)
        else:
            self.play_on(turn)

    def auto(self, turn: Turn) -> None:
        if self.deal.finished:
            play_again(turn, Pace.AUTO)
        else:
            self.flip(turn)
            turn.pace = Pace.MANUAL if turn.state.game.over else Pace.AUTO

    def play_on(self, turn: Turn) -> None:
        if not self.stops_at_a_king(turn):
            self.turn_up(turn, self.game.flip())
            Playing.at(turn).stops_at_a_king(turn)

    def stops_at_a_king(self, turn: Turn) -> bool:
        """Ends auto-play if it was to go only this far. A question about the king is answered first."""
        at_a_king = any(card.rank == KING for card in self.game.history[-1:])
        if stops := turn.to_a_king and turn.state.playing_on and at_a_king:
            turn.pace = Pace.STOPPED if self.leads_on else Pace.MANUAL
            turn.mention(turn.words("stopped_at_a_king"))
        return stops

    def turn_up(self, turn: Turn, game: Game) -> None:
        deal, card = replace(self.deal, game=game), game.history[-1]
        if not self.game.flips and deal.kind == "chosen":
            # A deal that was seen in any way, here or in another window, is no fair try at the day's.
            if turn.state.records.daily.has_seen(game.deck):
                deal = replace(deal, replayed=True)
            else:
                turn.remember(lambda records: replace(records, daily=records.daily.having_seen(game.deck)))
        turn.activity = now = replace(self, deal=deal)
        turn.dealer = replace(turn.dealer, last=None if self.own_deck else deal)
        turn.trust = Trust.UNTRIED if turn.trust == Trust.PROVEN else turn.trust
        turn.log(Happening.FLIP, n=game.turned, card=card.code, hour=card.rank)
        now.tell_card(turn)
        if game.over:
            Playing.at(turn).end_or_offer(turn)

    def tell_card(self, turn: Turn) -> None:
        turn.announce()

    def what_was_left(self, turn: Turn) -> str:
        """This is the one time that hidden cards are told, since nothing can come of knowing them now."""
        if not self.deal.finished:
            return turn.words("still_secret")
        turn.activity = replace(self, deal=replace(self.deal, revealed=True))
        return turn.words("left_over", game=self.game)

    # The end

    @property
    def _offers_second_chance(self) -> bool:
        return self.deal.second_chance and self.game.can_take_second_chance and not self.deal.finished

    def end_or_offer(self, turn: Turn) -> None:
        if self._offers_second_chance:
            turn.speech = Speech.RESULT
            turn.say(turn.open_question())
        else:
            self.finish(turn)

    def take_second_chance(self, turn: Turn) -> None:
        turn.activity = now = replace(self, deal=replace(self.deal, game=self.game.take_second_chance()))
        turn.withdraw_every(PlayAgain)
        turn.say(turn.words("second_chance_taken", pile=now.game.next_pile))
        now.play_on(turn)

    def finish(self, turn: Turn) -> None:
        result, earned = self.result(turn), self.record(turn)
        turn.pace, turn.speech, turn.on_top = Pace.MANUAL, Speech.RESULT, (PlayAgain(),)
        turn.sounds.append(Sound(Effect.WIN if self.game.won or self.game.stopped else Effect.LOSS))
        turn.say(result, earned, self.last_words(turn, earned))

    def result(self, turn: Turn) -> str:
        return turn.words("result", game=self.game)

    def reward(self, turn: Turn) -> str:
        """The words for what the game has earned. Like `result`, it is called before that is recorded."""
        return ""

    def last_words(self, turn: Turn, earned: str) -> str:
        return turn.open_question()

    def log_end(self, turn: Turn, **more: object) -> None:
        turn.log(Happening.END, won=self.game.won, turned=self.game.turned, **more)

    def record(self, turn: Turn) -> str:
        """Gives the words that tell what the game has earned."""
        earned, today, before = self.reward(turn), turn.equipment.today, turn.state.records.daily
        turn.activity = done = replace(self, deal=replace(self.deal, finished=True))
        self.log_end(turn)
        turn.remember(lambda records: done.counted_in(records, today), CountGame)
        daily = turn.state.records.daily
        streak = daily.streak_on(today) if daily.runs != before.runs else 0
        return f"{earned} {turn.words('daily.streak', count=streak) if streak else ''}".strip()

    def counted_in(self, records: Records, today: int) -> Records:
        counted = self.deal.id in records.latest_games
        return records if counted else self.added_to(records.with_game(self.deal, today))

    def added_to(self, records: Records) -> Records:
        return records.with_result(self.deal)
