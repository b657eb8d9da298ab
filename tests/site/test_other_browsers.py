"""The built site in Firefox, and in WebKitGTK as the nearest thing to Safari."""

import pytest

from ..support.other_browsers import firefox, webkit
from ..support.room import Room
from ..support.speech import scene
from ..web.browsing import HELD_CLOCK, later
from .talking import LISTEN, ROOM, encoded

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("opened", [firefox, webkit])
def test_a_game_with_a_reload(site, opened):
    def begin(address):
        tab.goto(address)
        tab.wait_for_text("#door .main", "Play", 120)
        tab.click("#door .main")
        tab.wait_for_text("#action", "Flip")
        tab.evaluate(f"() => {{ {HELD_CLOCK}; }}")

    with opened() as tab:
        begin(f"{site}?deal=7")
        tab.click("#flip")
        tab.wait_for_text("#card-name", "eight of hearts")
        begin(site)
        tab.wait_for_text("#card-name", "eight of hearts")
        while tab.evaluate("action.textContent"):
            later(tab)
            tab.click("#flip")
        tab.wait_for_text("#question", "play again")


@pytest.fixture
def loudspeaker(pulseaudio, monkeypatch):
    """Without one, Firefox runs no audio graph."""
    with Room(hiss=0) as room:
        monkeypatch.setenv("PULSE_SERVER", room.env["PULSE_SERVER"])
        yield


@pytest.mark.live
def test_firefox_listens(site, loudspeaker):
    with firefox() as tab:
        tab.goto(f"{site}?deal=7")
        tab.wait_for_text("#door .main", "Play", 120)
        tab.evaluate(ROOM)
        tab.click("#door .main")
        tab.wait_for_text("#action", "Flip")
        tab.click(LISTEN)
        tab.wait_for_text("#caption", "I am listening", 90)
        tab.wait_for_text("#listening", "Listening")
        tab.evaluate("(sound) => room.say(sound)", encoded(scene(1.0, "Flip.")))
        tab.wait_for_text("#card-name", "eight of hearts")
