"""Where is this hour on the clock?"""

from random import Random

from ...game.cards import KING
from ...game.rules import Game
from ...player.facts import SIDES, Fact, Topic
from ..question import Asking, Kind, Question, facts


class WhereOnClock(Kind):
    name = "where on clock"
    asking = Asking.SIDE

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank == KING:
            return None
        side = {12: "top", 6: "bottom"}.get(card.rank, "right" if card.rank < 6 else "left")
        sides = facts(Topic.SIDE, ("top", "left", "right", "bottom"))
        return Question(self, card, (Fact(Topic.SIDE, side),), sides, (SIDES,))
