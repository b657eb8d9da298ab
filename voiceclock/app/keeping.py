"""Carries out the replies that concern the players' files."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..dialogue.activity import SavedGame
from ..dialogue.events import Arrived, Coming, Event, Outcome, Reports, Stored
from ..dialogue.guests import Match
from ..dialogue.language import Language
from ..dialogue.replies import (
    BringBack,
    CountGame,
    Errand,
    Reply,
    SaveGame,
    SaveName,
    SaveRecords,
    SaveSettings,
    SaveSpeaker,
    TurnTo,
)
from ..dialogue.state import State
from ..notices import News
from ..player.household import Household, Player
from ..player.records import Records
from ..player.settings import Settings
from ..storage import saved_copy
from ..storage.home import Home


def arrival(home: Home) -> Arrived:
    profile = home.profile
    game = profile.claim_game() or SavedGame()
    settings, records = profile.settings.read() or Settings(), profile.records.read() or Records()
    return Arrived(home.household(), settings, records, game)


def stored(state: State, home: Home) -> Iterator[Stored]:
    if state.seated or home.everyone():
        yield Stored(home.household(), home.profile.records.read() or Records())


def keep_game(replies: Sequence[Reply], home: Home) -> None:
    """This comes before anything is said, so that a kill loses nothing that was announced."""
    for reply in replies:
        match reply:
            case CountGame(change):
                home.profile.records.update(change)
            case SaveGame(game):
                home.profile.save_game(game)


def keep(reply: Reply, home: Home, language: Language) -> Iterator[Event]:
    match reply:
        case SaveRecords(change):
            home.profile.records.update(change)
        case SaveSettings(change):
            home.profile.settings.update(change)
        case SaveSpeaker(screen_reader):
            home.computer.update(lambda stored: replace(stored, screen_reader=screen_reader))
        case SaveName(name):
            home.rename(home.player, name)
        case Errand.FORGET_WORDS:
            yield from _forget_words(home)
        case Errand.READ_RECORDS:
            yield _reports(home)
        case TurnTo(Player() as player) if player not in home.household().everyone:
            yield Outcome((News.PLAYER_GONE(name=player.name),))
        case TurnTo(Player() as player):
            home.turn_to(player)
            yield arrival(home)
        case TurnTo(str() as name):
            home.turn_to(home.add(name))
            yield replace(arrival(home), coming=Coming.NEW)
        case Errand.REMOVE_PLAYER:
            yield _remove_player(home)
        case BringBack(matches):
            yield from _bring_back(matches, home, language)


def _bring_back(matches: Sequence[Match], home: Home, language: Language) -> Iterator[Event]:
    before = arrival(home)
    done = saved_copy.bring_back(matches, home, lambda number: language.words("copy.unnamed", number=number))
    after = arrival(home)
    if (after.game, after.settings) == (before.game, before.settings):
        yield from (Stored(after.household, after.records), Outcome(tuple(done)))
    else:
        yield replace(after, because=tuple(done))
    yield _reports(home)


def _reports(home: Home) -> Reports:
    everyone = home.everyone()
    return Reports(tuple((each, home.profile_of(each).records.read() or Records()) for each in everyone))


def _forget_words(home: Home) -> Iterator[Event]:
    try:
        home.profile.words.erase()
    except OSError as error:
        yield Outcome((News.WORDS_NOT_FORGOTTEN(reason=error.strerror),))
    else:
        yield Stored(home.household(), home.profile.records.read() or Records())
        yield Outcome((News.WORDS_FORGOTTEN(),))


def _remove_player(home: Home) -> Event:
    if (notice := home.remove_player()).news != News.PLAYER_REMOVED:
        return Outcome((notice,))
    nobody = Arrived(Household(), Settings(), Records(), SavedGame())
    return replace(arrival(home) if home.everyone() else nobody, coming=Coming.UNKNOWN, because=(notice,))
