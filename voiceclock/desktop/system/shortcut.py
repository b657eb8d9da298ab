"""The icon that starts the game, on the desktop and in the menu of each system."""

import contextlib
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import platformdirs

from ...notices import News, Trouble
from ...system import folders
from ...system.worker import Pipe
from ...version import VERSION
from . import copies
from .whole_files import write_whole

ARGUMENTS = "-P -m voiceclock --window"
HOT_KEY = 0x0600 | ord("P")  # Control and Alt
# The app keeps running, because macOS grants the microphone to the app and not to what it starts.
APPLET = """
on run
    do shell script {start}
end run
on reopen
    do shell script {start}
end reopen
on idle
    try
        do shell script "pgrep -f '[v]oiceclock --window'"
    on error
        quit
    end try
    return 5
end idle
"""


class Label(NamedTuple):
    name: str
    why_it_listens: str  # macOS shows this when it asks about the microphone


def label_in(words: Callable[[str], str]) -> Label:
    return Label(words("printed.icon_name"), words("printed.why_it_listens"))


def make(label: Label, offline: bool) -> None:
    failed = News.ICON_NOT_UPDATED if copies.exists() else News.ICON_FAILED
    place = {"win32": _make_links, "darwin": _make_app}.get(sys.platform, _make_entries)
    try:
        folders.program().mkdir(parents=True, exist_ok=True)
        unpacked = copies.source()
        lasting = contextlib.nullcontext(Path(sys.executable))
        with copies.new_copy(unpacked, offline) if unpacked else lasting as python:
            place(label, python)
    except subprocess.CalledProcessError as error:
        # uv gives the cause first, and Python last.
        lines = error.stderr.strip().splitlines() or [f"{Path(error.cmd[0]).name}: {error.returncode}"]
        raise Trouble(failed(reason=lines[-lines[0].startswith("Traceback")])) from error
    except Exception as error:  # Windows's own errors have no common kind
        raise Trouble(failed(reason=getattr(error, "strerror", None) or str(error))) from error


def remove(name: str) -> None:
    for entry in _entries(name):
        _delete(entry)
    shutil.rmtree(folders.program(), ignore_errors=True)


def _delete(entry: Path) -> None:
    if entry.is_dir() and not entry.is_symlink():
        shutil.rmtree(entry)
    entry.unlink(missing_ok=True)


def _entries(name: str) -> list[Path]:
    """The menu's entry, and then the desktop's icon."""
    if sys.platform == "win32":
        from win32com.shell import shell, shellcon

        places = (shellcon.CSIDL_PROGRAMS, shellcon.CSIDL_DESKTOPDIRECTORY)
        return [Path(shell.SHGetFolderPath(0, place, None, 0), f"{name}.lnk") for place in places]
    if sys.platform == "darwin":
        return [Path.home() / place / f"{name}.app" for place in ("Applications", "Desktop")]
    file = f"{name.replace(' ', '_')}.desktop"
    return [platformdirs.user_data_path() / "applications" / file, platformdirs.user_desktop_path() / file]


def _picture(ending: str) -> Path:
    return Path(shutil.copy(Path(__file__).with_name("icon") / f"clock.{ending}", folders.program()))


def _start_script(python: Path) -> Path:
    """Unix icons all run this, so that an update is the replacing of one file."""
    script = folders.program() / "start"
    write_whole(script, f"cd && exec {shlex.quote(str(python))} {ARGUMENTS}\n".encode())
    return script


def _make_entries(label: Label, python: Path) -> None:
    """By the Desktop Entry Specification: an argument is quoted, and then the whole value is escaped."""
    script = re.sub(r'([\\"`$])', r"\\\1", str(_start_script(python))).replace("%", "%%")
    keys = {"Type": "Application", "Name": label.name, "Icon": _picture("png"), "Terminal": "false"}
    keys |= {"Categories": "Game;CardGame;", "Exec": f'/bin/sh "{script}"'}
    text = "".join(f"{key}={value}\n" for key, value in keys.items()).replace("\\", "\\\\")
    for entry in _entries(label.name):
        write_whole(entry, f"[Desktop Entry]\n{text}".encode(), 0o755)


def _make_app(label: Label, python: Path) -> None:
    app, on_desktop = _entries(label.name)
    script = _start_script(python)
    if not app.exists():  # a new one would have to ask for the microphone again
        app.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folders.program()) as folder:
            _build_app(label, script, Path(folder, app.name)).rename(app)
    if not on_desktop.is_symlink():
        on_desktop.symlink_to(app)


def _build_app(label: Label, script: Path, app: Path) -> Path:
    start = re.sub(r'([\\"])', r"\\\1", f"/bin/sh {shlex.quote(str(script))} >/dev/null 2>&1 &")
    copies.run("osacompile", "-s", "-o", app, lines=APPLET.format(start=f'"{start}"'))
    shutil.copy(_picture("icns"), app / "Contents/Resources/applet.icns")
    info = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    info.pop("CFBundleIconName", None)  # it would hide our picture
    info["CFBundleIdentifier"], info["CFBundleShortVersionString"] = "org.voiceclock.icon", VERSION
    info["NSMicrophoneUsageDescription"] = label.why_it_listens
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(info))
    copies.run("xattr", "-cr", app)  # codesign refuses a bundle that has Finder's marks
    copies.run("codesign", "--force", "--sign", "-", app)
    return app


def _make_links(label: Label, python: Path) -> None:
    import pythoncom
    from win32com.shell import shell

    for entry, hot_key in zip(_entries(label.name), (HOT_KEY, 0), strict=True):
        link = pythoncom.CoCreateInstance(
            shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
        )
        link.SetPath(str(python.with_name("pythonw.exe")))  # which has no console
        link.SetArguments(ARGUMENTS)
        link.SetWorkingDirectory(str(Path.home()))
        link.SetIconLocation(str(_picture("ico")), 0)
        link.SetHotkey(hot_key)
        made = folders.program() / entry.name
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(made), 0)
        write_whole(entry, made.read_bytes())


def serve(pipe: Pipe, label: Label, offline: bool) -> None:
    """During a game it runs as a worker, which gives Windows's objects a main thread of their own."""
    try:
        make(label, offline)
    except Trouble as trouble:
        pipe.send(trouble.notice)
    else:
        pipe.send(News.ICON_MADE())
