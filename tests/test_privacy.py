"""The promise that nothing leaves the machine, checked on every system call of every process."""

import os
import re
import subprocess
import sys
from ipaddress import ip_address
from pathlib import Path

import pytest

from voiceclock.desktop.speech import natural_voices
from voiceclock.system import folders

from .conftest import installed

ROOT = Path(__file__).parent.parent
pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's namespaces"),
    pytest.mark.live,
]
ADDRESS = re.compile(r'inet_addr\("(.+?)"\)|inet_pton\(AF_INET6, "(.+?)"')
LOOK_UP = re.compile(r'htons\((53|853|5353)\)|"/etc/(hosts|resolv\.conf)"|io\.systemd\.Resolve')
WRITE = re.compile(
    r"\d+ +(open\w*\(.*O_(WRONLY|RDWR|CREAT)|creat\(|mkdir|rename|(sym)?link|unlink|rmdir|truncate)"
)
PATH = re.compile(r'(?:<([^<>]*)>, )?"(.*?)"')
WITHOUT_THE_FIX = """
import os
keep = type(os.environ).__setitem__
type(os.environ).__setitem__ = lambda *a: a[1] == "ORT_DISABLE_TELEMETRY" or keep(*a)
"""


@pytest.fixture
def leaks(pulseaudio, model, home, tmp_path):
    """Plays `tests/support/watched_game.py` with only loopback, and gives its forbidden calls."""
    for voice in ("Linda", "John"):  # the game's and the player's
        natural_voices.fetch(voice, lambda notice: None)
    installed("strace"), installed("ip"), installed("chromium")
    cut_off = [
        installed("unshare"),
        "--net",
        "--map-root-user",
        "sh",
        "-ec",
        'ip link set lo up; exec "$@"',
        "sh",
    ]
    if subprocess.run([*cut_off, "true"]).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this system allows no private network")
    # The sound server's library keeps a cookie and a folder for itself, as it does for any program.
    own = [
        home,
        folders.cache(),
        ROOT,
        Path(sys.prefix),
        Path(sys.base_prefix),
        Path("/dev"),
        tmp_path / "pulse",
        tmp_path / "log",
    ]

    def play():
        subprocess.run(
            [*cut_off, sys.executable, "-m", "tests.support.watched_game", tmp_path], cwd=ROOT, check=True
        )
        calls = (tmp_path / "calls").read_text().splitlines()
        assert any("model_quantized.onnx" in call for call in calls)
        assert any("ljspeech-medium.onnx" in call and "open" in call for call in calls)
        return [call for call in calls if LOOK_UP.search(call) or _leaves(call) or _writes_outside(call, own)]

    return play


def _leaves(call):
    return any(not ip_address(v4 or v6).is_loopback for v4, v6 in ADDRESS.findall(call))


def _writes_outside(call, own):
    paths = [Path(folder or ROOT, name) for folder, name in PATH.findall(call)] if WRITE.match(call) else []
    return any(not any(map(path.is_relative_to, own)) for path in paths)


def test_a_spoken_game_with_free_words_a_natural_voice_and_the_page_keeps_to_itself(leaks):
    assert leaks() == []


@pytest.mark.slow
def test_that_check_finds_the_runtimes_telemetry_when_it_is_left_on(leaks, at_start):
    at_start(WITHOUT_THE_FIX)
    assert any("Microsoft" in call for call in leaks())
