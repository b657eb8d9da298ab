"""Starting a game: which deck is dealt, and what the player is told about it."""

import random
from dataclasses import replace

from ...game.cards import SUITS
from ...game.deals import DEALS, SHORT_SUITS, deal, todays_number
from ...game.rules import Game, play_out, turning
from ...player.bookmark import Effort, Points
from ...player.settings import Choices
from ...player.sitting import Kind, Mode, Sitting
from ..intents import PlayDeal
from ..state import State
from ..turn import Turn

LUCKY_SHARE = 0.7  # of a child's deals
WHOLE_LESSON = 20  # cards
AS_USUAL = Choices()


def _chosen(state: State) -> bool:
    dealer = state.dealer
    return not dealer.dealt and (dealer.deal is not None or dealer.deck is not None)


def worth_keeping(sitting: Sitting) -> bool:
    asked_for = sitting.kind == "chosen" or sitting.wished_for or sitting.bookmark.challenge is not None
    return not sitting.finished and (sitting.under_way or asked_for or sitting.mode != Mode.ORDINARY)


def can_resume(state: State) -> bool:
    return not _chosen(state) and worth_keeping(state.sitting)


def resume(turn: Turn) -> None:
    state = turn.state
    turn.dealer = replace(turn.dealer, dealt=state.dealer.dealt + 1)
    if state.dealer.choices.second_chance and state.sitting.mode == Mode.ORDINARY:
        turn.sitting = state.sitting.with_second_chance()
    turn.say(turn.words("resumed", game=state.shown))
    if state.dealer.choices.lucky:
        turn.mention(turn.words("unfinished_first.lucky"))
    elif state.dealer.choices.short and state.game.suits == len(SUITS):
        turn.mention(turn.words("unfinished_first.short"))
    elif state.lesson and not (state.settings.learn or state.sitting.bookmark.lesson):
        turn.mention(turn.words("unfinished_first.lesson"))


def todays_deal(today: int) -> PlayDeal:
    return PlayDeal(todays_number(today))


def _suits(number: int, short: bool) -> str:
    return SHORT_SUITS[number % len(SHORT_SUITS)] if short else SUITS


def _draw(chance: random.Random, short: bool, lucky: bool, least_cards: int, last: Game) -> int:
    """A number that gives the deal by itself, so that it can be passed on."""
    while True:
        suits = _suits(number := chance.randint(1, DEALS), short)
        same_suits = short and set(suits) == {card.suit for card in last.deck}
        ending = play_out(deal(number, suits))
        if not same_suits and (ending.won or not lucky) and ending.turned >= least_cards:
            return number


def deal_game(turn: Turn, wish: Choices | PlayDeal = AS_USUAL, mode: Mode = Mode.ORDINARY) -> list[str]:
    """Lay out a fresh game. Returns what has to be said about it."""
    if isinstance(wish, Choices) and wish.short is not None:  # which lasts, though a lucky deal does not
        turn.dealer = replace(turn.dealer, choices=turn.dealer.choices._replace(short=wish.short))
        turn.adjust(short=wish.short)
    turn.sitting = replace(turn.sitting, mode=mode, finished=False)
    turn.challenge = turn.challenge if mode == Mode.ORDINARY else None
    turn.lesson, fair = turn.state.usual_lesson, mode != Mode.ORDINARY
    state, dealer = turn.state, turn.dealer
    chance = random.Random(f"{dealer.seed}/{dealer.dealt}")
    chosen, for_a_child = _chosen(state) or isinstance(wish, PlayDeal), False
    second_chance = dealer.choices.over(state.settings.choices).second_chance and not fair
    number: int | None
    if isinstance(wish, PlayDeal):
        number, short, lucky = wish.number, wish.short, False
        deck = deal(number, _suits(number, short))
    elif dealer.deck and chosen:
        number, short, lucky, deck = None, bool(dealer.choices.short), False, dealer.deck
    elif dealer.deal is not None and chosen:
        short, lucky = bool(dealer.choices.short), dealer.choices.lucky
        deck = deal(dealer.deal, suits := _suits(dealer.deal, short), lucky)
        number = dealer.deal if deck == deal(dealer.deal, suits) else None
    else:
        for_a_child = state.lesson is not None
        choices = (
            wish.over(dealer.choices).over(Choices(short=for_a_child or None)).over(state.settings.choices)
        )
        short, lucky = bool(choices.short), choices.lucky and not fair
        secretly = for_a_child and ("lessons" not in state.records.counts or chance.random() < LUCKY_SHARE)
        number = _draw(chance, short, lucky or secretly, WHOLE_LESSON * for_a_child, state.game)
        deck = deal(number, _suits(number, short))
    kind: Kind = (
        "chosen" if chosen else "easier" if short or lucky or for_a_child or second_chance else "shuffled"
    )
    sitting = Sitting(f"{chance.getrandbits(64):016x}", Game(deck), kind, second_chance, number=number)
    day = state.equipment.today if wish == todays_deal(state.equipment.today) else None
    replayed = day is not None and (state.records.daily.has_seen(deck) or state.records.daily.has(day))
    wished_for = isinstance(wish, Choices) and wish.lucky
    turn.sitting = replace(sitting, wished_for=wished_for, mode=mode, day=day, replayed=replayed)
    turn.dealer = replace(turn.dealer, dealt=dealer.dealt + 1)
    turn.prompts = ()
    turn.effort, turn.challenge = Effort(), state.challenge and Points()

    if mode == Mode.REAL_CARDS:
        turn.sitting = replace(turn.sitting, game=turning([]), number=None)
        return []
    news = [turn.words("numbered", number=number)] if isinstance(wish, PlayDeal) else []
    news = [turn.words("daily.dealt", which=replayed)] if day else news
    news += [turn.words("short_game", game=sitting.game)] if short and not for_a_child else []
    return news + [turn.words("lucky_deal")] * (lucky and (turn.sitting.wished_for or not for_a_child))
