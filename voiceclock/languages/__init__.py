"""What the game says and understands. Each language is a folder of data, which the files here read."""

import tomllib
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def names() -> dict[str, list[str]]:
    """For each language's code, what it is called: in itself first, and then in the others."""
    files = sorted(FOLDER.glob("*/voices.toml"))
    return {file.parent.name: tomllib.loads(file.read_text("utf-8"))["names"] for file in files}
