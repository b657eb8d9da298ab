"""The commands that work in every activity."""

from dataclasses import replace
from functools import partial

from ..dialogue.events import Command
from ..dialogue.intents import AUTO, FLIP, NEXT_KING, SECOND_CHANCE, Action, Cost, PlayDeal
from ..dialogue.rows import AT_A_QUESTION, IN_PLAY, SETTING_UP, Row, plain, question
from ..dialogue.state import Pace
from ..dialogue.topics.asking import tell
from ..dialogue.turn import Turn
from ..player.settings import Choices
from .changing import Plan, Why, begin
from .dealing import Wish, todays_deal
from .playing import Playing


def new_game(turn: Turn, command: Command, wish: Wish, why: Why) -> None:
    kind = Playing.at(turn).follows(why, turn.state)
    begin(turn, Plan(kind, wish, pace=Pace.MANUAL), command.intent)


def numbered_game(turn: Turn, command: Command) -> None:
    wish = command.intent if isinstance(command.intent, PlayDeal) else todays_deal(turn.equipment.today)
    new_game(turn, command, wish, Why.NUMBERED_DEAL)


def same_deal(turn: Turn, command: Command) -> None:
    """The deal on the table, or else the last that was played, which may have been another player's."""
    now = Playing.at(turn)
    if now.own_deck and now.game.flips:
        turn.mention(turn.words("same_deal.real"), turn.way_on())
    elif last := now.deal if now.game.flips else turn.dealer.last or now.earlier:
        new_game(turn, command, last, Why.NUMBERED_DEAL)
    else:
        turn.mention(turn.words("same_deal.none"), turn.way_on())


def play_by_itself(turn: Turn, to_a_king: bool) -> None:
    turn.to_a_king = to_a_king
    Playing.at(turn).auto(turn)
    Playing.at(turn).stops_at_a_king(turn)


def second_chance(turn: Turn) -> None:
    """Takes it if the last king has come early, and otherwise makes sure that it will be offered."""
    now = Playing.at(turn)
    if now.game.second_chance_at is not None or now.game.won or now.deal.revealed or not now.plain_cards:
        turn.mention(turn.pause(), turn.words("no_second_chance"))
        return
    turn.activity = now = replace(now, deal=replace(now.deal.with_second_chance(), wished_for=True))
    if now.game.over:
        now.take_second_chance(turn)
    else:
        turn.mention(turn.words("second_chance_later"))


def _deal(name: str, wish: Choices, why: Why = Why.NEW_GAME) -> Row:
    return Row(name, (Action(name),), partial(new_game, wish=wish, why=why), Cost.SPOILS)


ROWS = (
    plain(
        FLIP, lambda turn: turn.activity.flip(turn), spoken=IN_PLAY | AT_A_QUESTION | SETTING_UP, urgent=True
    ),
    plain(AUTO, partial(play_by_itself, to_a_king=False), Cost.SPOILS),
    plain(NEXT_KING, partial(play_by_itself, to_a_king=True), Cost.SPOILS),
    _deal("new game", Choices()),
    _deal("lucky deal", Choices(lucky=True), Why.LUCKY_DEAL),
    _deal("short game", Choices(short=True)),
    _deal("full game", Choices(short=False)),
    Row("today's deal", (Action("today's deal"),), numbered_game, Cost.SPOILS),
    Row("same deal", (Action("same deal"),), same_deal, Cost.SPOILS),
    Row("deal N", (), numbered_game, Cost.SPOILS),
    plain(SECOND_CHANCE, second_chance, Cost.SPOILS),
    question("what was left", lambda turn: tell(turn, Playing.at(turn).what_was_left(turn))),
)
