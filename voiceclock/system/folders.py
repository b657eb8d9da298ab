"""Where things are kept on this computer."""

import os
import shlex
import subprocess
import sys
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


def speech() -> Path:
    return cache() / "speech"


def program() -> Path:
    """The icon's copy: not in the cache, which may be deleted, nor with the games, which may be copied."""
    return platformdirs.user_data_path("voiceclock-program", appauthor=False)


def command() -> str:
    """What runs this very game when it is typed, from any folder. A launcher names itself."""
    python = Path(sys.executable)
    python = python.with_name(python.name.replace("pythonw", "python"))  # the first has no console
    launcher = os.environ.get("VOICECLOCK_COMMAND")
    words = [launcher] if launcher else [str(python), "-m", "voiceclock"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
