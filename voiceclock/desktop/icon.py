"""Makes the desktop icon when the player asks for it, while the game goes on."""

import threading
from collections.abc import Callable, Sequence

from ..app.ports import Follower
from ..dialogue.language import Language
from ..dialogue.replies import Errand, Reply
from ..dialogue.state import State
from ..notices import News, Notice

INSTALLING_TIME = 900.0


class IconMaker(Follower):
    def __init__(self, language: Language, offline: bool, post: Callable[[Notice], None]) -> None:
        self._language, self._offline, self._post = language, offline, post

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        if Errand.MAKE_ICON in replies:
            threading.Thread(target=self._make, name="icon", daemon=True).start()

    def _make(self) -> None:
        from ..system.worker import Worker, WorkerFailed
        from .system import shortcut

        try:
            worker = Worker(shortcut.__name__, shortcut.label_in(self._language.words), self._offline)
            self._post(worker.receive(INSTALLING_TIME))
        except WorkerFailed as error:
            self._post(News.ICON_FAILED(reason=str(error)))
