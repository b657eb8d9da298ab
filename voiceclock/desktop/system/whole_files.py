"""Writes a file so that a kill leaves the old one or the new, and never half of one."""

import os
from pathlib import Path

from ...system.patience import patiently


def write_whole(
    path: Path, content: bytes, mode: int | None = None, durable: bool = True, patience: float = 2.0
) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.part")
    try:
        with unfinished.open("wb") as file:
            file.write(content)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        if mode is not None:
            unfinished.chmod(mode)
        patiently(lambda: unfinished.replace(path), patience)
    except OSError:
        unfinished.unlink(missing_ok=True)
        raise
