"""The icon on Linux and on a stand-in Mac, and updates that fail. Each copy here only names itself."""

import contextlib
import os
import plistlib
import re
import shutil
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pytest

from voiceclock.desktop.system import copies, shortcut
from voiceclock.notices import Trouble
from voiceclock.system import folders

from .conftest import installed
from .support.english import worded
from .support.program import until
from .support.unpacked import stand_in

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux")
LABEL = shortcut.Label("Clock Patience", "To hear you.")
OSACOMPILE = """mkdir -p "$3/Contents/Resources"; cat >"$3/script"
echo '<plist><dict></dict></plist>' >"$3/Contents/Info.plist" """
CODESIGN = 'cp "$4/Contents/Info.plist" "$4/signed"'


class Computer:
    def __init__(self, system, folder, monkeypatch):
        self.system, self.monkeypatch, self.started = system, monkeypatch, folder / "started"
        self.user, self.programs = folder / """100% Zoë's "$HOME" `x` \\ home""", folder / "programs"
        (self.user / "Desktop").mkdir(parents=True)
        for program, script in {"osacompile": OSACOMPILE, "codesign": CODESIGN, "xattr": ""}.items():
            stand_in(self.programs / program, script)
        monkeypatch.setenv("PATH", str(self.programs), prepend=os.pathsep)
        monkeypatch.setenv("HOME", str(self.user))
        for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setattr(shortcut, "sys", SimpleNamespace(platform=system, executable=sys.executable))

    def unpacks(self, version, works=True):
        def install(unpacked, folder, offline):
            game = f"""case "$*" in *--window) echo {version} >'{self.started}';; esac"""
            stand_in(
                folder / "bin/python",
                game if works else "echo Traceback >&2; echo ImportError: broken >&2; exit 1",
            )

        self.monkeypatch.setattr(copies, "VERSION", version)
        self.monkeypatch.setattr(copies, "_install", install)

    def clicks(self):
        """The versions that the menu and the desktop start."""
        return {self._click(entry) for entry in shortcut._entries(LABEL.name)}

    def _click(self, entry):
        self.started.unlink(missing_ok=True)
        if self.system == "linux":
            subprocess.run([installed("gio"), "launch", entry], check=True)
        else:
            quoted = re.search(r'do shell script "(.*)"', (entry / "script").read_text())[1]
            subprocess.run(re.sub(r"\\(.)", r"\1", quoted), shell=True, check=True)
        return until(lambda: self.started.exists() and self.started.read_text().strip())


@pytest.fixture(params=["linux", "darwin"])
def computer(request, tmp_path, monkeypatch):
    made = Computer(request.param, tmp_path, monkeypatch)
    made.unpacks("1.0")
    shortcut.make(LABEL, offline=False)
    return made


def killed_at(step):
    """Updates in a process that dies just before that change to a file, or that program. True if it died."""
    if not (child := os.fork()):
        steps = count()
        changes = ("open", "os.", "shutil.", "subprocess.", "tempfile.")
        sys.addaudithook(lambda event, _: event.startswith(changes) and next(steps) == step and os._exit(9))
        with contextlib.suppress(BaseException):
            shortcut.make(LABEL, offline=False)
            os._exit(0)
        os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, 9)
    return status == 9


@pytest.mark.filterwarnings("ignore:.*fork")
def test_an_update_killed_at_each_step_leaves_an_icon_that_plays(computer, tmp_path):
    before = shutil.copytree(computer.user, tmp_path / "before", symlinks=True)
    computer.unpacks("2.0")
    started = []
    while killed_at(len(started)):
        started.append(computer.clicks())
        assert copies.outdated() or started[-1] == {"2.0"}
        shutil.rmtree(computer.user)
        shutil.copytree(before, computer.user, symlinks=True)
    assert len(started) > 10
    assert (started[0], started[-1], computer.clicks()) == ({"1.0"}, {"2.0"}, {"2.0"})
    assert not copies.outdated()


def test_a_copy_that_does_not_start_is_never_used(computer):
    computer.unpacks("2.0", works=False)
    with pytest.raises(Trouble) as trouble:
        shortcut.make(LABEL, offline=False)
    assert (
        worded(trouble.value.notice)
        == "I could not update the icon (ImportError: broken). It still starts the game."
    )
    assert computer.clicks() == {"1.0"}
    assert list(folders.program().glob("2.0*")) == []


def test_the_old_copy_goes_only_when_the_new_one_has_started(computer, monkeypatch):
    [old] = folders.program().glob("1.0*")
    computer.unpacks("2.0")
    shortcut.make(LABEL, offline=False)
    [new] = folders.program().glob("2.0*")
    for running, left in ((old, [old, new]), (new, [new])):
        monkeypatch.setattr(sys, "prefix", str(running))
        copies.tidy()
        assert sorted(folders.program().glob("?.0*")) == left


@pytest.mark.parametrize(
    ("version", "offered"), [("0.9", False), ("1.0", False), ("1.0.1", True), ("10.0", True)]
)
def test_only_a_newer_folder_offers_to_update(computer, version, offered):
    computer.unpacks(version)
    assert copies.outdated() == offered
    shortcut.remove(LABEL.name)
    assert not copies.outdated()
    assert [file for file in computer.user.rglob("*") if not file.is_dir()] == []


def test_a_mac_app_may_ask_for_the_microphone(tmp_path, monkeypatch):
    mac = Computer("darwin", tmp_path, monkeypatch)
    mac.unpacks("1.0")
    shortcut.make(LABEL, offline=False)
    app = mac.user / "Applications/Clock Patience.app"
    assert [entry.resolve() for entry in (mac.user / "Desktop").iterdir()] == [app]
    assert (app / "signed").read_bytes() == (app / "Contents/Info.plist").read_bytes()
    assert plistlib.loads((app / "signed").read_bytes())["NSMicrophoneUsageDescription"] == "To hear you."


def test_the_linux_entry_is_valid_and_has_the_games_name(tmp_path, monkeypatch):
    Computer("linux", tmp_path, monkeypatch).unpacks("1.0")
    shortcut.make(LABEL, offline=False)
    for entry in shortcut._entries(LABEL.name):
        subprocess.run([installed("desktop-file-validate"), entry], check=True)
        assert "\nName=Clock Patience\n" in entry.read_text()
