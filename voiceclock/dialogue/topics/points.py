"""Beat the clock: each finished hour scores, and with one king to come the points may be taken."""

from dataclasses import dataclass, replace

from ...game.rules import play_out
from ...player.records import Scores
from ...player.sitting import Mode
from ..events import Command
from ..intents import BANK, FLIP, Context, Intent
from ..prompt import Choice, Prompt
from ..state import Pace
from ..turn import Turn

TIME_TO_PRESS = 2.5  # seconds
OFFERS = 8  # in turn, before it waits to be asked again


@dataclass(frozen=True)
class AtStake(Prompt):
    offers: int = 0  # so far, to a player with one switch: flipping on, the points, and so on

    passing = insistent = False

    @property
    def expects(self) -> Context:
        return Context.STAKES

    @property
    def patience(self) -> float | None:  # type: ignore[override]
        return TIME_TO_PRESS if 0 < self.offers <= OFFERS else None

    def heading(self, turn: Turn) -> str:
        return turn.words("points.at_stake", count=turn.state.game.points)

    def words(self, turn: Turn) -> str:
        in_turn = turn.words("points.in_turn", which=self.offers - 1) if self.patience else ""
        return f"{self.heading(turn)} {in_turn}".strip()

    def how_to_answer(self, turn: Turn) -> str:
        return turn.words("points.how" if worth_taking(turn) else "next_card")

    def answers(self, turn: Turn) -> list[Choice]:
        return [Choice(BANK)] if worth_taking(turn) else []

    def meaning(self, turn: Turn, command: Command) -> Intent:
        chose_the_points = (
            command.intent == FLIP and command.pressed and self.patience and self.offers % 2 == 0
        )
        return BANK if chose_the_points else command.intent

    def takes(self, command: Command) -> bool:
        return command.intent == FLIP and command.pressed and self.offers > OFFERS

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        AtStake(offers=1).ask(turn)

    def ask(self, turn: Turn) -> None:
        turn.push(self)
        turn.mention(self.words(turn))

    def on_silence(self, turn: Turn) -> bool:
        if self.patience:
            turn.withdraw(self)
            turn.push(replace(self, offers=self.offers + 1))
            line = "points.in_turn" if self.offers < OFFERS else "points.press_to_choose"
            turn.mention(turn.words(line, which=self.offers))
        return bool(self.patience)


def at_stake(turn: Turn) -> bool:
    return turn.sitting.mode == Mode.FOR_POINTS and turn.state.game.at_stake


def worth_taking(turn: Turn) -> bool:
    return at_stake(turn) and turn.state.game.points > 0


def tell_stakes(turn: Turn, anew: bool) -> None:
    """After a card, or on coming back."""
    game = turn.state.game
    turn.prompts = tuple(prompt for prompt in turn.prompts if not isinstance(prompt, AtStake))
    if at_stake(turn):
        turn.pace = Pace.MANUAL
        asked = AtStake(offers=int(turn.state.settings.one_switch and worth_taking(turn)))
        turn.mention(asked.how_to_answer(turn) if anew and worth_taking(turn) else "")
        asked.ask(turn)
    elif game.flips and not game.over and game.history[-1].rank in game.finished_hours:
        turn.mention(turn.words("points.so_far", count=game.points))


def result(turn: Turn) -> str:
    """Before it is recorded."""
    sitting, game = turn.sitting, turn.state.game
    before = turn.state.records.leagues.get(sitting.league, Scores())
    parts = [
        turn.words(
            "points.result",
            which="taken" if game.stopped else "won" if game.won else "lost",
            count=game.points,
        )
    ]
    if game.stopped:
        ending = play_out(game.deck)
        fate = "won" if ending.won else "next" if ending.flips == game.flips + 1 else "later"
        fate = "no_gain" if fate == "later" and ending.points == game.points else fate
        parts.append(
            turn.words("points.would_have", which=fate, cards=ending.flips - game.flips, points=ending.points)
        )
    if sitting.league != "chosen" and (before.games or game.score):
        parts.append(turn.words("points.best", which=game.score > before.best, best=before.best))
    return " ".join(parts)
