"""Where does a picture card go?"""

from random import Random

from ...game.cards import PILES
from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import PICTURE_RANKS, Asking, Kind, Question, facts


class PictureHour(Kind):
    name = "picture hour"
    asking = Asking.HOUR

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank not in PICTURE_RANKS:
            return None
        return Question(self, card, (Fact(Topic.HOUR, card.rank),), facts(Topic.HOUR, PILES))
