"""What the game says about how a player is getting on, in any language."""

from ..game.cards import KING
from ..game.rules import Game
from ..player.facts import FACTS, HALF_PAST, Fact, Topic
from ..player.records import BEST_CHALLENGE, Records, Tally
from ..player.sitting import Kind
from .wording import Words

MOST_NAMED = 4  # things in one sentence, for a child


def _played(say: Words, line: str, kind: Kind, tally: Tally) -> str:
    if tally.games == 1:
        wins = "won_it" if tally.wins else "lost_it"
    else:
        wins = "all" if tally.wins == tally.games else "some" if tally.wins else "none"
    games = say("progress.games", which=kind, count=tally.games)
    return say(line, games=games, wins=say("progress.wins", which=wins, wins=tally.wins))


def record(say: Words, records: Records) -> list[str]:
    fair, parts = records.shuffled, []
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
    also = bool(parts)
    others: dict[Kind, Tally] = {"chosen": records.chosen, "easier": records.easier}
    for kind, tally in others.items():
        if tally.games:
            parts.append(_played(say, "progress.also_played" if also else "progress.played", kind, tally))
            also = not also  # never twice running
    return parts or [say("progress.no_game")]


def lesson_announcement(say: Words, game: Game) -> list[str]:
    card = game.history[-1]
    parts = [say("progress.card", card=card)]
    if card.rank == KING:
        parts.append(say("progress.nth_king", kings=game.kings))
    elif card.rank in game.finished_hours:
        parts.append(
            say("progress.complete", which=len(game.finished_hours) + game.face_up[0].rank, pile=card.rank)
        )
    return parts


def lesson_result(say: Words, game: Game, right_answers: int) -> list[str]:
    counts = {"turned": game.turned, "finished": len(game.finished_hours), "answered": right_answers}
    done = [say("progress", which=what, count=count) for what, count in counts.items() if count]
    return [say("progress.won" if game.won else "progress.lost", done=done, left=game.left)]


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
    if stickers := records.counts.get("stickers"):
        parts.append(say("progress.stickers", count=stickers))
    weak = [fact for fact, score in records.scores.items() if score.missed]
    return parts + [say("progress.will_practise", fact=fact) for fact in weak[:1]]


def name_of(say: Words, fact: Fact) -> str:
    return say("fact_of", which=fact.topic, it=fact.value)


def _for_parent(say: Words, facts: list[Fact]) -> str:
    by_topic = {topic: sorted(fact for fact in facts if fact.topic == topic) for topic in Topic}
    groups = [
        say("progress.group", which=topic, count=len(found), facts=found)
        for topic in (Topic.HOUR, Topic.RANK, Topic.SUIT)
        if (found := by_topic[topic])
    ]
    return "; ".join(groups + [name_of(say, fact) for fact in by_topic[Topic.SKILL]])


def report(say: Words, records: Records) -> list[str]:
    """For a parent, a line at a time."""
    scores = records.scores
    known = list(filter(records.knows, scores))
    weak = [fact for fact in scores if scores[fact].missed]
    weak.sort(key=lambda fact: scores[fact].right - scores[fact].asked)
    unchecked = [fact for fact, score in scores.items() if score.strength >= 2 and not score.proven]
    lines = [say("progress.known", count=len(known), things=_for_parent(say, known))]
    lines += [say("progress.weak", things=_for_parent(say, weak))] if weak else []
    lines += [say("progress.unchecked", things=_for_parent(say, unchecked))] if unchecked else []
    if 4 * sum(score.right for score in scores.values()) < sum(score.asked for score in scores.values()):
        lines.append(say("progress.needs_help"))
    focus = (*weak, *(fact for fact in FACTS if fact not in known), HALF_PAST)[0]
    idea = say("progress.try", which=focus.value if focus.topic == Topic.SKILL else focus.topic, fact=focus)
    return ["\n".join([*lines, idea])]


PASSAGES = (record, lesson_announcement, lesson_result, learned, report)
