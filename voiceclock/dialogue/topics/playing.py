"""Turning cards, from the first flip to the result and the next game."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...game.rules import Game
from ...player.settings import Choices
from ...player.sitting import Mode
from ..events import Command
from ..intents import AUTO, FLIP, STATUS, YES, Intent, PlayDeal
from ..prompt import Confirm, Prompt
from ..replies import CountGame, Effect, Happening, Sound
from ..state import Pace, Speech, Trust
from ..turn import Turn
from . import challenge, lessons, points, real_cards, stickers
from .dealing import AS_USUAL, deal_game, todays_deal
from .questions import posed


class Hint(NamedTuple):
    after_cards: tuple[int, ...]
    times: int
    uses_to_learn: int


HINTS: dict[Intent, Hint] = {FLIP: Hint((1, 2), 3, 3), AUTO: Hint((6,), 2, 1), STATUS: Hint((14,), 2, 1)}


class PlayAgain(Prompt):
    passing = insistent = False

    def words(self, turn: Turn) -> str:
        return turn.words("play_again")

    def meaning(self, turn: Turn, command: Command) -> Intent:
        """The last of some real cards may have been misheard."""
        under = turn.prompts[0]
        return command.intent if under is self else under.meaning(turn, command)

    def on_answer(self, turn: Turn, command: Command) -> None:
        turn.withdraw(self)
        if command.intent == YES:
            start(turn, mode=turn.sitting.mode)
        else:
            turn.mention(turn.words("waiting"))


class SecondChance(Prompt):
    passing = False

    def words(self, turn: Turn) -> str:
        return turn.words("second_chance")

    def on_answer(self, turn: Turn, command: Command) -> None:
        if command.intent == YES:
            _take_second_chance(turn)
        else:
            _finish(turn)


@dataclass(frozen=True)
class GiveUp(Confirm):
    intent: Intent
    wish: Choices | PlayDeal
    mode: Mode

    def words(self, turn: Turn) -> str:
        return turn.words("give_up")

    def on_yes(self, turn: Turn) -> None:
        start(turn, self.wish, self.mode)


def flip(turn: Turn) -> None:
    turn.pace = Pace.MANUAL
    state = turn.state
    if question := posed(turn):
        question.pass_over(turn)
    elif state.sitting.finished:
        start(turn, mode=state.sitting.mode)
    elif state.real_cards:
        turn.mention(turn.words("real.you_turn"), turn.open_question())
    elif state.game.over:
        _take_second_chance(turn)
    else:
        turn_card(turn)


def auto(turn: Turn) -> None:
    if turn.state.real_cards:
        turn.mention(turn.words("real.you_turn"), turn.open_question())
    elif turn.state.sitting.finished:
        start(turn, mode=turn.sitting.mode, pace=Pace.AUTO)
    elif points.at_stake(turn):
        turn.mention(turn.words("points.you_decide"), points.AtStake().how_to_answer(turn))
    else:
        flip(turn)
        turn.pace = Pace.MANUAL if turn.state.game.over or points.at_stake(turn) else Pace.AUTO


def stop(turn: Turn) -> None:
    turn.mention(turn.pause() or turn.words("stopped"))
    turn.pace = Pace.STOPPED


def turn_card(turn: Turn) -> None:
    turn_up(turn, turn.state.game.flip())


def turn_up(turn: Turn, game: Game) -> None:
    was_worth_taking = points.worth_taking(turn)
    if not turn.state.game.flips and turn.sitting.kind == "chosen":
        _note_seen(turn)
    card, verbosity = game.history[-1], turn.state.settings.verbosity
    turn.sitting = replace(turn.sitting, game=game)
    turn.trust = Trust.UNTRIED if turn.trust == Trust.PROVEN else turn.trust
    if turn.state.lesson and turn.pace == Pace.AUTO:
        turn.effort = replace(turn.effort, played_on=True)
    turn.log(Happening.FLIP, n=game.turned, card=card.code, hour=card.rank)
    if turn.state.lesson:
        lessons.ask_or_tell(turn)
    elif turn.state.challenge:
        challenge.ask_or_tell(turn)
    elif turn.sitting.mode == Mode.FOR_POINTS:
        turn.announce()
        points.tell_stakes(turn, anew=not was_worth_taking)
    elif turn.state.real_cards:
        turn.announce()
        turn.mention("" if game.over else turn.open_question())
    else:
        turn.announce()
        if not (turn.state.pace == Pace.AUTO or turn.state.exchange.intent == AUTO or verbosity == "brief"):
            _hint(turn)
    if game.over:
        end_or_offer(turn)


def _note_seen(turn: Turn) -> None:
    """A deal that was seen in any way, here or in another window, is no fair try at the day's."""
    deck = turn.state.game.deck
    if turn.state.records.daily.has_seen(deck):
        turn.sitting = replace(turn.sitting, replayed=True)
    else:
        turn.remember(lambda records: replace(records, daily=records.daily.having_seen(deck)))


def _hint(turn: Turn) -> None:
    game, counts = turn.state.game, turn.state.records.counts
    for intent, hint in HINTS.items():
        due = game.turned in hint.after_cards and not game.over
        learned = counts.get(f"used {intent.name}", 0) >= hint.uses_to_learn
        if due and not learned and turn.count(f"hinted {intent.name}", hint.times):
            turn.mention(turn.words("hint", which=intent.name))


def note_use(turn: Turn, intent: Intent) -> None:
    """Hints stop for a command that the player has learned."""
    if intent in HINTS:
        turn.count(f"used {intent.name}", HINTS[intent].uses_to_learn)


