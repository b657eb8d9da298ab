"""Results, and what has been learned. They are totals, so the file stays small however much is played."""

from dataclasses import dataclass, field, replace

from ..game.rules import Game
from .daily import Daily
from .deal import Deal
from .facts import FACTS, Fact, Score, Topic, run_to_know
from .settings import FIRST_LANGUAGE

GAMES_REMEMBERED = 50
ANIMALS = 20  # on the stickers, which then begin again
BEST_CHALLENGE = "best challenge percent"
MOST_IN_A_CHALLENGE = "best challenge"  # as format 1 first kept it, which gives no percentage
RECENT_SCORES = 10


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
class Scores:
    """Against the clock."""

    games: int = 0
    best: int = 0
    recent: tuple[int, ...] = ()

    @property
    def average(self) -> int:
        return round(sum(self.recent) / max(len(self.recent), 1))

    def after(self, score: int) -> "Scores":
        return Scores(self.games + 1, max(self.best, score), (*self.recent, score)[-RECENT_SCORES:])


@dataclass(frozen=True)
class Share:
    """The part of a player's totals that was earned on one other device."""

    counts: dict[str, int] = field(default_factory=dict)
    games: tuple[str, ...] = ()  # its latest, if it is from before there were identities


@dataclass(frozen=True)
class Names:
    """What has been told and learned of the cards' names in one language."""

    counts: dict[str, int] = field(default_factory=dict)
    facts: dict[str, Score] = field(default_factory=dict)


def _is_of_a_name(key: str) -> bool:
    return key.removeprefix("taught ").startswith((Topic.RANK, Topic.SUIT))


@dataclass(frozen=True)
class Records:
    shuffled: Tally = Tally()
    chosen: Tally = Tally()
    easier: Tally = Tally()
    latest_games: tuple[str, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)  # hints given, commands used, topics taught
    facts: dict[str, Score] = field(default_factory=dict)
    step: int | None = None  # of the lessons
    recent: tuple[bool, ...] = ()  # the latest first tries at that step
    placed: bool = False  # the first few answers, or a grown-up, have settled the step
    leagues: dict[str, Scores] = field(default_factory=dict)
    daily: Daily = field(default_factory=Daily)
    scores_first: bool = False  # The latest game was for points.
    language: str = FIRST_LANGUAGE  # of the names in `counts` and `facts`
    other_names: dict[str, Names] = field(default_factory=dict)
    identity: str = ""  # of this player on this device
    shares: dict[str, Share] = field(default_factory=dict)  # by their identities on other devices

    def in_language(self, code: str) -> "Records":
        if code == self.language:
            return self
        counts, facts = dict(self.counts), dict(self.facts)
        shelved = Names(
            {key: counts.pop(key) for key in self.counts if _is_of_a_name(key)},
            {key: facts.pop(key) for key in self.facts if _is_of_a_name(key)},
        )
        others = self.other_names | ({self.language: shelved} if shelved != Names() else {})
        names = others.pop(code, Names())
        return replace(
            self, counts=counts | names.counts, facts=facts | names.facts, language=code, other_names=others
        )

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

    @property
    def right_answers(self) -> int:
        return sum(score.right for name, score in self.facts.items() if name.startswith(Topic.KIND))

    def is_learning(self, fact: Fact) -> bool:
        """It is right more often than not, and a quarter of the run that proves it is done."""
        score = self.score(fact)
        return (
            4 * score.proven >= run_to_know(fact) and 2 * score.right > score.asked and not self.knows(fact)
        )

    def knows(self, fact: Fact) -> bool:
        """The one meaning of "known", for the child and the parent alike."""
        return self.score(fact).proven >= run_to_know(fact)

    def with_game(self, deal: Deal, today: int) -> "Records":
        """Notes that it was finished. Each activity adds what it earned."""
        latest = (*self.latest_games, deal.id)[-GAMES_REMEMBERED:]
        daily = self.daily if deal.day is None else self.daily.after(deal.day, today)
        return replace(self, latest_games=latest, daily=daily, scores_first=False)

    def with_result(self, deal: Deal) -> "Records":
        return replace(self, **{deal.kind: getattr(self, deal.kind).after(deal.game)})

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
