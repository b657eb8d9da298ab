"""Starting a game: which deck is dealt, and what the player is told about it."""

import random
from enum import Enum, auto

from ..game.cards import SUITS
from ..game.deals import SHORT_SUITS, deal
from ..game.rules import Game
from ..lessons.scheduler import Level, own_level
from ..player.sitting import Kind, Sitting
from .state import Effort, State
from .turn import Turn

LUCKY_SHARE = 11 / 24  # with one in thirteen of the others, half can be won


class Deal(Enum):
    USUAL = auto()
    LUCKY = auto()
    SHORT = auto()
    FULL = auto()


def _chosen(state: State) -> bool:
    dealer = state.dealer
    return not dealer.dealt and (dealer.deal is not None or dealer.deck is not None)


def worth_keeping(sitting: Sitting) -> bool:
    return not sitting.finished and (sitting.under_way or sitting.kind == "chosen")


def can_resume(state: State) -> bool:
    sitting = state.sitting
    return not _chosen(state) and (worth_keeping(sitting) or (sitting.lesson and not sitting.finished))


def resume(turn: Turn) -> None:
    state = turn.state
    turn.change(dealer={"dealt": 1})
    if state.dealer.second_chance:
        turn.change(sitting=state.sitting.with_second_chance())
    turn.say(turn.words("resumed", game=state.game))
    if state.dealer.winnable:
        turn.mention(turn.words("unfinished_first.lucky"))
    elif state.dealer.short and state.game.suits == len(SUITS):
        turn.mention(turn.words("unfinished_first.short"))
    elif state.lesson and not state.sitting.lesson:
        turn.mention(turn.words("unfinished_first.lesson"))


def deal_game(turn: Turn, wish: Deal = Deal.USUAL) -> list[str]:
    """Lay out a fresh game. Returns what has to be said about it."""
    if wish in (Deal.SHORT, Deal.FULL):
        turn.change(dealer={"short": wish == Deal.SHORT})
        turn.adjust(short=wish == Deal.SHORT)
    state = turn.state
    dealer, chosen = state.dealer, _chosen(state)
    chance = random.Random(f"{dealer.seed}/{dealer.dealt}")
    beginner = state.lesson is not None and not chosen and own_level(state.records) == Level.HOURS
    usually_short = beginner or (state.settings.short and not chosen)
    short = usually_short if dealer.short is None else dealer.short
    lucky = dealer.winnable or wish == Deal.LUCKY
    secretly_lucky = beginner and ("lessons" not in state.records.counts or chance.random() < LUCKY_SHARE)

    number = dealer.deal if chosen and dealer.deal is not None else chance.getrandbits(64)
    suits = SUITS
    if short:
        last = set() if chosen else {card.suit for card in state.game.deck}
        pairs = [pair for pair in SHORT_SUITS if set(pair) != last]
        suits = pairs[number % len(pairs)]
    deck = dealer.deck if chosen and dealer.deck else deal(number, suits, lucky or secretly_lucky)
    easier = short or lucky or beginner or dealer.second_chance
    kind: Kind = "chosen" if chosen else "easier" if easier else "shuffled"
    asked_for_lesson = state.sitting.lesson and state.lesson is not None
    sitting = Sitting(
        f"{chance.getrandbits(64):016x}", Game(deck), kind, dealer.second_chance, lesson=asked_for_lesson
    )
    turn.change(sitting=sitting, dealer={"dealt": dealer.dealt + 1}, prompts=(), effort=Effort())

    news = [turn.words("short_game", game=sitting.game)] if short else []
    if lucky:
        news.append(turn.words("lucky_deal"))
    elif beginner and turn.count("told of lucky deals"):
        news.append(turn.words("lesson.lucky_mix"))
    return news
