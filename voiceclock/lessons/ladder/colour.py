"""What colour is this suit?"""

from random import Random

from ...game.cards import RED_SUITS
from ...game.rules import Game
from ...player.facts import COLOURS, Fact, Topic
from ..question import Asking, Kind, Picture, Question, facts


class Colour(Kind):
    name = "colour"
    asking = Asking.COLOUR
    picture = Picture.OUTLINE

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        colour = Fact(Topic.COLOUR, "red" if card.suit in RED_SUITS else "black")
        return Question(self, card, (colour,), facts(Topic.COLOUR, ("red", "black")), (COLOURS,))
