"""Finds out whether a screen reader is running."""

import psutil

PROGRAMS = frozenset(
    {"nvda.exe", "jfw.exe", "narrator.exe", "snova.exe", "voiceover", "orca", "fenrir", "espeakup"}
)


def one_is_running() -> bool:
    try:
        names = {(process.info["name"] or "").casefold() for process in psutil.process_iter(["name"])}
    except (psutil.Error, OSError, RuntimeError):  # Some computers forbid listing processes.
        return False
    return not PROGRAMS.isdisjoint(names)
