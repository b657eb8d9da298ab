"""Name the whole card from its chimes and its suit's sound."""

from random import Random

from ...game.rules import Game
from ...player.facts import Fact, Topic
from ..question import EVERY_SUIT, NUMBER_RANKS, Asking, Cue, Kind, Picture, Question, facts


class WholeCard(Kind):
    name = "whole card"
    asking = Asking.CARD
    picture = Picture.BELL
    cues = (Cue.STRIKES, Cue.SUIT)

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        if card.rank not in NUMBER_RANKS:
            return None
        answer = Fact(Topic.RANK, card.rank), Fact(Topic.SUIT, card.suit)
        return Question(self, card, answer, (*facts(Topic.RANK, NUMBER_RANKS), *EVERY_SUIT))
