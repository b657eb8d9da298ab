"""A game under strace, which writes FOLDER/calls. `test_privacy.py` runs this inside a private network."""

import os
import socket
import sys
import tempfile
from pathlib import Path

from voiceclock.system import folders

from .browser import chromium, expect
from .player import say
from .program import COMMAND, Running
from .room import Room

if __name__ == "__main__":
    assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))] == []
    folder = Path(sys.argv[1])
    (folder / "user").mkdir()
    (folder / "log").mkdir()
    watched = ["strace", "-f", "--seccomp-bpf", "-qq", "-y", "-s200", "-o", folder / "calls"]
    watched += ["-e", "trace=%file,connect,bind,sendto,sendmsg,sendmmsg"]
    # The tests have set these for themselves, and the game must not depend on that.
    watched += [
        "env",
        "-u",
        "ORT_DISABLE_TELEMETRY",
        "-u",
        "HF_HUB_DISABLE_TELEMETRY",
        "-u",
        "CI",
        "-u",
        "GITHUB_ACTIONS",
    ]
    env = {
        "HOME": folder / "user",
        "XDG_CACHE_HOME": folder / "user/.cache",
        "VOICECLOCK_CACHE": folders.cache(),
    }
    env |= {"PULSE_COOKIE": folder / "pulse/cookie", "PULSE_RUNTIME_PATH": folder / "pulse"}
    options = ["--deal", "1", "--screen", "--voice", "Linda", "--rate", "300"]
    with Room() as room, chromium() as browser:
        tempfile.tempdir = str(folder / "log")  # where `Running` asks for the log
        env = room.env | {name: os.fspath(path) for name, path in env.items()}
        with Running(*options, command=[*watched, *COMMAND], env=env) as game:
            page, asked = browser.new_page(), []
            page.on("request", lambda request: asked.append(request.url))
            page.goto(url := game.wait_for("screen")["url"])
            game.wait_until_listening()
            game.type("show me another one of those cards")
            game.wait_for("flip")
            game.wait_until_quiet()
            say(room, game, "Can I have the next card?", "flip")
            expect(page.locator("#card-name")).to_contain_text(" of ")
            game.type("quit")
            assert game.process.wait(60) == 0, game.output
            assert [each for each in asked if not each.startswith((url, "data:"))] == []
