"""What the game says about the cards on the table, in any language. It speaks only of what is face up."""

from collections import defaultdict
from fractions import Fraction

from ..game.cards import HOURS, KING, MIDDLE, PILES, Card
from ..game.odds import chance_of_winning
from ..game.rules import Game
from ..player.settings import Verbosity
from .wording import Words


def announcement(say: Words, game: Game, verbosity: Verbosity) -> list[str]:
    card = game.history[-1]
    name, pile = say("table.card", card=card), card.rank
    king = say("table.nth_king", kings=game.kings) if pile == KING else ""
    if verbosity == "brief":
        return [name, king]
    place = say("table.place", pile=pile) if verbosity == "teaching" and not king else ""
    complete = _complete(say, [pile]) if pile in game.finished_hours else ""
    return [name, say("table.home", which=pile, pile=pile), king, place, complete, _drama(say, game)]


def _drama(say: Words, game: Game) -> str:
    """The choice of words follows from the cards already seen, so it cannot hint at the rest."""
    turn = sum(place * card.rank for place, card in enumerate(game.history, 1))
    run = next((n for n, card in enumerate(reversed(game.history)) if card.rank == KING), game.flips)
    if game.over:
        return ""
    if run == 0 and game.kings == game.suits - 1:
        return say("table.one_king_left", which=turn)
    if game.left in (5, 3, 1):
        return say("table.last_few", which=game.left // 2 + game.face_up[0].rank, left=game.left)
    return say("table.long_run", which=turn, run=run) if run in (15, 25, 35) else ""


def _complete(say: Words, hours: list[int]) -> str:
    return say("table.complete", count=len(hours), hours=hours) if hours else ""


def result(say: Words, game: Game) -> list[str]:
    if game.won:
        return [say("table.won", game=game)]
    return [
        say("table.so_close") if game.left <= 3 else "",
        say("table.lost", game=game, cards=len(game.deck)),
    ]


def status(say: Words, game: Game) -> list[str]:
    return [
        say("table.turned", count=game.turned, left=game.left),
        say("table.kings_up", count=game.kings) if game.turned else "",
        _complete(say, game.finished_hours),
        say("table.over") if game.over else say("table.next", pile=game.next_pile),
    ]


def resumed(say: Words, game: Game) -> list[str]:
    last = [say("table.last_was", card=card) for card in game.history[-1:]]
    return [say("table.welcome_back"), *last, *status(say, game)]


def one_pile(say: Words, game: Game, pile: int) -> list[str]:
    up = game.up_at(pile)
    return [
        say("table.shows", count=len(up), pile=pile, cards=up),
        say("table.hides", count=game.down_at(pile)),
    ]


def all_piles(say: Words, game: Game) -> list[str]:
    if not game.turned:
        return [say("table.all_down")]
    alike = defaultdict(list)
    for hour in HOURS:
        alike[len(game.up_at(hour))].append(hour)
    parts = []
    for up, hours in sorted(alike.items(), reverse=True):
        if up == game.suits:
            parts.append(_complete(say, hours))
        elif len(alike) == 1:
            parts.append(say("table.every_hour", count=up))
        else:
            parts.append(
                say("table.hours_have" if up else "table.hours_lack", count=len(hours), hours=hours, up=up)
            )
    return [*parts, say("table.kings_up", count=game.kings)]


def kings(say: Words, game: Game) -> list[str]:
    return [
        say("table.these_kings", count=game.kings, cards=game.up_at(MIDDLE)),
        say("table.kings_hidden", count=game.suits - game.kings),
    ]


def last_cards(say: Words, game: Game) -> list[str]:
    cards = game.history[-5:]
    return [say("table.last_cards", count=len(cards), cards=cards[:-1], last=cards[-1:])]


def where(say: Words, game: Game, card: Card) -> list[str]:
    place = "up" if card in game.face_up else "down" if card in game.deck else "absent"
    return [say("table.where", which=place, card=card)]


def odds(say: Words, game: Game, second_chance: bool = False, lucky: bool = False) -> list[str]:
    """Every hidden card is as likely to come next as any other, so the face-up ones are all that it takes."""
    if game.over and not (second_chance and game.can_take_second_chance):
        return [say("table.over")]
    near, kings = game.nearly_finished, game.suits - game.kings
    hours = [say("odds.points", count=game.points), say("odds.near", count=len(near), hours=near)]
    if game.left == kings == 1:
        return [*hours, say("odds.last")]
    if lucky:
        return [say("lucky_deal"), *hours]
    to_come = second_chance and game.king_under is None
    winning = say("odds.winning", which=to_come, chance=_chance(say, chance_of_winning(game, second_chance)))
    king_may_be_next = not game.over and game.king_under is None
    return [winning, say("odds.kings", count=kings, left=game.left) if king_may_be_next else "", *hours]


def _chance(say: Words, chance: Fraction) -> str:
    """A fraction is said whole unless it is too long to take in."""
    if chance.denominator == 1:
        return say("odds.certain", which=chance == 1)
    if chance.denominator <= 100:
        return say("odds.exactly", ways=chance.numerator, out_of=chance.denominator)
    return say("odds.about", percent=min(round(100 * chance), 99))


def left_over(say: Words, game: Game) -> list[str]:
    hiding = [
        say("table.was_hiding", pile=hour, cards=game.hidden_at(hour)) for hour in PILES if game.down_at(hour)
    ]
    return hiding or [say("table.nothing_left")]


PASSAGES = (
    announcement,
    result,
    status,
    resumed,
    one_pile,
    all_piles,
    kings,
    last_cards,
    where,
    odds,
    left_over,
)
