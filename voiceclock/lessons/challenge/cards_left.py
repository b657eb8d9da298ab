"""How many cards are still face down at the hour that this card goes to?"""

from random import Random

from ...game.cards import KING
from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import Asking, Kind, Question, facts


class CardsLeft(Kind):
    name = "cards left"
    asking = Asking.NUMBER

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank == KING:
            return None
        choices = facts(Topic.NUMBER, range(game.suits + 2))
        return Question(self, card, (Fact(Topic.NUMBER, game.down_at(card.rank)),), choices)
