"""Joins the page to the conversation, and opens it in the browser when it is wanted."""

import json
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from ..app.inbox import Inbox
from ..app.ports import Follower
from ..dialogue.events import Command, Finished, Means
from ..dialogue.intents import QUIT
from ..dialogue.replies import Errand, Reply
from ..dialogue.state import Speech, State
from ..languages.language import Language
from ..notices import News
from ..page.view import Stage

if TYPE_CHECKING:
    from .server import Server


def open_in_browser(url: str) -> bool:
    import webbrowser

    return webbrowser.open(url)


def will_stay(url: str) -> bool:
    """Asks a running game for its page. It then waits for a new tab, or exits at once if it is leaving."""
    from http.client import HTTPConnection, HTTPException

    try:
        address = urlsplit(url)
        with closing(HTTPConnection("127.0.0.1", address.port or 0, timeout=2)) as game:
            game.request("GET", address.path)
            return address.hostname == "127.0.0.1" and game.getresponse().status == 200
    except (OSError, ValueError, HTTPException):
        return False


class Page(Follower):
    def __init__(
        self,
        language: Language,
        inbox: Inbox,
        audible: Callable[[], bool] | None,
        serving: Callable[[str], None],
        is_the_window: bool,
    ) -> None:
        """`audible` tells whether the game's voice works. Text play has none."""
        self._inbox, self._audible, self._serving, self._is_the_window = (
            inbox,
            audible,
            serving,
            is_the_window,
        )
        self._stage, self._language = Stage(), language
        self._server: Server | None = None
        self._end_of_goodbye: Finished | None = None

    def close(self) -> None:
        if self._server:
            self._server.close()

    def reaches_player(self) -> bool:
        return self._server is not None and (self._is_the_window or self._audible is not None)

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        self._stage.follow(replies)
        if Errand.SHOW_PAGE in replies and not (self._server and self._server.expects_a_tab):
            self._open()
        if self._server:
            game_speaks = bool(self._audible and self._audible() and not state.equipment.screen_reader)
            self._server.show(json.dumps(self._stage.view(state, self._language, game_speaks)))
            if state.speech == Speech.GOODBYE and not self._end_of_goodbye:
                self._server.leaving, self._end_of_goodbye = True, Finished(state.told.number)
                if self._is_the_window and not (game_speaks or self._server.expects_a_tab):
                    self._inbox.post_first(self._end_of_goodbye)  # Nobody can hear or read the goodbye.

    def _open(self) -> None:
        from .server import Server

        try:
            server = self._server = self._server or Server(
                self._inbox.post, self._no_tab_left, self._give_way
            )
        except OSError:
            self._inbox.post_first(News.PAGE_FAILED())
            if self._is_the_window:
                self._inbox.post_first(Command(QUIT, Means.TAP))
            return
        self._serving(server.url)

        def open_browser() -> None:
            if not open_in_browser(server.url):
                self._inbox.post(News.NO_BROWSER())

        # It has a thread, because opening some browsers blocks until they close.
        threading.Thread(target=open_browser, name="browser", daemon=True).start()

    def _no_tab_left(self) -> None:
        # The game quits, so that it never listens with no page on show.
        if self._is_the_window and self._server:
            self._server.leaving = True
            self._inbox.post(Command(QUIT, Means.TAP, on_page=True))

    def _give_way(self) -> None:
        """Cuts the goodbye short for a new game. If it has not begun yet, the new game will ask again."""
        if self._end_of_goodbye:
            self._inbox.post(self._end_of_goodbye)
