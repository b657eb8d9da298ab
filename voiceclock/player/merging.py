"""Joins one player's records from two devices, so that nothing is lost and nothing counts twice.

Each device adds only to its own share of the totals. So the larger of two reports of a share is the later,
and the totals are the sum of the shares, in whatever order and however often copies are carried.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar, get_args

from .daily import DEALS_REMEMBERED, Daily, joined
from .deal import Kind
from .facts import Score
from .records import GAMES_REMEMBERED, Records, Scores, Share, Tally

T = TypeVar("T")
EARNED = ("stickers", "lessons")  # These add up. For any other count, the larger stands.


def counted(records: Records) -> dict[str, int]:
    """Every total that adds up across devices."""
    counts = {name: records.counts.get(name, 0) for name in EARNED}
    counts |= {f"{league} points games": scores.games for league, scores in records.leagues.items()}
    for kind in get_args(Kind):
        tally: Tally = getattr(records, kind)
        counts |= {f"{kind} games": tally.games, f"{kind} wins": tally.wins}
    return {name: amount for name, amount in counts.items() if amount}


def own_share(records: Records) -> Counter[str]:
    return Counter(counted(records)) - _total(records.shares)


def identities(records: Records) -> set[str]:
    return {records.identity, *records.shares} - {""}


def games_known(records: Records) -> set[str]:
    return {*records.latest_games, *(game for share in records.shares.values() for game in share.games)}


def games_in(counts: Mapping[str, int]) -> int:
    return sum(amount for name, amount in counts.items() if name.endswith(" games"))


def _total(shares: Mapping[str, Share]) -> Counter[str]:
    total, longer = Counter[str](), list[Share]()
    for _, share in sorted(shares.items(), key=lambda each: (-games_in(each[1].counts), each[0])):
        total += _beyond(share, longer) if share.games else Counter(share.counts)
        longer += [share] if share.games else []
    return total


def _beyond(share: Share, longer: Iterable[Share]) -> Counter[str]:
    """Shares from before there were identities may overlap, and only their games' ids can show it."""
    new, known = len(share.games), Counter[str]()
    for other in longer:
        common = [place for place, game in enumerate(share.games, 1) if game in other.games]
        forgotten = games_in(other.counts) - len(other.games)
        long_ago = forgotten >= games_in(share.counts) and Counter(share.counts) <= Counter(other.counts)
        if common or (forgotten > 0 and long_ago):
            new = min(new, len(share.games) - common[-1] if common else 0)
            known |= Counter(other.counts)
    played = max(games_in(share.counts), len(share.games))
    # What the new games earned was not kept apart, so they are taken to be like the rest.
    likely = Counter({name: round(amount * new / played) for name, amount in share.counts.items()})
    return likely | (Counter(share.counts) - known)


def _both(ours: Mapping[str, T], theirs: Mapping[str, T], join: Callable[[T, T], T]) -> dict[str, T]:
    return {**ours} | {name: join(ours.get(name, value), value) for name, value in theirs.items()}


def _all_shares(records: Records) -> dict[str, Share]:
    return records.shares | {records.identity: Share(dict(own_share(records)))}


def _later_share(ours: Share, theirs: Share) -> Share:
    return replace(ours, counts=_both(ours.counts, theirs.counts, max))


def _better_score(ours: Score, theirs: Score) -> Score:
    better = max(ours, theirs, key=lambda score: (score.proven, score.asked))
    return replace(better, asked=max(ours.asked, theirs.asked), right=max(ours.right, theirs.right))


def _scores(ours: Scores, theirs: Scores) -> Scores:
    return replace(max(ours, theirs, key=lambda each: each.games), best=max(ours.best, theirs.best))


def _tally(ours: Tally, theirs: Tally, games: int, wins: int) -> Tally:
    return Tally(
        games,
        wins,
        min(filter(None, (ours.closest_loss, theirs.closest_loss)), default=None),
        max(ours, theirs, key=lambda each: each.games).streak,
        max(ours.most_wins_running, theirs.most_wins_running),
        max(ours.most_losses_running, theirs.most_losses_running),
    )


def _latest(ours: tuple[str, ...], theirs: tuple[str, ...], most: int) -> tuple[str, ...]:
    return (*(each for each in theirs if each not in ours), *ours)[-most:]


def _daily(ours: Daily, theirs: Daily) -> Daily:
    runs = joined(ours.runs + theirs.runs)

    def undated(daily: Daily) -> int:
        """An old copy may give the dates of days that came before this side's first run."""
        begins = daily.runs[0][0] if daily.runs else 0
        return daily.undated - sum(min(last + 1, begins) - first for first, last in runs if first < begins)

    return Daily(
        runs,
        max(undated(ours), undated(theirs), 0),
        max(ours.best_undated, theirs.best_undated),
        _latest(ours.seen, theirs.seen, DEALS_REMEMBERED),
    )


def _with_learning(ours: Records, theirs: Records) -> Records:
    home = ours.language
    for code in (theirs.language, *theirs.other_names):
        ours, other = ours.in_language(code), theirs.in_language(code)
        counts, facts = _both(ours.counts, other.counts, max), _both(ours.facts, other.facts, _better_score)
        ours = replace(ours, counts=counts, facts=facts)
    ahead = max(ours, theirs, key=lambda each: -1 if each.step is None else each.step)
    return replace(ours.in_language(home), step=ahead.step, recent=ahead.recent, placed=ahead.placed)


def merged(ours: Records, theirs: Records) -> Records:
    shares = _both(_all_shares(ours), _all_shares(theirs), _later_share)
    total, records = _total(shares), _with_learning(ours, theirs)

    def tally(kind: Kind) -> Tally:
        return _tally(
            getattr(ours, kind), getattr(theirs, kind), total[f"{kind} games"], total[f"{kind} wins"]
        )

    return replace(
        records,
        shuffled=tally("shuffled"),
        chosen=tally("chosen"),
        easier=tally("easier"),
        leagues={
            league: replace(scores, games=total[f"{league} points games"])
            for league, scores in _both(ours.leagues, theirs.leagues, _scores).items()
        },
        counts=records.counts | {name: total[name] for name in EARNED if total[name]},
        latest_games=_latest(ours.latest_games, theirs.latest_games, GAMES_REMEMBERED),
        daily=_daily(ours.daily, theirs.daily),
        shares={name: share for name, share in shares.items() if name != ours.identity},
    )
