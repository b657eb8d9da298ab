"""Choosing a voice or a device by part of its name."""

from collections.abc import Iterable


def best_match(part: str, names: Iterable[str]) -> str | None:
    """The shortest name that holds `part`, so that a whole name always finds itself."""
    return min((name for name in names if part and part.casefold() in name.casefold()), key=len, default=None)
