"""What the game says about how a player is getting on."""

from ...game.cards import KING
from ...game.rules import Game
from ...player.facts import Topic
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
        return f"{place} {sentence(f'{pile_name(card.rank)} is complete')} Hooray!"
    return place


def lesson_result(game: Game, right_answers: int) -> str:
    hours = len(game.finished_hours)
    done = [f"turned {counted(game.turned, 'card')}"]
    done += [f"finished {counted(hours, 'hour')}"] if hours else []
    done += [f"gave {counted(right_answers, 'right answer')}"] if right_answers else []
    lost = f"The kings came home early, so we lost this time, with {counted(game.left, 'card')} to go."
    return f"{'You won! The whole clock is complete.' if game.won else lost} You {listed(done)}. Well played!"


def learned(records: Records) -> str:
    known = [fact for fact, score in records.scores.items() if score.strength]
    homes = [ranks_name(int(fact.value)) for fact in known if fact.topic == Topic.HOUR]
    names = [fact_name(fact) for fact in known if fact.topic != Topic.HOUR]
    weak = [fact for fact, score in records.scores.items() if score.missed]
    parts = [f"you know where {_some(homes)} go"] if homes else []
    parts += [f"you can name {_some(names)}"] if names else []
    parts = parts or ["we are just starting, and you will learn as we play"]
    parts += [f"we will practise {fact_name(weak[0])} together"] if weak else []
    return " ".join(map(sentence, parts))


def _some(things: list[str]) -> str:
    return listed(things if len(things) <= 4 else [*things[-3:], "lots more"])


SENTENCES: Functions = {each.__name__: each for each in (record, lesson_announcement, lesson_result, learned)}
