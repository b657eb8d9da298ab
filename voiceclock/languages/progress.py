"""What the game says about how a player is getting on, in any language."""

from ..game.cards import KING, PILES
from ..game.rules import Game
from ..lessons.steps import TOP, step_of
from ..player.deal import Kind
from ..player.facts import FACTS, NAMES, Fact, Topic
from ..player.records import BEST_CHALLENGE, MOST_IN_A_CHALLENGE, Records, Scores, Tally
from .wording import Words

MOST_NAMED = 4  # things in one sentence, for a child
TOO_FEW, ENOUGH_TRIES = 30, 4  # tries for any verdict, and for one about a single thing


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


def lesson_announcement(say: Words, game: Game) -> list[str]:
    card = game.history[-1]
    parts = [say("table.card", card=card), say("table.home", which=card.rank, pile=card.rank)]
    if card.rank == KING:
        parts.append(say("table.nth_king", kings=game.kings))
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
    parts = parts or [say("progress.still_learning")]
    if stickers := records.stickers:
        parts.append(say("stickers.count", count=stickers))
    weak = [fact for fact, score in records.scores.items() if score.missed]
    return parts + [say("progress.will_practise", fact=fact) for fact in weak[:1]]


def name_of(say: Words, fact: Fact) -> str:
    return say("fact_of", which=fact.topic, it=fact.value)


def report(say: Words, records: Records) -> list[str]:
    """For a parent, a line at a time."""
    scores, step = records.scores, step_of(records)
    known = [fact for fact in (*NAMES, *FACTS) if records.knows(fact)]
    groups = {
        group: list(dict.fromkeys(name_of(say, fact) for fact in known if fact.topic in topics))
        for group, topics in (
            ("names", (Topic.SUIT, Topic.RANK)),
            ("homes", (Topic.HOUR,)),
            ("skills", (Topic.SKILL,)),
        )
    }
    if len(groups["names"]) == len(NAMES):
        groups["names"] = [say("progress.every_card")]
    if len(groups["homes"]) == len(PILES):
        groups["homes"] = [say("progress.every_hour")]
    lines = [say("progress.can", which=group, things=things) for group, things in groups.items() if things]
    weak = [
        fact
        for fact, score in scores.items()
        if score.asked >= ENOUGH_TRIES and 2 * score.right < score.asked and score.strength < 2
    ]
    if sum(score.asked for score in scores.values()) < TOO_FEW:
        lines, weak = lines or [say("progress.early")], []
    lines = lines or [say("progress.can.nothing")]
    lines += [say("progress.weak", things=[name_of(say, fact) for fact in weak])] if weak else []
    lines += [say("progress.step", step=step)] + [say("progress.next", step=min(step + 1, TOP))] * (
        step < TOP
    )
    focus = (*weak, *(fact for fact in (*NAMES, *FACTS) if fact not in known), FACTS[-1])[0]
    idea = say("progress.try", which=focus.value if focus.topic == Topic.SKILL else focus.topic, fact=focus)
    return ["\n".join([*lines, idea])]


PASSAGES = (headlines, record, lesson_announcement, lesson_result, learned, report)
