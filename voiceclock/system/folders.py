"""Where things are kept on this computer."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(
        os.environ.get("VOICECLOCK_HOME") or platformdirs.user_data_dir("voiceclock", appauthor=False)
    )


def cache() -> Path:
    return Path(
        os.environ.get("VOICECLOCK_CACHE") or platformdirs.user_cache_dir("voiceclock", appauthor=False)
    )


def command() -> str:
    """What the player types to run the game. A launcher that is not on the path names itself."""
    return os.environ.get("VOICECLOCK_COMMAND", "voiceclock")
