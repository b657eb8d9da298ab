"""What is remembered about a player: settings, results and what a child has learned."""

from dataclasses import dataclass, field
from typing import Literal

from ..game.cards import PILES, SUITS
from ..game.rules import Game

Verbosity = Literal["brief", "normal", "teaching"]
Kind = Literal["shuffled", "chosen", "easier"]
Theme = Literal["system", "light", "dark", "yellow"]

VERBOSITIES: tuple[Verbosity, ...] = ("brief", "normal", "teaching")
# Each step is at least an eighth, and also moves Windows's coarse rate scale.
RATES = (80, 95, 110, 130, 150, 175, 200, 230, 260, 300, 345, 395, 450)
VOLUMES = (1, 2, 3, 4, 5, 6, 7, 8)
PAUSES = (0.0, 0.3, 0.6, 1.0, 1.5, 2.0, 3.0, 5.0)
FACTS = {f"{kind} {pile}" for kind in ("hour", "rank") for pile in PILES} | {f"suit {suit}" for suit in SUITS}


@dataclass
class Settings:
    rate: int = 175
    volume: int = 6
    verbosity: Verbosity = "normal"
    pause: float = 0.6
    voice: str = ""
    sounds: bool = True
    mono: bool = False
    theme: Theme = "system"
    four_colours: bool = False
    short: bool = False

    def __post_init__(self) -> None:
        for name, steps in (("rate", RATES), ("volume", VOLUMES), ("pause", PAUSES)):
            if not steps[0] <= getattr(self, name) <= steps[-1]:
                raise ValueError(f"{name} must be from {steps[0]:g} to {steps[-1]:g}")


@dataclass(frozen=True)
class Sitting:
    """One game, with what the records need to know about it."""

    id: str
    game: Game
    kind: Kind = "shuffled"
    second_chance: bool = False
    finished: bool = False


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    closest_loss: int | None = None  # cards left face down
    streak: int = 0  # wins in a row, or losses in a row when negative
    most_wins_running: int = 0
    most_losses_running: int = 0

    def add(self, game: Game) -> None:
        self.games += 1
        if game.won:
            self.wins += 1
            self.streak = max(self.streak, 0) + 1
        else:
            self.streak = min(self.streak, 0) - 1
            self.closest_loss = min(game.left, self.closest_loss or game.left)
        self.most_wins_running = max(self.most_wins_running, self.streak)
        self.most_losses_running = max(self.most_losses_running, -self.streak)


@dataclass
class Fact:
    """One thing to learn, such as "hour 11", "rank 12" or "suit H"."""

    asked: int = 0
    right: int = 0
    strength: int = 0  # right answers in a row

    @property
    def known(self) -> bool:
        return self.strength >= 2

    @property
    def missed(self) -> bool:
        return self.asked > 0 and self.strength == 0


@dataclass
class Records:
    """Totals only, so that the file stays the same size however much is played."""

    shuffled: Tally = field(default_factory=Tally)
    chosen: Tally = field(default_factory=Tally)
    easier: Tally = field(default_factory=Tally)
    latest_games: list[str] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)  # hints given, commands used, topics taught
    facts: dict[str, Fact] = field(default_factory=dict)

    def add_game(self, sitting: Sitting) -> None:
        if sitting.id not in self.latest_games:
            self.latest_games = [*self.latest_games[-49:], sitting.id]
            getattr(self, sitting.kind).add(sitting.game)

    def add_count(self, name: str) -> None:
        self.counts[name] = self.counts.get(name, 0) + 1

    def add_answer(self, name: str, right: bool) -> None:
        fact = self.facts.setdefault(name, Fact())
        fact.asked += 1
        fact.right += right
        fact.strength = fact.strength + 1 if right else 0
