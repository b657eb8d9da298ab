"""The tested versions, the version of the game, and the ways of starting it from its folder."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from uv import find_uv_bin

from voiceclock.system import folders
from voiceclock.version import VERSION

from .support.program import run
from .support.unpacked import ROOT, stand_in, unpack

PINS = [Requirement(line) for line in (ROOT / "constraints.txt").read_text().splitlines() if line[0] != "#"]
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = {
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-apple-darwin": PYTHONS[:3],
    "x86_64-apple-darwin": PYTHONS[:3],
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
}


def test_the_tests_run_on_the_pinned_versions_and_the_pins_name_no_address():
    assert [pin for pin in PINS if pin.url or not re.fullmatch(r"==[\w.]+", str(pin.specifier))] == []
    here = {pin.name: pin.specifier for pin in PINS if not pin.marker or pin.marker.evaluate()}
    found = {re.sub("[_.]", "-", each.name.lower()): each.version for each in metadata.distributions()}
    needed = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    assert {each.name.lower() for each in needed if not each.marker} <= here.keys() & found.keys()
    assert {name: found[name] for name in here.keys() & found.keys() if found[name] not in here[name]} == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "python"), [(each, python) for each in SYSTEMS for python in SYSTEMS[each]]
)
def test_every_system_has_a_wheel_for_every_pin(system, python):
    wanted = "pyproject.toml --extra natural -c constraints.txt --only-binary :all: --no-header --no-annotate"
    command = [
        find_uv_bin(),
        "pip",
        "compile",
        *wanted.split(),
        "--python-platform",
        system,
        "--python-version",
        python,
    ]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}
    resolved = subprocess.check_output(command, cwd=ROOT, env=env, text=True).split()
    assert len(resolved) > 40
    assert set(resolved) <= {f"{pin.name}{pin.specifier}" for pin in PINS}


def test_the_version_is_one_wherever_it_is_told():
    assert (
        run("--version").stdout
        == f"voiceclock {VERSION}\n"
        == f"voiceclock {metadata.version('voiceclock')}\n"
    )
    assert f"This is version {VERSION} " in run("--text", lines="What version is this?").stdout


@pytest.mark.parametrize("launcher", [None, "Zoë's & Al's games/Play on it"])
def test_the_command_that_messages_name_runs_from_anywhere(launcher, tmp_path, monkeypatch):
    monkeypatch.delenv("VOICECLOCK_COMMAND", raising=False)
    if launcher:
        file = tmp_path / f"{launcher}.bat"
        file.parent.mkdir()
        file.write_text(
            f"@echo voiceclock {VERSION}" if sys.platform == "win32" else f"echo voiceclock {VERSION}"
        )
        file.chmod(0o755)
        monkeypatch.setenv("VOICECLOCK_COMMAND", str(file))
    said = subprocess.check_output(f"{folders.command()} --version", shell=True, cwd=tmp_path, text=True)
    assert said.strip() == f"voiceclock {VERSION}"


class Mac:
    """The file to double-click, under `sh`, with stand-ins for the Mac's programs and for uv."""

    def __init__(self, folder):
        self.folder, self.programs = unpack(folder / "Clock Patience (1)"), folder / "programs"
        self.log = folder / "log"
        self.has("uname", "echo Darwin")
        self.has("sw_vers", "echo 13.0.1")
        for needs_xcode in ("xcode-select", "install_name_tool", "python3"):
            self.has(
                needs_xcode, "exit 2" if "select" in needs_xcode else f"echo XCODE DIALOG >>'{self.log}'"
            )
        self.has("uv", "exit 127")
        self.installs_a_python("exec '" + sys.executable + """' "$@" """)

    def has(self, program, script):
        stand_in(self.programs / program, script)

    def installs_a_python(self, script, libraries="true"):
        python = stand_in(self.programs / "python-to-be", script)
        made = f"install_name_tool; mkdir -p .venv/bin; cp '{python}' .venv/bin/python"
        uv = f"""echo "$UV_PYTHON $*" >>'{self.log}'; case $1 in venv) {made};; pip) {libraries};; esac"""
        uv = stand_in(self.programs / "uv-to-be", uv)
        install = f'mkdir -p "$UV_UNMANAGED_INSTALL"; cp "{uv}" "$UV_UNMANAGED_INSTALL/uv"'
        self.has("curl", f"""echo "$*" >>'{self.log}'; echo '{install}'""")

    def double_click(self, *words):
        env = os.environ | {"PATH": f"{self.programs}:{os.defpath}"}
        env.pop("UV_PYTHON", None)
        command = [shutil.which("sh"), self.folder / "Play on Mac.command", *words]
        return subprocess.run(
            command, input="flip\n", env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )


@pytest.mark.posix
def test_a_fresh_mac_installs_the_pinned_versions_and_plays_without_opening_xcode(tmp_path):
    mac = Mac(tmp_path)
    played = mac.double_click("--text", "--deal", "1")
    assert (played.returncode, "Five of hearts" in played.stdout) == (0, True)
    asked = mac.log.read_text()
    assert f"astral.sh/uv/{metadata.version('uv')}/install.sh" in asked
    assert re.search(r"3.13 pip install .*--constraints constraints.txt", asked)
    assert "XCODE" not in asked
    assert all("--offline" in line for line in asked.splitlines() if " pip " in line)  # it had all it needed


@pytest.mark.posix
@pytest.mark.parametrize(
    ("fault", "sentence"),
    [
        (lambda mac: mac.has("sw_vers", "echo 12.7.6"), "needs macOS 13 or later"),
        (lambda mac: mac.has("curl", "exit 6"), "could not install uv"),
        (
            lambda mac: mac.installs_a_python("exit 1", libraries="exit 2"),
            "could not install the game's libraries",
        ),
        (lambda mac: mac.installs_a_python("kill -SEGV $$"), "crashed, with code 139"),
    ],
    ids=["old", "no network", "no libraries", "crash"],
)
def test_a_mac_that_cannot_play_says_why_and_keeps_its_window_open(tmp_path, fault, sentence):
    fault(mac := Mac(tmp_path))
    stopped = mac.double_click("--text")
    assert (stopped.returncode, sentence in stopped.stdout) == (1, True)
    assert stopped.stdout.endswith("Press Return to close this window.")
