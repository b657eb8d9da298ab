import asyncio
import json

import aiohttp
import pytest
from yarl import URL

from voiceclock.desktop.server import Server
from voiceclock.dialogue.events import Command, Means
from voiceclock.dialogue.intents import FLIP

from ..support.program import until


@pytest.fixture
def server():
    received = []
    made = Server(received.append)
    made.received = received
    made.show('"first"')
    yield made
    made.close()


def with_client(visit):
    async def main():
        async with aiohttp.ClientSession() as client:
            return await asyncio.wait_for(visit(client), 30)

    return asyncio.run(main())


def status(url, **headers):
    async def visit(client):
        return (await client.get(URL(url, encoded=True), headers=headers)).status

    return with_client(visit)


def test_only_this_site_with_the_token_is_served(server):
    site, token = server.url.rstrip("/").rsplit("/", 1)
    assert site.startswith("http://127.0.0.1:")
    assert len(token) >= 32
    assert status(server.url) == status(server.url + "page.js", Origin=site) == 200
    for url in (f"{site}/", f"{site}/page.js", f"{site}/{token[:-1]}/", f"{site}/%C3%A9/game"):
        assert status(url) == 403
    for url in (server.url, server.url + "game"):
        assert status(url, Origin="http://other.example") == status(url, Origin="null") == 403
        assert status(url, Host="other.example") == 403
    assert status(server.url + "..%2Fserver.py") == 404


@pytest.mark.parametrize(
    "message",
    [
        "{",
        "[]",
        b"bytes",
        "[" * 2000,
        "x" * 100_000,
        '{"type": "pile", "number": 14}',
        '{"type": "button", "name": "x"}',
    ],
    ids=lambda message: repr(message[:20]),
)
def test_a_bad_message_closes_that_tab(server, message):
    async def visit(client):
        tab = await client.ws_connect(server.url + "game")
        await tab.receive()
        await (tab.send_bytes if isinstance(message, bytes) else tab.send_str)(message)
        return (await tab.receive()).type

    assert with_client(visit) in (aiohttp.WSMsgType.CLOSE, aiohttp.WSMsgType.CLOSED, aiohttp.WSMsgType.ERROR)
    assert server.received == []
    assert status(server.url) == 200


def test_a_stalled_tab_holds_up_nobody(server):
    async def visit(client):
        stalled, lively = [await client.ws_connect(server.url + "game") for _ in range(2)]
        assert await lively.receive_json() == "first"
        for number in range(300):
            server.show(json.dumps([number, "x" * 200_000]))
            assert (await lively.receive_json())[0] == number
        await lively.send_json({"type": "button", "name": "flip"})
        return stalled

    with_client(visit)
    assert until(lambda: server.received) == [Command(FLIP, Means.TAP, on_page=True)]
