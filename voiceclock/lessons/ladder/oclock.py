"""What time is it, when the big hand points straight up?"""

from random import Random

from ...game.cards import HOURS, KING
from ...game.rules import Game
from ...player.facts import OCLOCK, time_of
from ..question import Asking, Kind, Picture, Question


class OClock(Kind):
    name = "oclock"
    asking = Asking.TIME
    picture = Picture.TIME

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank == KING:
            return None
        times = tuple(time_of(hour, False) for hour in HOURS)
        return Question(self, card, (time_of(card.rank, False),), times, (OCLOCK,), {"minutes": 0})
