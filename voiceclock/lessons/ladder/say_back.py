"""Where does the seven of clubs go? A first step, whose answer is in the question."""

from random import Random

from ...game.cards import PILES
from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import NUMBER_RANKS, Asking, Kind, Question, facts


class SayBack(Kind):
    name = "say back"
    asking = Asking.HOUR
    proves = False

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank not in NUMBER_RANKS:
            return None
        return Question(self, card, (Fact(Topic.HOUR, card.rank),), facts(Topic.HOUR, PILES))
