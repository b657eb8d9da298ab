"""Starting a game: which deck is dealt, and what the player is told about it."""

import random
from dataclasses import replace
from typing import TYPE_CHECKING

from ..dialogue.intents import PlayDeal
from ..dialogue.state import State
from ..dialogue.turn import Turn
from ..game.cards import SUITS
from ..game.deals import DEALS, SHORT_SUITS, deal, todays_number
from ..game.rules import Game, play_out
from ..player.deal import Deal, Kind
from ..player.settings import Choices

if TYPE_CHECKING:
    from .playing import Playing

LUCKY_SHARE = 0.7  # of a child's deals
WHOLE_LESSON = 20  # cards
AS_USUAL = Choices()

Wish = Choices | PlayDeal | Deal  # A deal that has been played may be wished for again.


def deal_is_chosen(state: State) -> bool:
    """Whether an option names the next deal."""
    dealer = state.dealer
    return not dealer.dealt and (dealer.deal is not None or dealer.deck is not None)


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


def deal_for(turn: Turn, playing: "type[Playing]", wish: Wish) -> tuple[Deal, list[str]]:
    """Also gives what has to be said about it."""
    if isinstance(wish, Choices) and wish.short is not None:  # That wish lasts, and one for luck does not.
        turn.dealer = replace(turn.dealer, choices=turn.dealer.choices._replace(short=wish.short))
        turn.adjust(short=wish.short)
    state, dealer, fair = turn.state, turn.dealer, not playing.plain_cards
    chance = random.Random(f"{dealer.seed}/{dealer.dealt}")
    chosen, for_a_child = deal_is_chosen(state) or not isinstance(wish, Choices), False
    second_chance = dealer.choices.over(state.settings.choices).second_chance and not fair
    number: int | None
    if isinstance(wish, PlayDeal):
        number, short, lucky = wish.number, wish.short, False
        deck = deal(number, _suits(number, short))
    elif isinstance(wish, Deal):
        number, short, lucky, deck = wish.number, wish.game.is_short, False, wish.game.deck
    elif dealer.deck and chosen:
        number, short, lucky, deck = None, bool(dealer.choices.short), False, dealer.deck
    elif dealer.deal is not None and chosen:
        short, lucky = bool(dealer.choices.short), dealer.choices.lucky
        deck = deal(dealer.deal, suits := _suits(dealer.deal, short), lucky)
        number = dealer.deal if deck == deal(dealer.deal, suits) else None
    else:
        for_a_child = playing.for_a_child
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
    day = state.equipment.today if wish == todays_deal(state.equipment.today) else None
    replayed = day is not None and (state.records.daily.has_seen(deck) or state.records.daily.has(day))
    replayed |= isinstance(wish, Deal)
    wished_for = isinstance(wish, Choices) and wish.lucky
    dealt = Deal(f"{chance.getrandbits(64):016x}", Game(deck), kind, second_chance, number=number)
    turn.dealer = replace(turn.dealer, dealt=dealer.dealt + 1)

    news = [turn.words("numbered", number=number)] if isinstance(wish, PlayDeal) else []
    news = [turn.words("daily.dealt", which=replayed)] if day else news
    news += [turn.words("same_deal.dealt")] if isinstance(wish, Deal) else []
    news += [turn.words("short_game", game=dealt.game)] if short and not for_a_child else []
    told_lucky = lucky and (wished_for or not for_a_child)
    news += [turn.words("lucky_deal")] if told_lucky else []
    return replace(dealt, wished_for=wished_for, day=day, replayed=replayed, lucky=told_lucky), news
