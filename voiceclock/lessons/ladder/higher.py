"""Which of two cards is higher? It names its answer, so it is only practice."""

from random import Random

from ...game.rules import Game
from ...player.facts import ORDER, Fact, Topic
from ..question import NUMBER_RANKS, Asking, Kind, Question, facts


class Higher(Kind):
    name = "higher"
    asking = Asking.NUMBER
    proves = False

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank not in NUMBER_RANKS:
            return None
        other = chance.choice([rank for rank in NUMBER_RANKS if rank != card.rank])
        answer, both = Fact(Topic.NUMBER, max(card.rank, other)), facts(Topic.NUMBER, (card.rank, other))
        return Question(self, card, (answer,), both, (ORDER,), {"other": other})
