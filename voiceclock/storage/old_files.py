"""Reads what earlier releases stored. Nothing else in the game knows an old shape."""

import hashlib
import json
from dataclasses import replace
from typing import Any, Literal

import msgspec

from ..game.cards import Card
from ..game.deals import deal, todays_number
from ..lessons.ladder import LADDER
from ..player.daily import Daily, fingerprint
from ..player.merging import counted
from ..player.records import Records, Share
from .files import Json


class _Daily(msgspec.Struct, frozen=True):
    played: int = 0
    streak: int = 0
    best_streak: int = 0
    last: int = 0
    begun: int = 0


class _Records(msgspec.Struct, frozen=True):
    daily: _Daily = _Daily()
    counts: dict[str, int] = msgspec.field(default_factory=dict)
    step: int | None = None
    last_mode: str = ""


def records_from_1(content: Json) -> Json:
    """Format 1 kept only the latest run of days, and did not say on which device anything was earned."""
    old = msgspec.convert(content, _Records, strict=False)
    days = old.daily
    daily = Daily(
        runs=((days.last - days.streak + 1, days.last),) if days.streak else (),
        undated=days.played - days.streak,
        best_undated=days.best_streak,
        seen=(fingerprint(deal(todays_number(days.begun))),) if days.begun else (),
    )
    # The first releases kept no step, only the kinds of question that had been reached.
    reached = [kind.step for kind in LADDER if f"reached {kind.name}" in old.counts]
    step = max(reached, default=None) if old.step is None else old.step
    records = replace(msgspec.convert(content, Records, strict=False), daily=daily, step=step)
    records = replace(records, scores_first=old.last_mode == "for_points")
    if (counts := counted(records)) or records.latest_games:
        share = Share(counts, records.latest_games)
        records = replace(records, shares={name_for(msgspec.to_builtins(share)): share})
    upgraded: Json = msgspec.to_builtins(records)
    return upgraded


class _Bookmark(msgspec.Struct, frozen=True):
    effort: Json = msgspec.field(default_factory=dict)
    lesson: str | None = None
    challenge: Json | None = None
    question: Json | None = None
    welcome: tuple[str, ...] = ()
    dealing: int | None = None


class _Game(msgspec.Struct, frozen=True):
    deck: str
    bookmark: _Bookmark | None = None
    mode: Literal["ordinary", "real_cards", "for_points"] = "ordinary"


def game_from_1(content: Json) -> Json:
    """Format 1 told the activities apart by a mode and a bookmark. Each now takes the fields that it has."""
    old = msgspec.convert(content, _Game, strict=False)
    mark = old.bookmark or _Bookmark()
    playing = {
        "ordinary": "lesson" if mark.lesson else "challenge" if mark.challenge is not None else "patience",
        "real_cards": "real cards lesson" if mark.lesson else "real cards",
        "for_points": "points",
    }[old.mode]
    activity = {
        "deal": content | {"game": content | {"deck": list(map(Card.from_code, old.deck.split()))}},
        "level": mark.lesson,
        "effort": mark.effort,
        "score": mark.challenge,
        "question": mark.question,
        "dealing": mark.dealing,
    }
    # Those releases could be killed after saving a finished game and before counting it.
    return {
        "playing": playing,
        "activity": activity,
        "welcome": mark.welcome,
        "counted": not content.get("finished"),
    }


def name_for(content: Any) -> str:
    """For something that was stored with no identity. Every device gives it the same one."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def name_of_folder(folder: str) -> str:
    """The first release stored no names, so a player is called by what is left of theirs in the folder's."""
    return folder.rpartition("_")[0] or folder
