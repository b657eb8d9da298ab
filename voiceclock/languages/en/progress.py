"""What the game says about how a player is getting on."""

from ...game.cards import KING
from ...game.rules import Game
from ...player.facts import FACTS, HALF_PAST, Fact, Topic
from ...player.records import Records, Tally
from ..wording import Functions
from .names import (
    ORDINALS,
    card_name,
    counted,
    fact_name,
    listed,
    number_name,
    pile_name,
    ranks_name,
    sentence,
)

GROUPS = {"hour": Topic.HOUR, "card": Topic.RANK, "suit": Topic.SUIT}
WITH_REAL_CARDS = {
    "hour": "lay twelve cards in a ring like a clock, and ask which one is at {}.",
    "rank": "spread out a few cards, and ask your child to find every {}.",
    "suit": "sort a handful of cards by shape, and ask which pile is the {}.",
    "colours": "sort a handful of cards into red and black, naming each suit.",
    "order": "lay one suit in a row, take a card away, and ask which is missing.",
    "sides": "lay a ring of twelve cards, and ask for the ones at the top, bottom, left and right.",
    "sounds": "knock, twinkle, thump or whistle, and ask for a card of that suit.",
    "oclock": "lay a ring of twelve cards, and set o'clock times with a long and a short pencil.",
    "half": "lay a ring of twelve cards, and set half past times with a long and a short pencil.",
}
COMPLETE = (
    "That finishes {hour}.",
    "Now the {cards} are together.",
    "That hour is full. Hooray!",
    "No more {cards} to find.",
    "The {cards} are all home.",
    "One more hour is done.",
    "That was the last card for {hour}.",
)


def _tally(tally: Tally, kind: str = "") -> str:
    games = counted(tally.games, f"{kind}game")
    if tally.games == 1:
        return f"played {games}, and {'won' if tally.wins else 'lost'} it"
    if not tally.wins:
        return f"played {games}, with no win yet"
    return f"played {games}, and won {'them all' if tally.wins == tally.games else number_name(tally.wins)}"


def record(records: Records) -> str:
    fair, parts = records.shuffled, []
    if fair.games:
        parts += [f"you have {_tally(fair)}", "about one game in thirteen can be won"]
    if fair.closest_loss and fair.games > 1:
        parts.append(f"your closest loss left {counted(fair.closest_loss, 'card')}")
    if 1 < abs(fair.streak) < fair.games:
        parts.append(
            f"you have {'won' if fair.streak > 0 else 'lost'} the last {number_name(abs(fair.streak))}"
        )
    if fair.most_wins_running > max(1, fair.streak):
        parts.append(f"your best run is {counted(fair.most_wins_running, 'win')} in a row")
    if best := records.counts.get("best challenge"):
        parts.append(f"your best score in a challenge is {number_name(best)}")
    for kind, tally in (("chosen ", records.chosen), ("easier ", records.easier)):
        if tally.games:
            parts.append(
                f"you have {'also ' * (len(parts) > 0 and 'also' not in parts[-1])}{_tally(tally, kind)}"
            )
    return " ".join(map(sentence, parts or ["you have not finished a game yet"]))


def lesson_announcement(game: Game) -> str:
    card = game.history[-1]
    place = f"The {card_name(card)}. It goes to {pile_name(card.rank)}."
    if card.rank == KING:
        return f"{place} That is the {ORDINALS[game.kings]} king."
    if card.rank in game.finished_hours:
        cheer = COMPLETE[(len(game.finished_hours) + game.face_up[0].rank) % len(COMPLETE)]
        return f"{place} {cheer.format(hour=pile_name(card.rank), cards=ranks_name(card.rank))}"
    return place


def lesson_result(game: Game, right_answers: int) -> str:
    hours = len(game.finished_hours)
    done = [f"turned {counted(game.turned, 'card')}"]
    done += [f"finished {counted(hours, 'hour')}"] if hours else []
    done += [f"gave {counted(right_answers, 'right answer')}"] if right_answers else []
    lost = f"The kings came home early, so we lost this time, with {counted(game.left, 'card')} to go."
    return f"{'You won! The whole clock is complete.' if game.won else lost} You {listed(done)}. Well played!"


def learned(records: Records) -> str:
    known = list(filter(records.knows, records.scores))
    homes = [ranks_name(int(fact.value)) for fact in known if fact.topic == Topic.HOUR]
    names = [fact_name(fact) for fact in known if fact.topic in (Topic.RANK, Topic.SUIT)]
    skills = [fact_name(fact) for fact in known if fact.topic == Topic.SKILL]
    weak = [fact for fact, score in records.scores.items() if score.missed]
    parts = [f"you know where {_some(homes)} go"] if homes else []
    parts += [f"you can name {_some(names)}"] if names else []
    parts += [f"you know {_some(skills)}"] if skills else []
    parts = parts or ["you are still learning, and every game helps"]
    parts += (
        [f"you have {counted(stickers, 'sticker')}"] if (stickers := records.counts.get("stickers")) else []
    )
    parts += [f"we will practise {fact_name(weak[0])} together"] if weak else []
    return " ".join(map(sentence, parts))


def _for_parent(facts: list[Fact]) -> str:
    def named(topic: Topic) -> list[str]:
        return [fact_name(fact) for fact in sorted(fact for fact in facts if fact.topic == topic)]

    groups = [
        f"the {what}{'s' * (len(found) > 1)} {listed(found)}"
        for what, topic in GROUPS.items()
        if (found := named(topic))
    ]
    return "; ".join(groups + named(Topic.SKILL))


def report(records: Records) -> str:
    """For a parent."""
    scores = records.scores
    known = list(filter(records.knows, scores))
    weak = sorted(
        (fact for fact in scores if scores[fact].missed),
        key=lambda fact: scores[fact].right - scores[fact].asked,
    )
    unchecked = [fact for fact, score in scores.items() if score.strength >= 2 and not score.proven]
    lines = [f"Known: {_for_parent(known) or 'nothing for certain yet'}."]
    lines += [f"Needs practice: {_for_parent(weak)}."] if weak else []
    lines += (
        [f"Right so far, and to be checked with harder questions: {_for_parent(unchecked)}."]
        if unchecked
        else []
    )
    if 4 * sum(score.right for score in scores.values()) < sum(score.asked for score in scores.values()):
        lines.append("Needs help: most questions were missed or not answered. Try a lesson together.")
    focus = (*weak, *(fact for fact in FACTS if fact not in known), HALF_PAST)[0]
    idea = WITH_REAL_CARDS.get(str(focus.value)) or WITH_REAL_CARDS[focus.topic]
    return "\n".join([*lines, f"Try with real cards: {idea.format(fact_name(focus))}"])


def _some(things: list[str]) -> str:
    return listed(things if len(things) <= 4 else [*things[-3:], "lots more"])


SENTENCES: Functions = {
    each.__name__: each for each in (record, lesson_announcement, lesson_result, learned, report)
}
