"""The welcome asks what this device needs, on both editions."""

import json
from dataclasses import replace

import pytest

from voiceclock.desktop.cli.options import Options
from voiceclock.desktop.cli.starting import opening_for
from voiceclock.dialogue.buttons import buttons
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.edition import IN_A_BROWSER, ON_THE_DESKTOP
from voiceclock.dialogue.events import Command, Means
from voiceclock.dialogue.intents import FLIP, NO, YES
from voiceclock.dialogue.lines import joined
from voiceclock.storage.home import Computer
from voiceclock.system import folders
from voiceclock.version import VERSION

from .support.conversation import Conversation
from .support.english import ENGLISH
from .support.family import Family

EDITIONS = pytest.mark.parametrize("can", [ON_THE_DESKTOP, IN_A_BROWSER], ids=["desktop", "site"])


def asked(talk, means=Means.VOICE):
    """Leaves everything as it is, and gives the steps that came up."""
    steps = []
    while left := talk.state.saved_game.welcome:
        steps.append(left[0])
        talk.send(Command(YES if left[0] == "speed" else NO, means, on_page=means == Means.TAP))
    return " ".join(steps)


@pytest.mark.parametrize(
    ("can", "started", "steps"),
    [
        (ON_THE_DESKTOP, {}, "name child page speed trial icon"),
        (ON_THE_DESKTOP, {"page": True}, "name child speed trial icon"),
        (ON_THE_DESKTOP, {"microphone": False}, "name child page speed icon"),
        (ON_THE_DESKTOP, {"screen_reader_found": True}, "reader name child page speed trial icon"),
        (IN_A_BROWSER, {"microphone": False}, "name child speed"),
    ],
)
def test_only_what_the_device_has_is_asked_about(home, can, started, steps):
    assert asked(Family(home, can=can, welcome=True, **started)) == steps


@pytest.mark.parametrize("made", [False, True])
def test_an_icon_is_offered_only_if_there_is_none(tmp_path, monkeypatch, made):
    monkeypatch.setattr(folders, "program", lambda: tmp_path)
    if made:
        record = {"format": 1, "version": VERSION, "folder": "copy", "replaces": []}
        (tmp_path / "current.json").write_text(json.dumps(record))
    found = opening_for(Options(offline=True), ENGLISH, Computer(), first_run=True).equipment.icon
    steps = asked(Conversation(icon=found, started={"welcome": True}))
    assert steps.endswith("trial" if made else "trial icon")


def test_a_screen_reader_is_asked_about_once_and_the_games_voice_not_at_all(home):
    family = Family(home, welcome=True, screen_reader_found=True)
    family.say("yes")
    assert asked(family) == "name child page trial icon"


@pytest.mark.parametrize(
    ("can", "steps"), [(IN_A_BROWSER, "name child"), (ON_THE_DESKTOP, "reader name child voice speed icon")]
)
def test_only_a_computer_asks_again_who_speaks(can, steps):
    talk = Conversation()
    device = replace(talk.state.equipment, can=can, screen_reader=True, microphone=False)
    talk.state = replace(talk.state, equipment=device)
    talk.type("set up again")
    assert asked(talk, Means.TAP) == steps


def test_a_page_that_is_open_is_offered_to_nobody(home):
    family = Family(home)
    family.say("show the page")
    family.type("new player", "Ben", "yes")
    assert asked(family) == "child speed"


@EDITIONS
def test_a_restart_goes_on_from_the_same_question_unless_it_no_longer_applies(home, can):
    family = Family(home, can=can, welcome=True)
    family.type("Ada")
    assert family.restart(welcome=True).count("a child who") == 1
    while family.state.saved_game.welcome[0] != "trial":
        family.say("yes" if family.state.saved_game.welcome[0] == "speed" else "no")
    assert "hear you" not in family.restart(welcome=True, microphone=False)
    assert asked(family) == ("icon" if can == ON_THE_DESKTOP else "")
    assert family.state.household.player.name == "Ada"


@EDITIONS
def test_it_ends_on_the_main_action(home, can):
    family = Family(home, can=can, welcome=True, microphone=False)
    asked(family, Means.TAP)
    said = joined(*family.last_lines)
    offer = buttons(family.state, ENGLISH, said.names)
    assert (said.endswith("Tap Flip to turn a card."), offer.card, offer.named) == (True, FLIP, [])
    assert "name" in family.send(Command(BY_NAME["set up again"], Means.TAP, on_page=True))