def end_or_offer(turn: Turn) -> None:
    if turn.state.sitting.second_chance and turn.state.game.can_take_second_chance:
        turn.prompts = (SecondChance(),)
        turn.speech = Speech.RESULT
        turn.say(turn.open_question())
    else:
        _finish(turn)


def second_chance(turn: Turn) -> None:
    """Takes it if the last king has come early, and otherwise makes sure that it will be offered."""
    sitting = turn.state.sitting
    used = sitting.game.second_chance_at is not None or sitting.mode != Mode.ORDINARY
    if used or sitting.game.won or sitting.revealed:
        turn.mention(turn.pause(), turn.words("no_second_chance"))
        return
    turn.sitting = replace(sitting.with_second_chance(), wished_for=True)
    if sitting.game.over:
        _take_second_chance(turn)
    else:
        turn.mention(turn.words("second_chance_later"))


def _take_second_chance(turn: Turn) -> None:
    turn.sitting = replace(turn.sitting, game=turn.state.game.take_second_chance())
    turn.prompts = ()
    turn.say(turn.words("second_chance_taken", pile=turn.state.game.next_pile))
    turn_card(turn)


def record(turn: Turn) -> str:
    """Gives the words that tell what the game has earned."""
    earned = challenge.score(turn) if turn.state.challenge else stickers.award(turn)
    turn.sitting = sitting = replace(turn.sitting, finished=True, bookmark=turn.state.bookmark)
    score = {"score": sitting.game.score} if sitting.mode == Mode.FOR_POINTS else {}
    turn.log(Happening.END, won=sitting.game.won, turned=sitting.game.turned, **score)
    today, before = turn.state.equipment.today, turn.state.records.daily
    turn.remember(lambda records: records.with_game(sitting, today), CountGame)
    daily = turn.state.records.daily
    streak = daily.streak_on(today) if daily.runs != before.runs else 0
    return f"{earned} {turn.words('daily.streak', count=streak) if streak else ''}".strip()


def _finish(turn: Turn) -> None:
    mode = turn.sitting.mode
    scored = points.result(turn) if mode == Mode.FOR_POINTS else ""
    earned = record(turn)
    turn.pace = Pace.MANUAL
    turn.prompts = (*(each for each in turn.prompts if each.lasting), PlayAgain())
    turn.speech = Speech.RESULT
    game, effort = turn.state.game, turn.state.effort
    turn.sounds.append(Sound(Effect.WIN if game.won or game.stopped else Effect.LOSS))
    if turn.state.lesson:
        result = turn.words("lesson_result", game=game, right_answers=effort.right_answers)
        turn.say(result, earned, turn.open_question() if effort.took_part else rest(turn))
    else:
        plain = mode == Mode.ORDINARY and not earned and turn.state.settings.verbosity != "brief"
        mention = turn.words("points.try_it") if plain and turn.count("told of beat the clock") else ""
        turn.say(scored or turn.words("result", game=game), earned, mention, turn.open_question())


def bank(turn: Turn) -> None:
    if points.at_stake(turn):
        turn.sitting = replace(turn.sitting, game=replace(turn.state.game, stopped=True))
        _finish(turn)
    else:
        early = turn.sitting.mode == Mode.FOR_POINTS and not turn.sitting.finished
        turn.mention(turn.pause(), turn.words("points.not_yet" if early else "points.none"))


def rest(turn: Turn) -> str:
    """The child has gone, so only the wake words are listened for. Gives the words that say so."""
    turn.awake = False
    return turn.words("lesson.goodbye", which=turn.state.equipment.microphone)


def new_game(
    turn: Turn, command: Command, wish: Choices | PlayDeal = AS_USUAL, mode: Mode = Mode.ORDINARY
) -> None:
    if turn.state.sitting.under_way and not turn.state.game.over:
        GiveUp(command.intent, wish, mode).ask(turn)
    else:
        start(turn, wish, mode)


def numbered_game(turn: Turn, command: Command) -> None:
    asked = (
        command.intent if isinstance(command.intent, PlayDeal) else todays_deal(turn.state.equipment.today)
    )
    just_chosen = turn.sitting.mode == Mode.FOR_POINTS and not turn.state.game.flips
    new_game(turn, command, asked, Mode.FOR_POINTS if just_chosen else Mode.ORDINARY)


def beat_the_clock(turn: Turn, command: Command) -> None:
    sitting = turn.sitting
    if sitting.game.flips or sitting.kind != "chosen" or sitting.mode == Mode.REAL_CARDS:
        new_game(turn, command, mode=Mode.FOR_POINTS)
        return
    turn.sitting = replace(sitting, mode=Mode.FOR_POINTS, second_chance=False)
    turn.lesson = turn.challenge = None
    turn.say(_rules_of_points(turn), turn.way_on())


def _rules_of_points(turn: Turn) -> str:
    turn.count("told of beat the clock")
    return turn.words("points.begin", which=turn.count("explained beat the clock", 2))


def start(
    turn: Turn, wish: Choices | PlayDeal = AS_USUAL, mode: Mode = Mode.ORDINARY, pace: Pace = Pace.MANUAL
) -> None:
    if turn.state.game.over and not turn.state.sitting.finished:
        turn.mention(record(turn))  # a second chance that was passed over
    turn.pace = pace
    news = deal_game(turn, wish, mode)
    if mode == Mode.REAL_CARDS:
        real_cards.sit_down(turn, turn_up, step=0)
        return
    opening = _rules_of_points(turn) if mode == Mode.FOR_POINTS else turn.words("dealt")
    turn.say(opening, *news, "" if pace == Pace.AUTO else turn.words("next_card"))
