"""What the game says about how a player is getting on, in any language."""

from collections.abc import Callable
from functools import partial

from ..game.cards import KING
from ..game.rules import Game
from ..lessons.steps import GOALS, TOP, step_of
from ..player.deal import Kind
from ..player.facts import FACTS, NAMES, Fact, Topic
from ..player.records import ANIMALS, BEST_CHALLENGE, MOST_IN_A_CHALLENGE, Records, Scores, Tally
from .wording import Words

MOST_NAMED = 4  # things in one sentence, for a child
TOO_FEW, ENOUGH_TRIES = 30, 4  # tries for any verdict, and for one about a single thing
# Each line of a record that speaks to the player has another that speaks of them.
REPORTED = {"daily.record": "report.daily"} | {
    f"progress.{line}": f"report.{line}"
    for line in (
        *("played", "also_played", "wins", "closest", "streak", "best_run"),
        *("best_challenge", "most_in_a_challenge", "scores", "one_score", "no_game"),
    )
}


def _played(say: Words, line: str, kind: Kind, tally: Tally) -> str:
    if tally.games == 1:
        wins = "won_it" if tally.wins else "lost_it"
    else:
        wins = "all" if tally.wins == tally.games else "some" if tally.wins else "none"
    games = say("progress.games", which=kind, count=tally.games)
    return say(line, games=games, wins=say("progress.wins", which=wins, wins=tally.wins))


def headlines(say: Words, records: Records, today: int) -> list[str]:
    """What matters now, with the latest kind of game first."""
    tallies = (records.shuffled, records.chosen, records.easier)
    games, wins = sum(each.games for each in tallies), sum(each.wins for each in tallies)
    parts = [say("progress.headline", which="none" if not wins else "some", wins=wins, games=games)] * (
        games > 0
    )
    if league := next((name for name in ("full", "short") if name in records.leagues), None):
        scores = _scores(say, league, records.leagues[league])
        parts.insert(0 if records.scores_first else 1, scores)
    if (streak := records.daily.streak_on(today)) > 1:
        parts.insert(1, say("daily.streak", count=streak))
    return [*parts[:2], say("progress.the_rest")] if parts else record(say, records)


def _scores(say: Words, league: str, scores: Scores) -> str:
    return say("progress.scores" if scores.games > 1 else "progress.one_score", which=league, scores=scores)


def record(say: Words, records: Records) -> list[str]:
    fair = records.shuffled
    parts = [_scores(say, name, each) for name, each in records.leagues.items()]
    parts += [say("daily.record", count=records.daily.played, best=records.daily.best_streak)] * bool(
        records.daily.played
    )
    if fair.games:
        parts += [_played(say, "progress.played", "shuffled", fair), say("progress.odds")]
    if fair.closest_loss and fair.games > 1:
        parts.append(say("progress.closest", count=fair.closest_loss))
    if 1 < abs(fair.streak) < fair.games:
        parts.append(
            say("progress.streak", which="won" if fair.streak > 0 else "lost", count=abs(fair.streak))
        )
    if fair.most_wins_running > max(1, fair.streak):
        parts.append(say("progress.best_run", count=fair.most_wins_running))
    if best := records.counts.get(BEST_CHALLENGE):
        parts.append(say("progress.best_challenge", count=best))
    elif most := records.counts.get(MOST_IN_A_CHALLENGE):
        parts.append(say("progress.most_in_a_challenge", count=most))
    also = bool(parts)
    others: dict[Kind, Tally] = {"chosen": records.chosen, "easier": records.easier}
    for kind, tally in others.items():
        if tally.games:
            parts.append(_played(say, "progress.also_played" if also else "progress.played", kind, tally))
            also = not also  # never twice running
    return parts or [say("progress.no_game", which=bool(records.latest_games))]


def lesson_announcement(say: Words, game: Game, after: str | None) -> list[str]:
    card = game.history[-1]
    if after:
        parts = [say("lesson.placed", which=after, card=card)]
    else:
        parts = [say("table.card", card=card), say("table.home", which=card.rank, pile=card.rank)]
    if card.rank == KING:
        parts.append(say("table.nth_king", kings=game.kings))
    elif after == "time":  # Naming the hour's pile would sound like another time.
        return parts
    elif card.rank in game.finished_hours and len(game.finished_hours) % 2:  # twelve a lesson would be dull
        parts.append(
            say("progress.complete", which=len(game.finished_hours) + game.face_up[0].rank, pile=card.rank)
        )
    return parts


