"""The days on which a player has finished the day's deal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..game.cards import Deck

DEALS_REMEMBERED = 50
Run = tuple[int, int]  # its first and last days, as `date.toordinal` counts


def fingerprint(deck: Deck) -> str:
    return "".join(card.code for card in deck[:6])


def joined(runs: Iterable[Run]) -> tuple[Run, ...]:
    whole: list[Run] = []
    for first, last in sorted(runs):
        if whole and first <= whole[-1][1] + 1:
            whole[-1] = whole[-1][0], max(whole[-1][1], last)
        else:
            whole.append((first, last))
    return tuple(whole)


@dataclass(frozen=True)
class Daily:
    """The days themselves are kept, so that one wrong date spoils no run but its own."""

    runs: tuple[Run, ...] = ()
    undated: int = 0  # deals that belong to no run, such as one that was finished days late
    best_undated: int = 0
    seen: tuple[str, ...] = ()  # the latest chosen deals in which a card has been turned

    @property
    def played(self) -> int:
        return self.undated + sum(last - first + 1 for first, last in self.runs)

    @property
    def best_streak(self) -> int:
        return max([self.best_undated, *(last - first + 1 for first, last in self.runs)])

    def has(self, day: int) -> bool:
        return any(first <= day <= last for first, last in self.runs)

    def streak_on(self, today: int) -> int:
        lengths = (min(last, today) - first + 1 for first, last in self.runs if first <= today <= last + 1)
        return max(lengths, default=0)

    def after(self, day: int, today: int) -> "Daily":
        """A game that runs past midnight still counts for its own day."""
        if self.has(day) or today - day <= 1:
            return replace(self, runs=joined([*self.runs, (day, day)]))
        return replace(self, undated=self.undated + 1)

    def has_seen(self, deck: Deck) -> bool:
        return fingerprint(deck) in self.seen

    def having_seen(self, deck: Deck) -> "Daily":
        seen = dict.fromkeys((*self.seen, fingerprint(deck)))
        return replace(self, seen=tuple(seen)[-DEALS_REMEMBERED:])
