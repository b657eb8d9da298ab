"""The exact chances, and a simulation to set beside them."""

from collections import Counter
from fractions import Fraction
from math import comb
from typing import NamedTuple

from .cards import HOURS, SUITS
from .deals import deal
from .rules import Game, play_out


class Simulation(NamedTuple):
    games: int
    wins: int
    mean_turned: float
    second_chance_wins: int


def chance_of_ending_at(card: int, suits: int = 4) -> Fraction:
    return Fraction(comb(card - 1, suits - 1), comb(13 * suits, suits))


def mean_turned(suits: int = 4) -> Fraction:
    return sum((card * chance_of_ending_at(card, suits) for card in range(1, 13 * suits + 1)), Fraction())


def chance_of_winning(game: Game, second_chance: bool = False) -> Fraction:
    """From here, going by the face-up cards alone.

    Each hidden card is as likely as any other to come next, so they come in a random order, and the game
    is won if a king is last. A king that went back under an hour returns after that hour's last card,
    so then the game is won if one of that hour is last.
    """
    if game.won:
        return Fraction(1)
    kings, hidden = game.suits - game.kings, {hour: game.suits - len(game.up_at(hour)) for hour in HOURS}
    if game.king_under is not None:
        if game.over or game.left == 1:
            return Fraction(not game.over)
        return Fraction(hidden[game.king_under], game.left - 1)
    if not second_chance or game.stopped:
        return Fraction(0 if game.stopped else kings, game.left)
    if game.over:
        return Fraction(max(hidden.values()), game.left)
    # These count the sets of cards that the last king could leave, by their size and their fullest hour.
    sets = Counter({(0, 0): 1})
    for cards in hidden.values():
        grown: Counter[tuple[int, int]] = Counter()
        for (size, most), ways in sets.items():
            for more in range(cards + 1):
                grown[size + more, max(most, more)] += ways * comb(cards, more)
        sets = grown
    chance = Fraction()
    for (size, most), ways in sets.items():
        is_left = Fraction(kings, (game.left - size) * comb(game.left, size))
        chance += ways * is_left * (Fraction(most, size) if size else 1)
    return chance


def simulate(games: int, first_deal: int, suits: str = SUITS) -> Simulation:
    wins = turned = second_chance_wins = 0
    for number in range(first_deal, first_deal + games):
        game = play_out(deal(number, suits), second_chance=True)
        wins += game.second_chance_at is None
        turned += game.second_chance_at or game.flips
        second_chance_wins += game.won
    return Simulation(games, wins, turned / games, second_chance_wins)
