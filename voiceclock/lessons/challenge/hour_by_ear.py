"""Name the hour from its sound alone."""

from random import Random

from ...game.cards import KING, PILES
from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import Asking, Cue, Kind, Picture, Question, facts


class HourByEar(Kind):
    name = "hour by ear"
    asking = Asking.HOUR
    picture = Picture.EAR
    cues = (Cue.BLIP,)
    needs_sound = True

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank == KING:
            return None
        return Question(self, card, (Fact(Topic.HOUR, card.rank),), facts(Topic.HOUR, PILES))
