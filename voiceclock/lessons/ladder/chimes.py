"""The clock strikes, and the child names the card's number."""

from random import Random

from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import NUMBER_RANKS, Asking, Cue, Kind, Picture, Question, facts


class Chimes(Kind):
    name = "chimes"
    asking = Asking.NUMBER
    picture = Picture.BELL
    cues = (Cue.STRIKES,)

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank not in NUMBER_RANKS:
            return None
        return Question(
            self,
            card,
            (Fact(Topic.NUMBER, card.rank),),
            facts(Topic.NUMBER, range(1, 12)),
            (Fact(Topic.RANK, card.rank),),
        )
