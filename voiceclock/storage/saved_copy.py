"""Everyone's files in one, which a grown-up can keep, or carry to another device."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

import msgspec

from ..dialogue.activity import SavedGame
from ..dialogue.guests import Guest, Match, match
from ..notices import News, Notice, Trouble
from ..player.household import FIRST_PLAYER, LONGEST_NAME, Player, called, is_a_name
from ..player.merging import merged, own_share
from ..player.records import Records, Share
from . import old_files
from .files import DAMAGE, Format, Json, Newer
from .home import COMPUTER, ROLL, Home, Roll
from .profile import GAME, NAME, RECORDS, SETTINGS, Name, Profile, new_identity
from .saved_game import GameFile

LARGEST_COPY = 2_000_000
FORMATS: dict[str, Format[Any]] = {
    "player": NAME,
    "settings": SETTINGS,
    "records": RECORDS,
    "game": GAME,
}
PLAYERS_FILE = re.compile(rf"profiles/([a-z0-9_-]{{1,60}})/({'|'.join(FORMATS)})\.json")


class Copy(msgspec.Struct):
    voiceclock: dict[str, Any]


COPY = Format(Copy)


def written(home: Home) -> str:
    files: dict[str, Json] = {}
    for player in home.enrol():
        profile = home.profile_of(player)
        game = profile.claim_game()
        values = {
            "player": Name(player.name),
            "settings": profile.settings.read(),
            "records": _records_to_carry(profile),
            "game": game and GameFile.of(game),
        }
        for kind, value in values.items():
            if value:
                files[f"{profile.place}/{kind}.json"] = FORMATS[kind].encode(value)
    return json.dumps(COPY.encode(Copy(files)))


def _records_to_carry(profile: Profile) -> Records:
    """What is not yet stored may never be, so it travels as a share that this device will not reuse."""
    file = profile.records
    file.update(lambda records: records)
    if file.behind:
        unstored = own_share(file.read() or Records()) - own_share(file.on_shelf or Records())
        share = {new_identity(): Share(dict(unstored))}
        file.update(lambda records: replace(records, shares=records.shares | share))
    return file.read() or Records()


def opened(content: bytes, home: Home) -> tuple[Match, ...]:
    """Who is in the copy, and who they may be here. It changes nothing. Raises `Trouble`."""
    if len(content) > LARGEST_COPY:
        raise Trouble(News.LARGE_COPY())
    try:
        guests = _guests(COPY.decode(json.loads(content)).voiceclock)
    except Newer as error:
        raise Trouble(News.NEWER_COPY()) from error
    except DAMAGE as error:
        raise Trouble(News.BAD_COPY()) from error
    here = {each: home.profile_of(each).records.read() or Records() for each in _occupants(home)}
    matches = [match(guest, here) for guest in guests]
    known = [each.player for each in matches if each.sure]
    # Two players who are apart in the copy are not one player here.
    return tuple(
        Match(each.guest, None) if not each.sure and each.player in known else each for each in matches
    )


def _guests(files: dict[str, Any]) -> list[Guest]:
    roll = ROLL.decode(files.pop("players.json")).players if "players.json" in files else Roll().players
    if "computer.json" in files:
        COMPUTER.decode(files.pop("computer.json"))  # It describes the other device, so it is not used.
    folders: dict[str, Json] = defaultdict(dict)
    for name, stored in files.items():
        if not (found := PLAYERS_FILE.fullmatch(name)):
            raise ValueError(name)
        folders[found[1]][found[2]] = stored
    order = sorted(folders, key=lambda folder: roll[folder].number if folder in roll else len(roll) + 1)
    return [_guest(folder, folders[folder]) for folder in order]


def _guest(folder: str, files: Json) -> Guest:
    values = {kind: FORMATS[kind].decode(stored) for kind, stored in files.items()}
    name, records = values.get("player", Name()).name, values.get("records", Records())
    if name and not is_a_name(name):
        raise ValueError(name)
    return Guest(
        Player(folder, name),
        replace(records, identity=records.identity or old_files.name_for(files)),
        bool(records.identity),
        values.get("settings"),
        values["game"].game if "game" in values else SavedGame(),
    )


def _has_played(profile: Profile) -> bool:
    records, game = profile.records.read() or Records(), profile.claim_game() or SavedGame()
    return bool(records.latest_games or records.facts or records.shares or game.activity.deal.under_way)


def _occupants(home: Home) -> list[Player]:
    """Opening the game on a new device makes a first player, who is nobody until they are named or play."""
    return [each for each in home.everyone() if each.name or _has_played(home.profile_of(each))]


def bring_back(matches: Sequence[Match], home: Home, unnamed: Callable[[int], str]) -> list[Notice]:
    """Gives what it did. `unnamed` makes a name from a player's number."""
    done: dict[News, list[str]] = defaultdict(list)
    for guest, player, _ in matches:
        if (
            player
            and guest.player.name
            and not player.name
            and not called(guest.player.name, home.everyone())
        ):
            player = home.rename(player, guest.player.name)
        here = player or _seat(guest.player.name, home, unnamed)
        changed = _join(guest, home.profile_of(here))
        news = News.COPY_ADDED if not player else News.COPY_JOINED if changed else News.COPY_KNOWN
        done[news].append(here.name)
    return [news(names=names) for news, names in done.items()] or [News.EMPTY_COPY()]


def _seat(name: str, home: Home, unnamed: Callable[[int], str]) -> Player:
    everyone, occupants = home.everyone(), _occupants(home)
    empty_seat = [each for each in everyone if each not in occupants] or [FIRST_PLAYER] * (not everyone)
    if (not name and not empty_seat) or called(name, everyone):
        numbers = count(max(each.number for each in everyone) + 1)
        names = (f"{name[: LONGEST_NAME - 5]} {number}" if name else unnamed(number) for number in numbers)
        name = next(each for each in names if not called(each, everyone))
    return home.rename(empty_seat[0], name) if empty_seat else home.add(name)


def _join(guest: Guest, profile: Profile) -> bool:
    """True if anything came of it. Settings stay as they are for a player who has played here."""
    before = profile.records.read() or Records()
    if (settings := guest.settings) and not _has_played(profile):
        profile.settings.replace(settings)
    profile.records.update(lambda ours: merged(ours, guest.records))
    ours, theirs = (profile.claim_game() or SavedGame()).activity.deal, guest.game.activity.deal
    finished_there = not ours.finished and ours.id in guest.records.latest_games
    goes_on = theirs.under_way and theirs.id not in before.latest_games
    if theirs.game.deck and (finished_there or (goes_on and not ours.under_way)):
        profile.save_game(guest.game)
        return True
    after = profile.records.read() or Records()
    return replace(after, identity=before.identity, shares=before.shares) != before
