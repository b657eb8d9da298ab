"""Starting a game: which deck is dealt, and what the player is told about it."""

import random
from enum import Enum, auto

from ..game.cards import SUITS
from ..game.deals import SHORT_SUITS, deal
from ..game.rules import Game, play_out
from ..player.sitting import Kind, Sitting
from .intents import PlayDeal
from .state import Effort, State
from .turn import Turn

LUCKY_SHARE = 0.7  # of a child's deals
DEALS = 99_999  # short enough to say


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
    return not _chosen(state) and worth_keeping(state.sitting)


def resume(turn: Turn) -> None:
    state = turn.state
    turn.change(dealer={"dealt": state.dealer.dealt + 1})
    if state.dealer.second_chance:
        turn.change(sitting=state.sitting.with_second_chance())
    turn.say(turn.words("resumed", game=state.game))
    if state.dealer.winnable:
        turn.mention(turn.words("unfinished_first.lucky"))
    elif state.dealer.short and state.game.suits == len(SUITS):
        turn.mention(turn.words("unfinished_first.short"))
    elif state.lesson and not state.settings.learn:
        turn.mention(turn.words("unfinished_first.lesson"))


def todays_deal(today: int) -> PlayDeal:
    return PlayDeal(today * 7919 % DEALS + 1)  # a prime, so that every number comes round


def _suits(number: int, short: bool) -> str:
    return SHORT_SUITS[number % len(SHORT_SUITS)] if short else SUITS


def _draw(chance: random.Random, short: bool, lucky: bool, last: Game) -> int:
    """A number that gives the deal by itself, so that it can be passed on."""
    while True:
        suits = _suits(number := chance.randint(1, DEALS), short)
        same_suits = short and set(suits) == {card.suit for card in last.deck}
        if not same_suits and (not lucky or play_out(deal(number, suits)).won):
            return number


def deal_game(turn: Turn, wish: Deal | PlayDeal = Deal.USUAL) -> list[str]:
    """Lay out a fresh game. Returns what has to be said about it."""
    if wish in (Deal.SHORT, Deal.FULL):
        turn.change(dealer={"short": wish == Deal.SHORT})
        turn.adjust(short=wish == Deal.SHORT)
    state = turn.state
    dealer, settings = state.dealer, state.settings
    chance = random.Random(f"{dealer.seed}/{dealer.dealt}")
    chosen, for_a_child = _chosen(state) or isinstance(wish, PlayDeal), False
    number: int | None
    if isinstance(wish, PlayDeal):
        number, short, lucky = wish.number, wish.short, False
        deck = deal(number, _suits(number, short))
    elif dealer.deck and chosen:
        number, short, lucky, deck = None, bool(dealer.short), False, dealer.deck
    elif dealer.deal is not None and chosen:
        short, lucky = bool(dealer.short), dealer.winnable
        deck = deal(dealer.deal, suits := _suits(dealer.deal, short), lucky)
        number = dealer.deal if deck == deal(dealer.deal, suits) else None
    else:
        for_a_child = state.lesson is not None
        short = (for_a_child or settings.short) if dealer.short is None else dealer.short
        lucky = dealer.winnable or settings.winnable or wish == Deal.LUCKY
        secretly = for_a_child and ("lessons" not in state.records.counts or chance.random() < LUCKY_SHARE)
        number = _draw(chance, short, lucky or secretly, state.game)
        deck = deal(number, _suits(number, short))
    second_chance = dealer.second_chance or settings.second_chance
    kind: Kind = (
        "chosen" if chosen else "easier" if short or lucky or for_a_child or second_chance else "shuffled"
    )
    sitting = Sitting(f"{chance.getrandbits(64):016x}", Game(deck), kind, second_chance, number=number)
    turn.change(sitting=sitting, dealer={"dealt": dealer.dealt + 1}, prompts=(), effort=Effort())

    news = [turn.words("numbered", number=number)] if isinstance(wish, PlayDeal) else []
    news += [turn.words("short_game", game=sitting.game)] if short else []
    if lucky:
        news.append(turn.words("lucky_deal"))
    elif for_a_child and turn.count("told of lucky deals"):
        news.append(turn.words("lesson.lucky_mix"))
    return news
