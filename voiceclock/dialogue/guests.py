"""The players in a saved copy, and which of them already play here."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, field

from ..player.household import Player, called, folded
from ..player.merging import games_known, identities
from ..player.records import Records
from ..player.settings import Settings
from .activity import SavedGame


class Guest(Struct, frozen=True):
    player: Player  # as they were on the device that saved the copy
    records: Records
    has_identity: bool
    settings: Settings | None = None
    game: SavedGame = field(default_factory=SavedGame)


class Match(NamedTuple):
    guest: Guest
    player: Player | None  # None for someone who is new here
    sure: bool = True


def match(guest: Guest, here: Mapping[Player, Records]) -> Match:
    ours, name = identities(guest.records), guest.player.name
    for player, records in here.items():
        if guest.records.identity in identities(records):
            return Match(guest, player)
    for player, records in here.items():
        if ours & identities(records) or games_known(guest.records) & games_known(records):
            # An earlier release could put one child's games under another's name.
            differ = name and player.name and folded(name) != folded(player.name)
            return Match(guest, player, sure=guest.has_identity or not differ)
    if namesakes := called(name, here):
        same = folded(namesakes[0].name) == folded(name)
        return Match(guest, namesakes[0], sure=same and not guest.has_identity)
    for player in here:
        unnamed = [not name, not player.name]
        # With no identity, either side may have been given its name since.
        if player.folder == guest.player.folder and (all if guest.has_identity else any)(unnamed):
            return Match(guest, player, sure=False)
    return Match(guest, None)
