"""Which suit looks like a kite?"""

from random import Random

from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import EVERY_SUIT, Asking, Kind, Picture, Question


class SuitShape(Kind):
    name = "suit shape"
    asking = Asking.CARD
    picture = Picture.EAR

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        return Question(self, card, (Fact(Topic.SUIT, card.suit),), EVERY_SUIT)
