"""Closing the icon's page and clicking again leaves one game running."""

import asyncio
import contextlib
import time

import aiohttp
import pytest

from voiceclock.desktop import server as serving
from voiceclock.desktop.page import will_stay
from voiceclock.desktop.window import Window

from .support.program import Running, until
from .support.room import Room

SLOWLY = ("--window", "--no-mic", "--offline", "--rate", "80")
# A goodbye that outlasts any wait, as one does that follows a queue of notices.
LONG_GOODBYE = """
from voiceclock.dialogue.topics import visiting
leave = visiting._leave
visiting._leave = lambda turn: (turn.mention(*["Here is some more news."] * 40), leave(turn))
"""


def open_and_close(url, meanwhile=lambda: None):
    async def visit():
        async with aiohttp.ClientSession() as client, client.ws_connect(url + "game") as tab:
            await tab.receive()
            meanwhile()
            await tab.close(code=aiohttp.WSCloseCode.GOING_AWAY)

    asyncio.run(visit())


def closed(game):
    url = game.wait_for("screen")["url"]
    open_and_close(url)
    game.wait_for("command", name="quit")
    return url


@pytest.mark.live
def test_a_goodbye_that_nobody_can_hear_or_read_takes_no_time(at_start):
    at_start(LONG_GOODBYE)
    with Running(*SLOWLY, env={"ALSA_CONFIG_PATH": "/dev/null"}) as game:
        closed(game)
        assert game.process.wait(30) == 0


@pytest.mark.live
@pytest.mark.usefixtures("pulseaudio")
def test_a_game_that_is_saying_goodbye_gives_way_to_the_next(at_start):
    at_start(LONG_GOODBYE)
    with Room() as room, Running(*SLOWLY, "--deal", "1", env=room.env) as old:
        old.type("flip")
        old.wait_for("flip")
        url = closed(old)
        time.sleep(1)
        assert old.process.poll() is None
        with Running(*SLOWLY, env=room.env) as new:
            assert new.wait_for("screen", seconds=60)["url"] != url
            assert old.process.wait(30) == 0
            new.wait_for_words("The last card was the five of hearts")
            assert new.process.poll() is None


@pytest.mark.parametrize("clicked_again", [True, False])
def test_a_tab_that_closes_late_does_not_end_the_wait_for_the_next(monkeypatch, clicked_again):
    monkeypatch.setattr(serving, "RELOADING_TIME", 0)
    deserted = []
    with contextlib.closing(serving.Server(print, lambda: deserted.append(True))) as server:
        open_and_close(server.url, lambda: clicked_again and will_stay(server.url))
        if clicked_again:
            time.sleep(0.5)
            assert not deserted
            open_and_close(server.url)
        until(lambda: deserted)


def test_a_spoiled_address_is_written_again(home):
    first, address = Window(home), home / "window/address.json"
    assert first.claim(pytest.fail) is None
    first.publish("ours")
    address.write_text("{")
    assert Window(home).claim(lambda url: True) == "ours"
    assert sorted(file.name for file in address.parent.glob("*json*")) == ["address.json"]
