"""The desktop entry on Linux, and the page as the game's window."""

import configparser
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from .support.program import COMMAND, run, until
from .support.unpacked import unpack

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the entry is Linux's")


@pytest.mark.slow
def test_the_entry_plays_without_the_folder_or_a_terminal_and_ends_with_its_window(tmp_path, monkeypatch):
    from .support.browser import chromium, expect

    cache = subprocess.check_output([find_uv_bin(), "cache", "dir"], text=True).strip()
    copy = unpack(tmp_path / "unpacked")
    user, opened = tmp_path / "Zoë's home", tmp_path / "opened"
    user.mkdir()
    for name, value in {
        "HOME": user,
        "XDG_DATA_HOME": user / ".local/share",
        "UV_CACHE_DIR": cache,
        "PYTHONPATH": "",
    }.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("BROWSER", f"sh -c 'echo $0 >>{opened}' %s")
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
    subprocess.run([*COMMAND, "shortcut"], cwd=copy, check=True)
    [old] = user.rglob("pyvenv.cfg")
    (copy / "voiceclock/version.py").write_text('VERSION = "99.0"')
    subprocess.run([*COMMAND, "shortcut"], cwd=copy, check=True)
    shutil.rmtree(copy)
    assert old.exists()

    entries = list(user.rglob("*.desktop"))
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(entries[0])
    assert (len(entries), entry["Desktop Entry"]["Terminal"]) == (2, "false")
    assert Path(entry["Desktop Entry"]["Icon"]).exists()

    def click():
        return subprocess.Popen(
            shlex.split(entry["Desktop Entry"]["Exec"]),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            cwd=user,
        )

    game = click()
    try:
        url = until(lambda: opened.exists() and opened.read_text().strip())
        with chromium() as browser:
            page = browser.new_page()
            page.goto(url)
            expect(page.locator("#card-name")).not_to_be_empty()
            # One switch gets through the welcome, at whichever question this computer begins it.
            until(lambda: page.keyboard.press("Space", delay=1500) or " of " in page.inner_text("#card-name"))
            page.reload()
            expect(page.locator("#card-name")).to_contain_text(" of ")
            page.get_by_role("textbox").fill("what version is this?")
            page.keyboard.press("Enter")
            expect(page.locator("#caption")).to_contain_text("version 99.0")
            until(lambda: not old.parent.exists())
            assert (click().wait(30), opened.read_text().split(), game.poll()) == (0, [url, url], None)
            # The game waits for the tab that the second click has asked for.
            (page := browser.new_page()).goto(url)
            expect(page.locator("#card-name")).to_contain_text(" of ")
        assert game.communicate(timeout=60)[0].endswith(b"Your game is saved. Goodbye.\n")
    finally:
        game.kill()
    assert run("shortcut", "--remove").returncode == 0
    assert [*user.rglob("*.desktop"), *user.rglob("voiceclock-program")] == []
