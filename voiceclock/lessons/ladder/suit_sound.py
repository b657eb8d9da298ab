"""Which suit makes this sound?"""

from random import Random

from ...game.rules import Game
from ...player.facts import SUIT_SOUNDS, Fact, Topic
from ..question import EVERY_SUIT, Asking, Cue, Kind, Picture, Question


class SuitSound(Kind):
    name = "suit sound"
    asking = Asking.CARD
    picture = Picture.EAR
    cues = (Cue.SUIT,)
    needs_sound = True

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        return Question(self, card, (Fact(Topic.SUIT, card.suit),), EVERY_SUIT, (SUIT_SOUNDS,))
