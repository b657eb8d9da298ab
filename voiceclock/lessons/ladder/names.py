"""The names of the cards: said back, found from the name, and then asked for."""

from random import Random

from ...game.rules import Game
from ...player.facts import SUIT_SOUNDS, Fact, Topic
from ..question import (
    EVERY_SUIT,
    NUMBER_RANKS,
    PICTURE_RANKS,
    Asking,
    By,
    Cue,
    Kind,
    Knowing,
    Picture,
    Question,
    facts,
)


def _ranks_like(rank: int) -> tuple[Fact, ...]:
    return facts(Topic.RANK, NUMBER_RANKS if rank in NUMBER_RANKS else PICTURE_RANKS)


class Naming(Kind):
    asking, picture = Asking.CARD, Picture.FACE
    suits_those_by = proof = By.WORDS


class SuitShape(Naming):
    name, takes_knowing = "suit shape", Knowing.SHAPE
    cues: tuple[Cue, ...] = (Cue.SUIT,)

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        return Question(self, card, (Fact(Topic.SUIT, card.suit),), EVERY_SUIT)


class Chimes(Naming):
    name, asking, cues = "chimes", Asking.NUMBER, (Cue.STRIKES,)

    def about(self, game: Game, chance: Random) -> Question | None:
        if (card := game.history[-1]).rank not in NUMBER_RANKS:
            return None
        answer, numbers = Fact(Topic.NUMBER, card.rank), facts(Topic.NUMBER, range(1, 12))
        return Question(self, card, (answer,), numbers, (Fact(Topic.RANK, card.rank),))


class PictureName(Naming):
    name, takes_knowing = "picture name", Knowing.PICTURE

    def about(self, game: Game, chance: Random) -> Question | None:
        if (card := game.history[-1]).rank not in PICTURE_RANKS:
            return None
        return Question(self, card, (Fact(Topic.RANK, card.rank),), _ranks_like(card.rank))


class WholeCard(Naming):
    name, step, takes_knowing = "whole card", 1, Knowing.SHAPE | Knowing.PICTURE
    cues: tuple[Cue, ...] = (Cue.STRIKES, Cue.SUIT)

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        answer = Fact(Topic.RANK, card.rank), Fact(Topic.SUIT, card.suit)
        return Question(self, card, answer, _ranks_like(card.rank) + EVERY_SUIT)


class SayName(WholeCard):
    name, step, cues, picture, proof = "say name", 0, (), Picture.CARD, By.NEITHER
    names_its_answer = True


class Finding(Kind):
    """A child who taps cannot say a name, so they hear it, and pick its picture."""

    step, asking, picture = 0, Asking.CARD, Picture.BACK
    cues: tuple[Cue, ...] = ()
    suits_those_by = proof = By.TAPS
    names_its_answer = True


class FindSuit(Finding, SuitShape):
    name = "find suit"


class FindRank(Finding):
    name, takes_knowing = "find rank", Knowing.PICTURE

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        return Question(self, card, (Fact(Topic.RANK, card.rank),), _ranks_like(card.rank))


class FindCard(Finding, WholeCard):
    name = "find card"


class SuitSound(Kind):
    name, step, asking, picture = "suit sound", 1, Asking.CARD, Picture.EAR
    cues, needs_sound = (Cue.SUIT,), True

    def about(self, game: Game, chance: Random) -> Question | None:
        card = game.history[-1]
        return Question(self, card, (Fact(Topic.SUIT, card.suit),), EVERY_SUIT, (SUIT_SOUNDS,))
