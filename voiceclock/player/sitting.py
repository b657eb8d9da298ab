"""One game, with what the records and the next start need to know about it."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Literal

from ..game.cards import SUITS
from ..game.rules import Game
from .bookmark import Bookmark

Kind = Literal["shuffled", "chosen", "easier"]


class Mode(StrEnum):
    ORDINARY = auto()
    REAL_CARDS = auto()  # the player turns their own, and names each
    FOR_POINTS = auto()  # beat the clock


@dataclass(frozen=True)
class Sitting:
    id: str
    game: Game
    kind: Kind = "shuffled"
    second_chance: bool = False
    finished: bool = False
    number: int | None = None  # of the deal, if that alone gives this deck
    revealed: bool = False  # the hidden cards have been told, so it can never go on
    wished_for: bool = False  # such as a lucky deal, which is kept though no card has been turned
    bookmark: Bookmark = Bookmark()  # noqa: RUF009 (it is frozen)
    mode: Mode = Mode.ORDINARY
    day: int | None = None  # whose deal it is, as `date.toordinal` counts
    replayed: bool = False  # that day's deal had been begun before

    @property
    def under_way(self) -> bool:
        return self.game.flips > 0 and not self.finished

    @property
    def league(self) -> str:
        """Scores are compared only with others that were as hard to get."""
        unseen = self.kind != "chosen" or (self.day is not None and not self.replayed)
        return "chosen" if not unseen else "full" if self.game.suits == len(SUITS) else "short"

    def with_second_chance(self) -> "Sitting":
        """A loss that is already recorded stands, and what follows it counts as another, easier game."""
        kind: Kind = "chosen" if self.kind == "chosen" else "easier"
        return replace(self, id=self.id + "+" * self.finished, kind=kind, second_chance=True, finished=False)


NO_GAME = Sitting("", Game(()), finished=True)
