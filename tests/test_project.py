"""The shape of the project: true docs, and a wheel that plays."""

import ast
import os
import re
import subprocess
import sys
import urllib.request
import zipfile
from importlib.util import resolve_name

import pytest

from voiceclock.desktop.cli import options
from voiceclock.dialogue.commands import TABLE, row_for
from voiceclock.dialogue.intents import Context

from .conftest import installed
from .support.english import ENGLISH, typed
from .support.program import Running, run
from .support.unpacked import ROOT, unpack


def imports(package):
    for file in (ROOT / "voiceclock" / package).rglob("*.py"):
        inside = ".".join(file.relative_to(ROOT).parts[:-1])
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), inside)
                yield from (f"{module}.{alias.name}" for alias in node.names)


def test_no_online_recogniser_is_within_reach():
    used = {name for name in imports("") if name.startswith("speech_recognition")}
    assert used == {"speech_recognition.AudioData", "speech_recognition.AudioSource"}


def test_the_interface_names_every_command_with_true_phrases():
    text = (ROOT / "docs/interface.md").read_text("utf-8").split("## Names of commands")[1].split("## ")[0]
    assert [row.name for row in TABLE if f"`{row.name}`" not in text] == []
    for name, ways in re.findall(r"^\| `(.+?)` \| (.*?) \|", text, re.M):
        word = name.split()[0]
        context = word if word in ("hour", "number", "colour", "side", "time", "name") else "real"
        assert {typed(way, context).split()[0] for way in ways.split(", ")} == {word}


def test_the_players_page_has_every_command_with_true_phrases_and_keys():
    text = (ROOT / "docs/commands.md").read_text("utf-8")
    key_for = {intent: key for key, intent in reversed(ENGLISH.keyboard.keys.items())}
    spelt = {"Space": " ", "Question mark": "?", "Full stop": ".", "Comma": ","}
    spelt |= {"Left bracket": "[", "Right bracket": "]"}
    listed = set()
    for ways, key in re.findall(r"^\| (?!Say \|)(.+?) \| (.*?) \|", text, re.M):
        meant = [ENGLISH.typed(way, Context.CARD) or ENGLISH.stranger(way, ()) for way in ways.split(", ")]
        [row] = set(map(row_for, meant))
        listed.add(row.name)
        if len(row.intents) == 1:
            assert spelt.get(key, key.lower().removesuffix(" arrow")) == key_for.get(meant[0], "")
    assert {row.name for row in TABLE if Context.PLAY in row.spoken} <= listed


def test_the_docs_list_every_option_and_subcommand():
    text = (ROOT / "docs/interface.md").read_text("utf-8")
    assert [flag for flag in options.flags(ENGLISH) if flag.startswith("--") and flag not in text] == []
    assert [name for name in options.SUBCOMMANDS if f"`voiceclock {name}" not in text] == []


def test_the_readmes_game_is_real():
    shown = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)[1].splitlines()
    said = "\n".join(line[5:] for line in shown if line.startswith("You: "))
    answers = run("--text", "--deal", "1", lines=said).stdout.replace("Type ", "Say ").splitlines()
    printed = [line for line in shown if not line.startswith("You: ")]
    assert printed == answers[: len(printed)]


def test_the_game_and_its_page_work_from_a_wheel(tmp_path, monkeypatch):
    subprocess.run([installed("uv"), "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    monkeypatch.chdir(tmp_path / "site")
    where = subprocess.check_output(
        [sys.executable, "-c", "import voiceclock; print(voiceclock.__file__)"], text=True
    )
    assert str(tmp_path) in where
    with Running("--text", "--screen", "--auto") as game:
        url = game.wait_for("screen")["url"]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for file in [*(ROOT / "voiceclock/page/files").iterdir(), ROOT / "voiceclock/desktop/files/link.js"]:
            assert direct.open(url + file.name).read().decode() == file.read_text("utf-8")
        game.wait_for("end")


@pytest.mark.slow
def test_play_works_through_a_link_and_offline_after_its_folder_is_renamed(tmp_path):
    installed("uv")
    copy = unpack(tmp_path / "first")
    env = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}

    def play(path, *words):
        return subprocess.check_output([path, "--text", *words], input=b"flip", env=env, cwd=tmp_path)

    (tmp_path / "link").symlink_to("first/play")
    assert b"Clock Patience" in play("./link")
    assert b"Welcome back" in play(copy.rename(tmp_path / "a new name") / "play", "--offline")


@pytest.mark.slow
def test_mypy_refuses_a_wrong_change_of_state_or_setting(tmp_path):
    mistakes = [
        "turn.exchang = turn.exchange",
        "turn.exchange = replace(turn.exchange, nuges=1)",
        'turn.exchange = replace(turn.exchange, nudges="one")',
        'turn.pace = "banana"',
        'turn.adjust(rate="fast")',
        "turn.adjust(sped=200)",
    ]
    head = "from dataclasses import replace\nfrom voiceclock.dialogue.turn import Turn\nturn: Turn\n"
    (tmp_path / "mistakes.py").write_text(head + "\n".join(mistakes))
    found = subprocess.run(
        [sys.executable, "-m", "mypy", tmp_path / "mistakes.py"], cwd=ROOT, capture_output=True, text=True
    )
    assert re.findall(r"mistakes.py:(\d+): error", found.stdout) == [
        str(line) for line in range(4, 4 + len(mistakes))
    ]
