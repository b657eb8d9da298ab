from dataclasses import replace

import pytest

from voiceclock.desktop.disk import Disk
from voiceclock.dialogue.events import Command, Hearing, Means
from voiceclock.dialogue.intents import FLIP
from voiceclock.dialogue.state import Equipment, State
from voiceclock.storage.home import Home

from ..support.program import until
from .editions import BrowserHearing, DesktopHearing


@pytest.fixture(params=["desktop", "browser"])
def hearing(request, home):
    """An ear that has been opened, and that has only English's models."""
    if request.param == "desktop":
        made = DesktopHearing(request.getfixturevalue("sphinx"), Home(Disk(home), pytest.fail))
    else:
        made = BrowserHearing(Home(Disk(home), pytest.fail))
    made.open(State())
    made.state = State(equipment=Equipment(ear=until(lambda: reported(made))))
    made.ear.follow(made.state, [])
    yield made
    made.close()


def reported(hearing):
    return next((each.ear for each in reversed(hearing.events) if isinstance(each, Hearing)), None)


def test_a_command_that_is_heard_is_posted(hearing):
    hearing.say("flip")
    heard = until(lambda: [each for each in hearing.events if isinstance(each, Command)])
    assert [(each.intent, each.means) for each in heard] == [(FLIP, Means.VOICE)]


def test_it_tells_when_the_microphone_is_lost(hearing):
    hearing.unplug()
    assert reported(hearing) is None


def test_it_tells_when_it_cannot_understand_the_players_language(hearing):
    hearing.ear.follow(replace(hearing.state, language="fr"), [])
    until(lambda: reported(hearing) is None)