def lesson_result(say: Words, game: Game, right_answers: int) -> list[str]:
    answered = say("progress.answered", count=right_answers) if right_answers else ""
    return [say("progress.won" if game.won else "progress.lost"), answered]


def learned(say: Words, records: Records) -> list[str]:
    known = list(filter(records.knows, records.scores))
    groups = {
        "homes": [
            say("ranks", which=fact.value, it=fact.value) for fact in known if fact.topic == Topic.HOUR
        ],
        "names": [name_of(say, fact) for fact in known if fact.topic in (Topic.RANK, Topic.SUIT)],
        "skills": [name_of(say, fact) for fact in known if fact.topic == Topic.SKILL],
    }
    parts = []
    for group, things in groups.items():
        few = things if len(things) <= MOST_NAMED else [*things[1 - MOST_NAMED :], say("progress.lots_more")]
        parts += [say("progress.you_know", which=group, things=few)] if few else []
    if coming := [fact for fact in records.scores if records.is_learning(fact)]:
        best = sorted(coming, key=lambda fact: -records.score(fact).proven)[: MOST_NAMED - 1]
        parts.append(say("progress.getting_good", things=[name_of(say, fact) for fact in best]))
    parts = parts or [say("progress.still_learning")]
    if stickers := records.stickers:
        parts.append(say("stickers.count", count=stickers))
    weak = [fact for fact, score in records.scores.items() if score.missed]
    return parts + [say("progress.will_practise", fact=fact) for fact in weak[:1]]


def name_of(say: Words, fact: Fact) -> str:
    return say("fact_of", which=fact.topic, it=fact.value)


def sticker_clue(say: Words, have: int, aloud: bool = False) -> list[str]:
    if have >= ANIMALS:
        return [say("stickers.all_met")]
    return [say("stickers.next" if aloud else "stickers.guess", animal=have)]


def _listed(say: Words, line: str, holds: Callable[[Fact], bool]) -> list[str]:
    """A sentence for each sort of thing of which that holds."""
    lines = []
    for group, facts, all_of_them in (
        ("names", NAMES, "progress.every_card"),
        ("homes", [fact for fact in FACTS if fact.topic == Topic.HOUR], "progress.every_hour"),
        ("skills", [fact for fact in FACTS if fact.topic == Topic.SKILL], None),
    ):
        if things := [name_of(say, fact) for fact in facts if holds(fact)]:
            things = [say(all_of_them)] if all_of_them and len(things) == len(facts) else things
            lines.append(say(line, which=group, things=things))
    return lines


def _lessons(say: Words, records: Records) -> list[str]:
    scores, step = records.scores, step_of(records)
    lines = _listed(say, "report.can", records.knows) + _listed(say, "report.nearly", records.is_learning)
    weak = [
        fact
        for fact, score in scores.items()
        if score.asked >= ENOUGH_TRIES and 2 * score.right < score.asked and score.strength < 2
    ]
    if sum(score.asked for score in scores.values()) < TOO_FEW:
        lines, weak = lines or [say("progress.early")], []
    lines = lines or [say("progress.can.nothing")]
    if records.right_answers:
        lines.insert(0, say("report.answers", right=records.right_answers, count=records.answers))
    lines += [say("report.weak", things=[name_of(say, fact) for fact in weak])] if weak else []
    lines += [say("report.step", step=step)] + [say("progress.next", step=min(step + 1, TOP))] * (step < TOP)
    unknown = (fact for fact in (*GOALS[step], *NAMES, *FACTS) if not records.knows(fact))
    focus = (*weak, *unknown, FACTS[-1])[0]
    idea = say("progress.try", which=focus.value if focus.topic == Topic.SKILL else focus.topic, fact=focus)
    return [*lines, idea]


def spoken_report(say: Words, records: Records, name: str) -> list[str]:
    """For a parent, so it speaks of the player and not to them."""
    of_them = partial(say, name=name or say("report.someone"))

    def reported(line: str, **details: object) -> str:
        return of_them(REPORTED.get(line, line), **details)

    lessons = _lessons(of_them, records) if records.scores or records.answers else []
    return [*lessons, " ".join(record(reported, records))]


def report(say: Words, records: Records, name: str = "") -> list[str]:
    """The same, to be read a line at a time."""
    return ["\n".join(spoken_report(say, records, name))]


PASSAGES = (
    *(headlines, record, lesson_announcement, lesson_result),
    *(learned, sticker_clue, spoken_report, report),
)
