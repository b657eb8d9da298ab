"""Joins the page to the conversation, and opens it in the browser."""

import json
import threading
import webbrowser
from collections.abc import Callable, Sequence

from ..dialogue.events import Event
from ..dialogue.replies import Reply, Say
from ..dialogue.state import State
from ..languages.language import Language
from ..notices import News
from ..runtime.loop import Adapter
from .server import Server
from .view import view


class Page(Adapter):
    def __init__(
        self,
        language: Language,
        post: Callable[[Event], None],
        player: str,
        audible: Callable[[], bool] | None,
    ) -> None:
        """`audible` tells whether the game's voice works. Text play has none."""
        self._language, self._post, self._player, self._audible = language, post, player, audible
        self._caption = ""
        self.server = Server(post)

    def open(self) -> None:
        def open_browser() -> None:
            if not webbrowser.open(self.server.url):
                self._post(News.NO_BROWSER())

        threading.Thread(target=open_browser, name="browser", daemon=True).start()  # some never return

    def reaches_player(self) -> bool:
        return self._audible is not None

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        self._caption = next(
            (" ".join(each.lines) for each in replies if isinstance(each, Say)), self._caption
        )
        game_speaks = self._audible and self._audible() and not state.equipment.screen_reader
        extras = {
            "caption": self._caption,
            "said": state.told.number,
            "announce": not game_speaks,  # or a screen reader would say everything a second time
            "profile": self._player,
        }
        self.server.show(json.dumps(view(state, self._language) | extras))
