"""Call the suit of an hour's last card, from the others that have come."""

from random import Random

from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import EVERY_SUIT, Asking, Kind, Picture, Question


class LastSuit(Kind):
    name = "last suit"
    asking = Asking.CARD
    picture = Picture.BACK

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank not in game.finished_hours:
            return None
        return Question(self, card, (Fact(Topic.SUIT, card.suit),), EVERY_SUIT)
