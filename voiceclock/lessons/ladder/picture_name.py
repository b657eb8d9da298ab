"""Name the picture card from its description."""

from random import Random

from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import PICTURE_RANKS, Asking, Kind, Picture, Question, facts


class PictureName(Kind):
    name = "picture name"
    asking = Asking.CARD
    picture = Picture.FACE

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank not in PICTURE_RANKS:
            return None
        return Question(self, card, (Fact(Topic.RANK, card.rank),), facts(Topic.RANK, PICTURE_RANKS))
