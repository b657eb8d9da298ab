"""The Windows build, driven from Linux. `tests/windows` runs this file."""

import json
import os
import pty
import subprocess
import urllib.request
from pathlib import Path

import numpy as np
import psutil
import pytest

from ..support.player import say
from ..support.program import Running, until
from ..support.room import Room

GAME = ["wine", os.environ["WINDOWS_PYTHON"], "-P", "-m", "voiceclock"]


@pytest.fixture(autouse=True)
def windows_home(home, monkeypatch):
    monkeypatch.setenv("VOICECLOCK_HOME", f"Z:{home}")
    yield
    subprocess.run(["wineserver", "-k"])  # the next one must see the next test's sound server
    subprocess.run(["wineserver", "-w"])


def test_the_first_download_works_from_a_console(published, hub, monkeypatch):
    hub.folder = published
    monkeypatch.setenv("VOICECLOCK_CACHE", f"Z:{os.environ['VOICECLOCK_CACHE']}/小明")
    ours, console = pty.openpty()
    status = subprocess.call([*GAME, "setup"], stdin=console, stdout=console, stderr=console, timeout=300)
    assert status == 0, os.read(ours, 9999)


def test_it_speaks_hears_and_leaves(model, loss):
    command = ["sh", "-c", '"$@" 2>&1 | cat', "sh", *GAME]
    options = ["--model", f"Z:{model}", "--deck", f"Z:{loss}", "--no-sounds"]
    with Room(echo=True) as room, Running(*options, command=command, env=room.env) as game:
        recording = room.record_loudspeaker()
        game.wait_for("ready", listening=True, seconds=120)
        game.wait_for_words("using my spare one")
        game.wait_until_quiet()
        say(room, game, "Next card.", "flip")
        game.wait_for_words("Seven of hearts")
        game.type("quit")
        game.process.wait(60)
        assert (np.abs(recording()) > 0.02).mean() > 0.05


def test_the_entry_starts_the_game_with_no_console(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    piped = {"stdin": subprocess.DEVNULL, "capture_output": True, "timeout": 200}
    (tmp_path / "python").symlink_to(Path(GAME[1]).parent)  # Wine's links cannot hold a Chinese path
    made = subprocess.run(["wine", f"Z:{tmp_path}/python/python.exe", *GAME[2:], "shortcut"], **piped)
    assert made.returncode == 0, made.stderr
    entries = list(Path(os.environ["WINEPREFIX"], "drive_c/users").rglob("Clock*Patience.lnk"))
    assert any(entry.read_bytes()[64:66] == b"P\x06" for entry in entries)  # the hot key
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    subprocess.Popen(["wine", "start", "/unix", entries[0]], **quiet)
    address = until(lambda: next(home.rglob("address.json"), None), 120)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert b'id="flip"' in direct.open(json.loads(address.read_bytes())["url"]).read()
    assert any("pythonw" in each.name() for each in psutil.process_iter())
    subprocess.run(["wineserver", "-k"])
    subprocess.run([*GAME, "shortcut", "--remove"], **piped)
    assert not any(entry.exists() for entry in entries)
