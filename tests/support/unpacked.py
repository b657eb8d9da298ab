"""The project as a player unpacks it, and stand-ins for other programs."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def unpack(folder):
    return shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".[!c]*", "tests", "tools", "__pycache__")
    )


def stand_in(file, script):
    file.parent.mkdir(exist_ok=True)
    file.write_text(f"#!/bin/sh\n{script}\n")
    file.chmod(0o755)
    return file
