"""Which hour is at the bottom of the clock?"""

from random import Random

from ...game.cards import KING, PILES
from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import Asking, Kind, Picture, Question, facts


class WhichHour(Kind):
    name = "which hour"
    asking = Asking.HOUR
    picture = Picture.PLACE

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank == KING:
            return None
        return Question(self, card, (Fact(Topic.HOUR, card.rank),), facts(Topic.HOUR, PILES))
