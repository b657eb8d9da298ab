"""The icon that starts the game, and the copy of the game that it starts."""

import contextlib
import importlib.metadata
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import platformdirs

from ..notices import News, Trouble
from .worker import Pipe

ARGUMENTS = "-P -m voiceclock --window"
HOT_KEY = 0x0600 | ord("P")  # Control and Alt


def make(name: str, offline: bool) -> None:
    try:
        python, ending = (
            _installed_python(offline),
            {"win32": "ico", "darwin": "icns"}.get(sys.platform, "png"),
        )
        _program().mkdir(parents=True, exist_ok=True)
        icon = str(shutil.copy(Path(__file__).with_name("icon") / f"clock.{ending}", _program()))
        (_make_links if sys.platform == "win32" else _make_entries)(name, python, icon)
    except subprocess.CalledProcessError as error:
        raise Trouble(News.ICON_FAILED(reason=error.stderr.strip().splitlines()[0])) from error
    except Exception as error:  # Windows's own errors have no common kind
        raise Trouble(News.ICON_FAILED(reason=getattr(error, "strerror", None) or str(error))) from error


def remove(name: str) -> None:
    for entry in _entries(name):
        if entry.is_dir():
            shutil.rmtree(entry)
        entry.unlink(missing_ok=True)
    shutil.rmtree(_program(), ignore_errors=True)


def _program() -> Path:
    """Not in the cache, which may be deleted, nor with the saved games, which may be copied."""
    return platformdirs.user_data_path("voiceclock-program", appauthor=False)


def _entries(name: str) -> list[Path]:
    """The menu's, and then the desktop's."""
    if sys.platform == "win32":
        from win32com.shell import shell, shellcon

        folders = (shellcon.CSIDL_PROGRAMS, shellcon.CSIDL_DESKTOPDIRECTORY)
        return [Path(shell.SHGetFolderPath(0, folder, None, 0), f"{name}.lnk") for folder in folders]
    from pyshortcuts import get_folders
    from pyshortcuts.shortcut import shortcut

    made = shortcut(ARGUMENTS, get_folders(), name=name)
    return [Path(folder, made.target) for folder in (made.startmenu_dir, made.desktop_dir) if folder]


def _make_entries(name: str, python: Path, icon: str) -> None:
    from pyshortcuts import make_shortcut

    quoted = '"{}"'.format(re.sub(r'([\\"`$])', r"\\\1", str(python)))  # the library writes it as given
    make_shortcut(ARGUMENTS, name=name, icon=icon, terminal=False, executable=quoted)


def _source() -> Path | None:
    """The unpacked folder that this copy runs from or was installed from, which may not last."""
    folders = [Path(__file__).parents[2]]
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        origin = json.loads(
            importlib.metadata.distribution("voiceclock").read_text("direct_url.json") or "{}"
        )
        folders += [Path(url2pathname(urlparse(origin["url"]).path))] if "dir_info" in origin else []
    needed = (Path(__file__), Path(sys.prefix))
    return next(
        (
            each
            for each in folders
            if (each / "pyproject.toml").exists() and any(path.is_relative_to(each) for path in needed)
        ),
        None,
    )


def _installed_python(offline: bool) -> Path:
    python = Path(sys.executable)
    if source := _source():
        from uv import find_uv_bin

        where = {"UV_TOOL_DIR": str(_program()), "UV_TOOL_BIN_DIR": str(_program() / "bin")}
        options = [
            "--force",
            "--compile-bytecode",
            "--reinstall-package",
            "voiceclock",
            "--python",
            str(python),
        ]
        options += ["--offline"] * offline
        command = [
            find_uv_bin(),
            "tool",
            "install",
            "--quiet",
            *options,
            f"voiceclock[natural] @ {source.as_uri()}",
        ]
        subprocess.run(
            command,
            env=os.environ | where,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            check=True,
        )
        python = _program() / "voiceclock" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    return python.with_name("pythonw.exe") if sys.platform == "win32" else python  # which has no console


def _make_links(name: str, python: Path, icon: str) -> None:
    """Through pywin32, since pyshortcuts cannot set a hot key."""
    import pythoncom
    from win32com.shell import shell

    for entry, hot_key in zip(_entries(name), (HOT_KEY, 0), strict=True):
        link = pythoncom.CoCreateInstance(
            shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
        )
        link.SetPath(str(python))
        link.SetArguments(ARGUMENTS)
        link.SetWorkingDirectory(str(Path.home()))
        link.SetIconLocation(icon, 0)
        link.SetHotkey(hot_key)
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(entry), 0)


def serve(pipe: Pipe, name: str, offline: bool) -> None:
    """During a game it runs as a worker, which gives Windows's objects a main thread of their own."""
    try:
        make(name, offline)
    except Trouble as trouble:
        pipe.send(trouble.notice)
    else:
        pipe.send(News.ICON_MADE())
