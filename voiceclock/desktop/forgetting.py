"""Empties the store of rendered speech when a player is removed, since it holds their name."""

import shutil
from collections.abc import Sequence

from ..app.ports import Follower
from ..dialogue.replies import Errand, Reply
from ..dialogue.state import State
from ..system import folders


class Forgetting(Follower):
    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        if Errand.REMOVE_PLAYER in replies:
            shutil.rmtree(folders.speech(), ignore_errors=True)
