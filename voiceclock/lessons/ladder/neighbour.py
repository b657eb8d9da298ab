"""What comes after eight, or before?"""

from random import Random

from ...game.rules import Game
from ...player.facts import ORDER, Fact, Topic
from ..question import NUMBER_RANKS, Asking, Kind, Question, facts


class Neighbour(Kind):
    name = "neighbour"
    asking = Asking.NUMBER

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank not in NUMBER_RANKS:
            return None
        step = chance.choice((1, -1))
        answer = Fact(Topic.NUMBER, card.rank + step)
        return Question(self, card, (answer,), facts(Topic.NUMBER, range(1, 12)), (ORDER,), {"step": step})
