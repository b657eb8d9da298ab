"""What time is it, when the big hand points straight down?"""

from random import Random

from ...game.cards import HOURS, KING
from ...game.rules import Game
from ...player.facts import HALF_PAST, time_of
from ..question import Asking, Kind, Picture, Question


class HalfPast(Kind):
    name = "half past"
    asking = Asking.TIME
    picture = Picture.TIME

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank == KING:
            return None
        hours = sorted({card.rank, *chance.sample(HOURS, 3)})
        times = tuple(time_of(hour, half) for hour in hours for half in (False, True))
        return Question(self, card, (time_of(card.rank, True),), times, (HALF_PAST,), {"minutes": 30})
