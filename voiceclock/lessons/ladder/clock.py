"""Where the cards go, the clock's face, and the time."""

from random import Random

from ...game.cards import HOURS, KING, PILES
from ...game.rules import Game
from ...player.facts import CORNERS, EDGES, HALF_PAST, OCLOCK, QUARTERS, SIDES, Fact, Topic, time_of
from ..question import NUMBER_RANKS, PICTURE_RANKS, Asking, By, Kind, Knowing, Picture, Question, facts


def sides_of(hour: int) -> tuple[Fact, ...]:
    """Its own side first. Eleven is taught as "near the top, on the left", so each of those is right."""
    across = "" if hour in (6, 12) else "right" if hour < 6 else "left"
    up = "" if hour in (3, 9) else "bottom" if 3 < hour < 9 else "top"
    near_the_end = hour not in (2, 4, 8, 10)
    corner = f"{up} {across}"
    return facts(Topic.SIDE, filter(None, (across, up * near_the_end, corner * (corner in CORNERS))))


class SayBack(Kind):
    name, step, asking, proof = "say back", 1, Asking.HOUR, By.NEITHER
    ranks, takes_knowing = tuple(NUMBER_RANKS), Knowing.HOME

    def about(self, game: Game, chance: Random) -> Question | None:
        if (card := game.history[-1]).rank not in self.ranks:
            return None
        # "At the top" can only be twelve. That shows nothing when the place is what was given.
        place = sides_of(card.rank) if card.rank % 3 == 0 and self.picture != Picture.PLACE else ()
        return Question(self, card, (Fact(Topic.HOUR, card.rank),), facts(Topic.HOUR, PILES), also=place)


class PictureHour(SayBack):
    name, proof, ranks = "picture hour", By.EITHER, PICTURE_RANKS


class WhichHour(SayBack):
    name, step, picture, proof, ranks = "which hour", 2, Picture.PLACE, By.WORDS, tuple(HOURS)
    takes_knowing = Knowing.PLACE


class WhereOnClock(Kind):
    name, step, asking, proof = "where on clock", 2, Asking.SIDE, By.WORDS
    takes_knowing = Knowing.PLACE

    def about(self, game: Game, chance: Random) -> Question | None:
        if (card := game.history[-1]).rank == KING:
            return None
        sides = sides_of(card.rank)
        return Question(self, card, sides[:1], facts(Topic.SIDE, EDGES), (SIDES,), also=sides[1:])


class OClock(Kind):
    name, step, asking, picture = "oclock", 3, Asking.TIME, Picture.TIME
    minutes, muddled_with, skill = 0, 30, OCLOCK
    takes_knowing = Knowing.PLACE

    def about(self, game: Game, chance: Random) -> Question | None:
        if (card := game.history[-1]).rank == KING:
            return None
        hours = (card.rank, card.rank + chance.choice((-1, 1)))
        times = [time_of(hour, minutes) for hour in hours for minutes in (self.minutes, self.muddled_with)]
        details: dict[str, object] = {"minutes": self.minutes, "next": card.rank % 12 + 1}
        return Question(self, card, (times[0],), tuple(chance.sample(times, 4)), (self.skill,), details)


class HalfPast(OClock):
    name, minutes, muddled_with, skill = "half past", 30, 0, HALF_PAST
    takes_knowing = Knowing.NOTHING  # The question gives the hour.


class QuarterPast(OClock):
    name, step, minutes, muddled_with, skill = "quarter past", 4, 15, 45, QUARTERS


class QuarterTo(QuarterPast):
    name, minutes, muddled_with = "quarter to", 45, 15
