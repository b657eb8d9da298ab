"""Serves the page to this computer alone, and pushes the latest view to every tab."""

import asyncio
import contextlib
import logging
import secrets
import socket
import threading
from collections.abc import Callable
from pathlib import Path

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from ..dialogue.events import Covered, FromPlayer
from ..page.messages import event_from

FOLDERS = (Path(__file__).parents[1] / "page" / "files", Path(__file__).with_name("files"))
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
LARGEST_MESSAGE = 2048
# Seconds to wait for a tab. One that was cut off, as by the computer's sleep, takes longer to come back.
OPENING_TIME, RELOADING_TIME, RECONNECTING_TIME = 90.0, 4.0, 20.0
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Server:
    def __init__(
        self,
        post: Callable[[FromPlayer], None],
        no_tab_left: Callable[[], None] = lambda: None,
        give_way: Callable[[], None] = lambda: None,
    ) -> None:
        """`no_tab_left` is called when no tab has been open for longer than a reload takes.

        `give_way` is called when the page is asked for too late, since a new game is then waiting.
        """
        self._post, self._no_tab_left, self._give_way = post, no_tab_left, give_way
        self._tab_loading = False
        self._countdown: asyncio.TimerHandle | None = None
        self.expects_a_tab, self.leaving = True, False
        self._socket = socket.create_server(("127.0.0.1", 0))
        port = self._socket.getsockname()[1]
        self._hosts = (f"127.0.0.1:{port}", f"localhost:{port}")
        self._token = secrets.token_urlsafe(24)
        self.url = f"http://{self._hosts[0]}/{self._token}/"
        self._files = {file.name: file for folder in FOLDERS for file in folder.iterdir()}
        self._view = "null"
        self._tabs: set[asyncio.Event] = set()
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="page", daemon=True)
        self._thread.start()

    def show(self, view: str) -> None:
        """Never waits. A tab that has fallen behind skips to the newest view."""
        self._view = view
        self._loop.call_soon_threadsafe(self._wake_tabs)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(1)

    def _wake_tabs(self) -> None:
        for changed in self._tabs:
            changed.set()

    def _wait_for_a_tab(self, seconds: float) -> None:
        """It counts down a second at a time, so that time that the computer spends asleep is not counted."""
        if self._countdown:
            self._countdown.cancel()
        if seconds > 0:
            self._countdown = self._loop.call_later(min(seconds, 1), self._wait_for_a_tab, seconds - 1)
            return
        self._tab_loading = False
        if not self._tabs:
            self.expects_a_tab = False
            self._no_tab_left()

    def _run(self) -> None:
        for name in ("aiohttp.server", "aiohttp.websocket"):  # The player need not hear of a bad request.
            logging.getLogger(name).disabled = True
        self._loop.run_until_complete(self._serve())

    async def _serve(self) -> None:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not self._allowed(request):
                raise web.HTTPForbidden
            return await handler(request)

        app = web.Application(middlewares=[guard], client_max_size=LARGEST_MESSAGE)
        app.add_routes([web.get("/{token}/game", self._tab), web.get("/{token}/{name:[^/]*}", self._file)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, self._socket).start()
        self._wait_for_a_tab(OPENING_TIME)
        await self._closing.wait()
        await runner.cleanup()

    def _allowed(self, request: web.Request) -> bool:
        host = request.headers.get("Host")
        token = request.match_info.get("token", "").encode(errors="replace")
        return (
            host in self._hosts
            and request.headers.get("Origin") in (None, f"http://{host}")
            and secrets.compare_digest(token, self._token.encode())
        )

    async def _file(self, request: web.Request) -> web.Response:
        if not (file := self._files.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        if file.suffix == ".html":
            if self.leaving:
                self._give_way()
                raise web.HTTPGone
            self._tab_loading = True
        self._wait_for_a_tab(OPENING_TIME)
        text = file.read_text("utf-8")
        # The type is set here, because Windows often has the wrong one registered for scripts.
        return web.Response(text=text, content_type=TYPES[file.suffix], charset="utf-8", headers=HEADERS)

    async def _tab(self, request: web.Request) -> web.WebSocketResponse:
        tab = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, compress=False, timeout=0.5)
        await tab.prepare(request)
        changed = asyncio.Event()
        changed.set()
        self._tabs.add(changed)
        self.expects_a_tab, self._tab_loading = True, False
        pushing, covered = asyncio.create_task(self._push(tab, changed)), False
        try:
            async for message in tab:
                if message.type != WSMsgType.TEXT:
                    await tab.close(code=WSCloseCode.UNSUPPORTED_DATA)
                    break
                event = event_from(message.data)
                covered = bool(event.by) if isinstance(event, Covered) else covered
                self._post(event)
        except msgspec.DecodeError:
            await tab.close(code=WSCloseCode.POLICY_VIOLATION, message=b"not a voiceclock message")
        finally:
            self._tabs.discard(changed)
            pushing.cancel()
            if covered:
                self._post(Covered(None))
            # A tab that has fetched the page keeps its longer wait, because a browser may be slow to open it.
            if not self._tab_loading:
                self._wait_for_a_tab(
                    RELOADING_TIME if tab.close_code == WSCloseCode.GOING_AWAY else RECONNECTING_TIME
                )
        return tab

    async def _push(self, tab: web.WebSocketResponse, changed: asyncio.Event) -> None:
        with contextlib.suppress(ConnectionError):
            while await changed.wait():
                changed.clear()
                await tab.send_str(self._view)
