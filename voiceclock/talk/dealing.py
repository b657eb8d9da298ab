"""Starting a game: which deck is dealt, and what the player is told about it."""

import random
from dataclasses import replace

from ..game.cards import SUITS
from ..game.deals import SHORT_SUITS, deal
from ..game.rules import Game
from . import progress
from .english import guide, lesson
from .english.names import SUIT_NAMES
from .events import Changed
from .player import Kind, Sitting
from .state import State

DEALS = ("new game", "lucky deal", "short game", "full game")
LUCKY_SHARE = 11 / 24  # with one in thirteen of the others, half can be won


def under_way(state: State) -> bool:
    return state.game.flips > 0 and not state.sitting.finished


def can_resume(state: State) -> bool:
    if state.options.deal is not None or state.options.deck or state.sitting.finished:
        return False
    return state.game.flips > 0 or state.sitting.kind == "chosen"


def resume(state: State) -> None:
    state.deals += 1
    if state.options.second_chance:
        kind: Kind = "chosen" if state.sitting.kind == "chosen" else "easier"
        state.sitting = replace(state.sitting, second_chance=True, kind=kind)


def unmet_wish(state: State) -> str:
    """The kind of deal that an option asked for, and that the resumed game may not be."""
    if state.options.winnable:
        return "a lucky deal"
    if state.options.short and state.game.suits == len(SUITS):
        return "a short game"
    return "a fresh lesson" if state.learning else ""


def deal_game(state: State, command: str = "new game") -> list[str]:
    """Lay out a fresh game. Returns what has to be said about it."""
    options = state.options
    if command in ("short game", "full game"):
        options.short = state.settings.short = command == "short game"
        state.replies.append(Changed("short", options.short))
    chance = random.Random(f"{options.seed}/{state.deals}")
    chosen = state.deals == 0 and (options.deal is not None or options.deck is not None)
    beginner = state.learning and not chosen and progress.own_level(state.records) == "hours"
    usually_short = beginner or (state.settings.short and not chosen)
    short = usually_short if options.short is None else options.short
    lucky = options.winnable or command == "lucky deal"
    first_lesson = "lessons" not in state.records.counts
    secretly_lucky = beginner and (first_lesson or chance.random() < LUCKY_SHARE)

    number = options.deal if chosen and options.deal is not None else chance.getrandbits(64)
    suits = SUITS
    if short:
        last = set() if chosen else {card.suit for card in state.game.deck}
        pairs = [pair for pair in SHORT_SUITS if set(pair) != last]
        suits = pairs[number % len(pairs)]
    deck = options.deck if chosen and options.deck else deal(number, suits, lucky or secretly_lucky)
    easier = short or lucky or beginner or options.second_chance
    kind: Kind = "chosen" if chosen else "easier" if easier else "shuffled"
    state.sitting = Sitting(f"{chance.getrandbits(64):016x}", Game(deck), kind, options.second_chance)
    state.deals += 1
    state.question = state.quiz = None
    state.right_answers = state.asked_in_a_row = 0
    state.child_took_part = False

    news = [guide.short_game(sorted({SUIT_NAMES[card.suit] for card in deck}))] if short else []
    if lucky:
        news.append(guide.LUCKY_DEAL)
    elif beginner and state.count("told of lucky deals"):
        news.append(lesson.LUCKY_MIX)
    return news
