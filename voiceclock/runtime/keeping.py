"""Carries out the replies that concern the players' files."""

from collections.abc import Iterator
from dataclasses import replace

from ..dialogue.events import Arrived, Coming, Event, Reports
from ..dialogue.replies import Errand, Reply, SaveName, SaveRecords, SaveSettings, SaveSpeaker, TurnTo
from ..notices import News
from ..player.household import FIRST_PLAYER, Household, Player
from ..player.records import Records
from ..player.settings import Settings
from ..player.sitting import NO_GAME
from ..player.word_file import WordFile
from ..storage.profile import Storage


def arrival(storage: Storage) -> Arrived:
    settings, records = storage.settings.read() or Settings(), storage.records.read() or Records()
    return Arrived(storage.household(), settings, records, storage.claim_game() or NO_GAME)


def keep(reply: Reply, storage: Storage) -> Iterator[Event]:
    match reply:
        case SaveRecords(change):
            storage.records.update(change)
        case SaveSettings(change):
            storage.settings.update(change)
        case SaveSpeaker(screen_reader):
            storage.computer.update(lambda stored: replace(stored, screen_reader=screen_reader))
        case SaveName(name):
            storage.keep_name(name)
        case Errand.FORGET_WORDS:
            storage.words.update(lambda _: WordFile())
        case Errand.READ_RECORDS:
            yield Reports(tuple((each, storage.records_of(each)) for each in storage.register.everyone()))
        case TurnTo(Player() as player):
            storage.turn_to(player)
            yield arrival(storage)
        case TurnTo(str() as name):
            storage.turn_to(storage.register.newcomer(name))
            storage.keep_name(name)
            yield replace(arrival(storage), coming=Coming.NEW)
        case Errand.REMOVE_PLAYER if storage.plays_elsewhere():
            yield News.PLAYER_ELSEWHERE(name=storage.player.name)
        case Errand.REMOVE_PLAYER:
            name = storage.player.name
            yield (News.PLAYER_REMOVED if storage.remove_player() else News.PLAYER_NOT_REMOVED)(name=name)
            left = storage.register.enrol()
            storage.turn_to((*left, FIRST_PLAYER)[0])
            yield (
                arrival(storage)
                if left
                else Arrived(Household(), Settings(), Records(), NO_GAME, Coming.NOBODY)
            )
