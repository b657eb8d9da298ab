"""Shows the page in this tab, and takes what the player does there."""

import json
from collections.abc import Callable, Sequence

from ..app.inbox import Arrival
from ..app.ports import Follower, Voice
from ..dialogue.replies import Reply
from ..dialogue.state import State
from ..languages.language import Language
from ..languages.naming import named_throughout
from ..page.messages import event_from
from ..page.view import Stage
from .tab import Tab


class Page(Follower):
    def __init__(self, tab: Tab, language: Language, voice: Voice, post: Callable[[Arrival], None]) -> None:
        self._tab, self._language, self._voice, self._post = tab, language, voice, post
        self._stage = Stage()

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        self._stage.follow(replies)
        game_speaks = self._voice.audible() and not state.equipment.screen_reader
        view = self._stage.view(state, self._language, game_speaks)
        self._tab.show(json.dumps(named_throughout(view)))
        # The next loading screen needs these before Python has started.
        self._tab.remember(state.language, state.activity.deal.under_way)

    def message(self, text: str) -> None:
        self._post(event_from(text))
