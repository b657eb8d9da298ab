"""A player who speaks into the room."""

import time

import pytest

from .speech import scene, spoken


def say(room, game, words, meant, voice="John"):
    """Like a player, it says a word again if nothing came of it. Any command but the one meant fails."""
    before = len(game.heard())
    for _ in range(3):
        room.play(scene(0.2, spoken(words, voice) if isinstance(words, str) else words, 1.2))
        give_up = time.monotonic() + 3  # a busy machine answers late, and a word said twice would count twice
        while time.monotonic() < give_up:
            if heard := game.heard()[before:]:
                assert heard == [meant], f"{meant!r} was taken for {heard}\n{game.output}"
                return
            time.sleep(0.02)
    pytest.fail(f"{meant!r} was not heard after {game.heard()}\n{game.output}")
