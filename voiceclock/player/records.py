"""Results, and what has been learned. Totals only, so the file stays one size however much is played."""

from dataclasses import dataclass, field, replace

from ..game.rules import Game
from .facts import FACTS, Fact, Score, Topic, run_to_know
from .sitting import Sitting

GAMES_REMEMBERED = 50
ANIMALS = 20  # on the stickers, which then begin again
BEST_CHALLENGE = "best challenge"


@dataclass(frozen=True)
class Tally:
    games: int = 0
    wins: int = 0
    closest_loss: int | None = None  # cards left face down
    streak: int = 0  # wins in a row, or losses in a row when negative
    most_wins_running: int = 0
    most_losses_running: int = 0

    def after(self, game: Game) -> "Tally":
        streak = max(self.streak, 0) + 1 if game.won else min(self.streak, 0) - 1
        return Tally(
            self.games + 1,
            self.wins + game.won,
            self.closest_loss if game.won else min(game.left, self.closest_loss or game.left),
            streak,
            max(self.most_wins_running, streak),
            max(self.most_losses_running, -streak),
        )


@dataclass(frozen=True)
class Records:
    shuffled: Tally = Tally()
    chosen: Tally = Tally()
    easier: Tally = Tally()
    latest_games: tuple[str, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)  # hints given, commands used, topics taught
    facts: dict[str, Score] = field(default_factory=dict)
    step: int | None = None  # of the lessons. Until one is set, it follows from what was reached.
    recent: tuple[bool, ...] = ()  # the latest first tries at that step
    placed: bool = False  # the first few answers, or a grown-up, have settled the step

    def score(self, fact: Fact) -> Score:
        return self.facts.get(fact.name, Score())

    @property
    def scores(self) -> dict[Fact, Score]:
        """In the order first asked. A stored name that means nothing to us is kept, and passed over."""
        known = {fact.name: fact for fact in FACTS}
        return {known[name]: score for name, score in self.facts.items() if name in known}

    @property
    def stickers(self) -> int:
        return self.counts.get("stickers", 0)

    @property
    def answers(self) -> int:
        """How many questions have had a first try."""
        return sum(score.asked for name, score in self.facts.items() if name.startswith(Topic.KIND))

    def knows(self, fact: Fact) -> bool:
        """The one meaning of "known", for the child and the parent alike."""
        return self.score(fact).proven >= run_to_know(fact)

    def with_game(self, sitting: Sitting) -> "Records":
        """With all that it earned, in one change that a second go does not repeat."""
        mark = sitting.bookmark
        if sitting.id in self.latest_games or mark.empty_chair:
            return self
        latest = (*self.latest_games, sitting.id)[-GAMES_REMEMBERED:]
        tally = {sitting.kind: getattr(self, sitting.kind).after(sitting.game)}
        records = replace(self, latest_games=latest, **tally)
        records = records.with_count("lessons") if mark.lesson else records
        records = records.with_count("stickers") if mark.earns_a_sticker else records
        return records.with_most(BEST_CHALLENGE, mark.challenge.right) if mark.challenge else records

    def with_count(self, name: str) -> "Records":
        return replace(self, counts=self.counts | {name: self.counts.get(name, 0) + 1})

    def with_doubt(self, fact: Fact) -> "Records":
        if not (score := self.score(fact)).proven:
            return self
        return replace(self, facts=self.facts | {fact.name: replace(score, proven=0)})

    def with_most(self, name: str, amount: int) -> "Records":
        return (
            replace(self, counts=self.counts | {name: amount}) if amount > self.counts.get(name, 0) else self
        )

    def with_answer(self, fact: Fact, right: bool, today: int = 0, proves: bool = True) -> "Records":
        return replace(self, facts=self.facts | {fact.name: self.score(fact).after(right, today, proves)})
