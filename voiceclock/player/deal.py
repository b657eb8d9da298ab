"""The cards of one game, and how they came to be dealt."""

from dataclasses import dataclass, replace
from typing import Literal

from ..game.rules import Game

Kind = Literal["shuffled", "chosen", "easier"]


@dataclass(frozen=True)
class Deal:
    id: str
    game: Game
    kind: Kind = "shuffled"
    second_chance: bool = False
    finished: bool = False
    number: int | None = None  # It is None unless the number alone gives this deck.
    revealed: bool = False  # The hidden cards have been told, so the game can never go on.
    wished_for: bool = False  # The player asked for a lucky deal, or for a second chance.
    day: int | None = None  # It is this day's deal, as `date.toordinal` counts.
    replayed: bool = False  # The player had seen these cards before.
    lucky: bool = False  # The player was told that it can be won.

    @property
    def under_way(self) -> bool:
        return self.game.flips > 0 and not self.finished

    @property
    def worth_keeping(self) -> bool:
        """Any other deal can be swapped for a new one, and the player loses nothing."""
        return not self.finished and (self.under_way or self.kind == "chosen" or self.wished_for)

    @property
    def first_id(self) -> str:
        """Its id before any second chance."""
        return self.id.rstrip("+")

    def with_second_chance(self) -> "Deal":
        """A loss that is already recorded stands, and what follows it counts as another, easier game."""
        kind: Kind = "chosen" if self.kind == "chosen" else "easier"
        return replace(self, id=self.id + "+" * self.finished, kind=kind, second_chance=True, finished=False)


NO_DEAL = Deal("", Game(()), finished=True)
