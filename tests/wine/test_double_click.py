"""`Play on Windows.bat` under Wine's cmd, with stand-ins for uv, PowerShell and winget, and the real game."""

import io
import os
import re
import subprocess
import zipfile
from importlib import metadata
from pathlib import Path

import pytest

from ..support.unpacked import unpack

PYTHON = Path(os.environ["WINDOWS_PYTHON"])
# Each stand-in is this script behind pip's launcher. FAULTS names what goes wrong.
STAND_IN = r"""
import os, shutil, subprocess, sys
from pathlib import Path
me, words, faults, log = Path(sys.argv[0]), sys.argv[1:], os.environ["FAULTS"], Path(os.environ["CALLS"])
with log.open("a", encoding="utf-8") as file:
    print(me.stem, *words, os.environ["UV_LINK_MODE"], file=file)
def become(path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(me.with_suffix(".exe").read_bytes())
if me.stem == "powershell" and "no network" not in faults:
    become(Path(os.environ["UV_UNMANAGED_INSTALL"], "uv.exe"))
elif me.stem == "uv" and words[0] == "venv":
    become(".venv/Scripts/python.exe")
elif me.stem == "uv" and words[0] == "pip":
    sys.exit(2 * ("no libraries" in faults))
elif me.stem == "python":
    if "visual_cpp" in words[-1] and "old runtime" in faults:
        sys.exit("no winget" in faults or "winget" not in log.read_text("utf-8"))
    if "voiceclock" in words and faults.lstrip("-").isdigit():
        os._exit(int(faults))
    sys.exit(subprocess.call([sys.executable, *words]))
"""


@pytest.fixture
def double_click(tmp_path, home):
    folder, programs = unpack(tmp_path / "Zoë's games (1) & more"), tmp_path / "programs"
    programs.mkdir()
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", STAND_IN)
    launcher = (PYTHON.parent / "Lib/site-packages/pip/_vendor/distlib/t64.exe").read_bytes()
    for name in ("powershell", "winget"):
        (programs / f"{name}.exe").write_bytes(launcher + f'#!"Z:{PYTHON}"\n'.encode() + script.getvalue())

    def run(*words, faults="none"):
        env = {"FAULTS": faults, "CALLS": f"Z:{tmp_path}/calls", "VOICECLOCK_HOME": f"Z:{home}"}
        # Ahead of Wine's own PowerShell, which does nothing.
        path = f"Z:{programs}".replace("/", "\\")
        (folder / "click.bat").write_text(f'@set "PATH={path};%PATH%"\r\n@"Play on Windows.bat" %*\r\n')
        done = subprocess.run(
            ["wine", "cmd", "/c", "click.bat", *words],
            cwd=folder,
            env=os.environ | env,
            input=b"flip\n",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=200,
        )
        calls = (tmp_path / "calls").read_text("utf-8") if (tmp_path / "calls").exists() else ""
        return done.returncode, done.stdout.decode(errors="replace"), calls

    run.folder = folder
    return run


def test_a_fresh_computer_installs_the_pinned_versions_and_plays(double_click):
    status, said, calls = double_click("--text", "--deal", "1")
    assert (status, "Five of hearts" in said) == (0, True), said
    assert f"astral.sh/uv/{metadata.version('uv')}/install.ps1" in calls
    assert re.search(r"uv pip install .*-c constraints.txt --offline copy", calls)
    assert "winget" not in calls  # the real check passes the real runtime


def test_an_old_runtime_is_replaced_before_the_game_starts(double_click):
    status, said, calls = double_click("--version", faults="old runtime")
    assert (status, calls.index("winget install") < calls.index("-m voiceclock --version")) == (0, True), said


@pytest.mark.parametrize(
    ("faults", "sentence"),
    [
        ("no network", "I could not install uv."),
        ("no libraries", "I could not install the game's libraries."),
        ("old runtime, no winget", "I could not install that runtime."),
        ("-1073741819", "crashed, with code -1073741819."),
        ("9009", "crashed, with code 9009."),
        ("1", "stopped, for the reason above."),
    ],
)
def test_each_failure_gets_a_sentence_in_a_window_that_stays_open(double_click, faults, sentence):
    status, said, _ = double_click(faults=faults)
    assert status == 1
    assert "Press any key" in said.partition(sentence)[2], said


def test_control_c_closes_the_window(double_click):
    status, said, _ = double_click(faults="130")
    assert (status, "Press any key" in said) == (130, False)


def test_it_is_not_run_from_inside_the_zip(double_click):
    (double_click.folder / "constraints.txt").unlink()
    assert "Please unpack the whole ZIP file first" in double_click()[1]
