"""The icon's copies of the game. A new one is built beside the old, which stays until the new has started."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import msgspec
from filelock import FileLock

from ...system import folders
from ...version import VERSION
from .whole_files import write_whole

TRIAL = "from voiceclock.desktop import cli, server; import voiceclock.desktop.cli.hands_free; cli.main()"


class Current(msgspec.Struct):
    """Written last, once every icon starts this copy."""

    format: int
    version: str
    folder: str
    replaces: list[str]


def _record() -> Path:
    return folders.program() / "current.json"


def _current() -> Current | None:
    try:
        return msgspec.json.decode(_record().read_bytes(), type=Current)
    except (OSError, ValueError):
        return None


def source() -> Path | None:
    """The unpacked folder that this game runs from or was installed into, which may not last."""
    import importlib.metadata  # At the top, these imports would slow every start.
    from urllib.parse import urlparse
    from urllib.request import url2pathname

    candidates = [Path(__file__).parents[3]]
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        origin = json.loads(
            importlib.metadata.distribution("voiceclock").read_text("direct_url.json") or "{}"
        )
        candidates += [Path(url2pathname(urlparse(origin["url"]).path))] if "dir_info" in origin else []
    for folder in candidates:
        holds_us = any(path.is_relative_to(folder) for path in (Path(__file__), Path(sys.prefix)))
        if holds_us and (folder / "pyproject.toml").exists():
            return folder
    return None


def exists() -> bool:
    return _current() is not None


def outdated() -> bool:
    """Whether the icon starts an older game than this one, and this one can replace it."""
    if not (current := _current()):
        return False
    from packaging.version import Version

    return Version(current.version) < Version(VERSION) and source() is not None


@contextlib.contextmanager
def new_copy(unpacked: Path, offline: bool) -> Iterator[Path]:
    """Gives the Python of a copy that has turned a card. It becomes the current one if nothing is raised."""
    with FileLock(folders.program() / "updating.lock"):
        others = [each.name for each in folders.program().iterdir() if each.is_dir()]
        folder = Path(tempfile.mkdtemp(prefix=f"{VERSION}-", dir=folders.program()))
        python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        try:
            _install(unpacked, folder, offline)
            _try_out(python, folder / "trial")
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        yield python
        write_whole(_record(), msgspec.json.encode(Current(1, VERSION, folder.name, others)))


def tidy() -> None:
    """Deletes the older copies. The icon has started this one, so it works and no older one is running."""
    if (current := _current()) and Path(sys.prefix).name == current.folder:
        for name in current.replaces:
            shutil.rmtree(folders.program() / name, ignore_errors=True)


def run(*command: str | Path, lines: str = "", cwd: Path | None = None, **variables: str) -> None:
    """Raises `CalledProcessError` with what was printed."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | variables
    subprocess.run(
        command,
        input=lines,
        cwd=cwd,
        env=env,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=True,
    )


def _install(unpacked: Path, folder: Path, offline: bool) -> None:
    from uv import find_uv_bin

    uv = [find_uv_bin(), "--quiet", *["--offline"] * offline]
    run(*uv, "venv", "--no-project", "--python", sys.executable, folder)
    pinned = ["--constraints", "constraints.txt", "--build-constraints", "constraints.txt"]
    # uv's hard links fail once any of them has been under OneDrive. It would also reuse a stale build.
    options = ["--link-mode=copy", "--compile-bytecode", "--reinstall-package", "voiceclock"]
    run(*uv, "pip", "install", "--python", folder, *pinned, *options, ".[natural]", cwd=unpacked)


def _try_out(python: Path, home: Path) -> None:
    run(python, "-P", "-c", TRIAL, "--text", lines="flip\n", VOICECLOCK_HOME=str(home))
    shutil.rmtree(home, ignore_errors=True)
