"""`start` and the loop's use of the clock, on each edition's store."""

from dataclasses import replace
from datetime import date

import pytest

from voiceclock.app.inbox import Busy, Inbox
from voiceclock.app.loop import TIME_TO_FINISH
from voiceclock.app.ports import Ports, SystemClock, Voice
from voiceclock.app.start import Opening, start
from voiceclock.desktop.output import Printout
from voiceclock.dialogue.events import Finished, Started, Typed
from voiceclock.dialogue.state import Dealer, Equipment
from voiceclock.storage.home import Home

from ..support.english import ENGLISH
from .test_store import opened  # noqa: F401

OPENING = Opening(Equipment(), Started(False, ask_who=True), Dealer(deal=7))


class Run(Voice):
    """It is also the game's voice and its clock."""

    def __init__(self, shelf, **opening):
        self.seconds, self.inbox = 0.0, Inbox()
        ports = Ports(self.inbox, Home(shelf, pytest.fail), Printout(None), self, clock=self)
        self.home, self.loop = ports.store, start(ports, ENGLISH, replace(OPENING, **opening))

    def follow(self, state, replies):
        self.state = state

    def now(self):
        return self.seconds

    def today(self):
        return 1000

    def type(self, *lines):
        for line in lines:
            self.inbox.post(Typed(line))
            self.loop.catch_up()
            while self.state.speaking:
                self.loop.handle(Finished(self.state.told.number))

    def after(self, seconds):
        self.seconds += seconds
        self.loop.catch_up()
        return self.state.game.flips


@pytest.fixture
def run(opened):  # noqa: F811
    runs = []

    def again(**opening):
        for each in runs:
            each.home.close()
        runs.append(Run(opened(), **opening))
        return runs[-1]

    return again


def test_the_next_run_resumes_the_game(run):
    run().type("flip", "flip")
    assert run(dealer=Dealer()).state.game.flips == 2


def test_only_a_new_player_takes_the_devices_language(run):
    assert run(device_language="fr").state.language == "fr"
    assert run(device_language="es").state.language == "fr"
    assert run(language="es").state.language == "es"
    assert run().state.language == "fr"


def test_a_device_in_an_unknown_language_gets_english(run):
    assert run(device_language="xx").state.language == "en"


def test_who_is_playing_is_asked_in_the_last_language_and_changes_nobodys(run):
    run().type("flip", "new player", "Zoé", "yes", "skip")
    second = run(last_language="fr")
    assert (second.state.language, second.state.seated) == ("fr", False)
    second.type("1")
    assert (second.state.language, second.state.seated) == ("en", True)


def test_timers_and_the_date_come_from_the_clock(run):
    game = run()
    game.type("teach me", "flip")
    left = game.loop.time_left
    assert (0 < left < 100, game.state.equipment.today) == (True, 1000)
    said = game.state.told.number
    game.after(left - 0.01)
    game.inbox.post(Busy())
    game.after(0)
    game.after(TIME_TO_FINISH - 0.01)
    assert game.state.told.number == said
    game.after(0.02)
    assert game.state.told.number == said + 1


def test_the_system_clock_gives_the_local_day():
    before, today, after = date.today(), SystemClock().today(), date.today()
    assert before <= date.fromordinal(today) <= after
