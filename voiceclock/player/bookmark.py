"""Where a player is in a game, beyond its cards. It is saved with them, so that stopping changes nothing."""

from dataclasses import dataclass

from .settings import Level

FEWEST_TO_COMPARE = 3


@dataclass(frozen=True)
class Effort:
    """The player's part in this game."""

    asked_in_a_row: int = 0
    right_answers: int = 0
    kinds: tuple[str, ...] = ()  # of the questions so far
    took_part: bool = False
    played_on: bool = False  # by auto-play, which someone asked for


@dataclass(frozen=True)
class Points:
    right: int = 0
    asked: int = 0

    @property
    def percent(self) -> int:
        """Unlike the count, it does not depend on how long the deal ran. Very few answers show nothing."""
        return round(100 * self.right / self.asked) if self.asked >= FEWEST_TO_COMPARE else 0


@dataclass(frozen=True)
class OpenQuestion:
    kind: str
    given: tuple[str, ...] = ()
    missed: bool = False
    recorded: bool = False
    spent: tuple[str, ...] = ()
    eased: bool = False


@dataclass(frozen=True)
class Bookmark:
    effort: Effort = Effort()
    lesson: Level | None = None
    challenge: Points | None = None
    question: OpenQuestion | None = None
    welcome: tuple[str, ...] = ()  # the steps that are left
    dealing: int | None = None  # the step of dealing real cards

    @property
    def earns_a_sticker(self) -> bool:
        return self.lesson is not None and self.effort.took_part

    @property
    def empty_chair(self) -> bool:
        """Silence alone carried the lesson along."""
        return self.lesson is not None and not (self.effort.took_part or self.effort.played_on)
