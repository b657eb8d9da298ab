"""Colours, the order of the numbers, and remembering."""

from random import Random

from ...game.cards import RED_SUITS
from ...game.rules import Game
from ...player.facts import COLOURS, MEMORY, ORDER, Fact, Topic
from ..question import EVERY_SUIT, NUMBER_RANKS, Asking, By, Kind, Knowing, Picture, Question, facts


class Colour(Kind):
    name, asking, picture = "colour", Asking.COLOUR, Picture.OUTLINE
    takes_knowing = Knowing.COLOUR

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        colour = Fact(Topic.COLOUR, "red" if card.suit in RED_SUITS else "black")
        return Question(self, card, (colour,), facts(Topic.COLOUR, ("red", "black")), (COLOURS,))


class Neighbour(Kind):
    name, step, asking = "neighbour", 2, Asking.NUMBER

    def about(self, game: Game, chance: Random) -> Question | None:
        if (card := game.history[-1]).rank not in NUMBER_RANKS:
            return None
        step = chance.choice((1, -1))
        answer = Fact(Topic.NUMBER, card.rank + step)
        details: dict[str, object] = {"step": step, "start": max(card.rank + step - 2, 1)}
        return Question(self, card, (answer,), facts(Topic.NUMBER, range(1, 12)), (ORDER,), details)


class Higher(Kind):
    name, step, asking, proof = "higher", 2, Asking.NUMBER, By.NEITHER

    def about(self, game: Game, chance: Random) -> Question | None:
        if (card := game.history[-1]).rank not in NUMBER_RANKS:
            return None
        other = chance.choice([rank for rank in NUMBER_RANKS if rank != card.rank])
        answer, both = Fact(Topic.NUMBER, max(card.rank, other)), facts(Topic.NUMBER, (card.rank, other))
        return Question(self, card, (answer,), both, (ORDER,), {"other": other})


class CardBefore(Kind):
    name, step, asking, picture = "card before", 4, Asking.CARD, Picture.BACK
    takes_knowing = Knowing.EARLIER_CARDS

    def about(self, game: Game, chance: Random) -> Question | None:
        if game.flips < 3:
            return None
        before = game.history[-3]  # the one before the last that was told
        answer = Fact(Topic.SUIT, before.suit)
        return Question(self, game.history[-1], (answer,), EVERY_SUIT, (MEMORY,), {"before": before})
