"""The chance of winning from here, against every order of the cards that are still hidden."""

from dataclasses import replace
from fractions import Fraction
from itertools import count, islice, permutations

import pytest

from voiceclock.game.deals import deal
from voiceclock.game.odds import chance_of_winning, simulate
from voiceclock.game.rules import Game, play_out

MOST_HIDDEN = 5


def by_brute_force(game, second_chance):
    places = [place for place, card in enumerate(game.deck) if card not in game.history]
    wins = []
    for order in permutations(game.deck[place] for place in places):
        hidden = dict(zip(places, order, strict=True))
        deck = tuple(hidden.get(place, card) for place, card in enumerate(game.deck))
        wins.append(play_out(deck, second_chance).won)
    return Fraction(sum(wins), len(wins))


def late_tables(suits, second_chance):
    for number in count(1):
        game = Game(deal(number, suits))
        while not game.over:
            game = game.flip()
            tables = [game]
            if second_chance and game.can_take_second_chance:
                tables.append(game := game.take_second_chance())
            yield from (each for each in tables if each.left <= MOST_HIDDEN)


@pytest.mark.parametrize("suits", ["CDHS", "HS"])
@pytest.mark.parametrize("second_chance", [False, True])
def test_the_chance_is_exact(suits, second_chance):
    tables = list(islice(late_tables(suits, second_chance), 80))
    several_kings = (game for game in late_tables(suits, second_chance) if game.suits - game.kings > 1)
    for game in (*tables, *islice(several_kings, 5)):
        assert chance_of_winning(game, second_chance) == by_brute_force(game, second_chance)
    assert any(game.king_under for game in tables) == second_chance


def test_before_the_first_card_it_is_the_chance_of_any_deal():
    game = Game(deal(1))
    assert chance_of_winning(game) == Fraction(1, 13)
    assert chance_of_winning(replace(game, stopped=True)) == 0
    assert chance_of_winning(game, True) == pytest.approx(
        simulate(1500, 1).second_chance_wins / 1500, abs=0.04
    )
