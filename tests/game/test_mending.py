"""A real table, on which cards are misnamed and the player does just what is said."""

import random

from voiceclock.game.cards import KING, MIDDLE, PILES, ordered_deck
from voiceclock.game.mending import mend
from voiceclock.game.rules import turning


def test_after_the_moves_the_table_is_the_one_that_the_game_believes_in():
    chance, seen = random.Random(1), set()
    for _ in range(600):
        deck = chance.sample(ordered_deck(), 52)
        end = max(place for place, card in enumerate(deck, 1) if card.rank == KING)
        named = deck[: min(end, chance.randint(1, 60))]
        wrong, right = chance.choice(named), chance.choice(deck)
        really = [right if card == wrong else wrong if card == right else card for card in named]
        up, down, pile = {}, dict.fromkeys(PILES, 4), MIDDLE
        for said, card in zip(named, really, strict=True):
            down[pile] -= 1
            up[card] = pile = said.rank

        mending = mend(turning(named), wrong, right)
        for card, pile in mending.misplaced.items():
            assert up[card] == pile
            up[card] = card.rank
        for card in mending.too_late:
            down[up.pop(card)] += 1
        for source, target in mending.face_down:
            assert down[source] > 0
            down[source], down[target] = down[source] - 1, down[target] + 1

        game = mending.game
        assert game.history + mending.too_late == really
        assert game.over or not mending.too_late
        assert up == {card: card.rank for card in game.face_up}
        assert down == {pile: game.down_at(pile) for pile in PILES}
        seen.add((len(mending.misplaced), bool(mending.too_late)))
    assert seen == {(0, False), (1, False), (2, False), (1, True), (2, True)} | seen & {(0, True)}
