import json
import os
import subprocess
import sys
import time
from unittest.mock import Mock

import pytest

from voiceclock.desktop.system import screen_readers

from .support.program import COMMAND, run


def test_text_play_logs_a_whole_game_and_loads_no_sound_or_page(loss, tmp_path):
    log = tmp_path / "log"
    result = run(
        "--text", "--deck", loss, "--log", log, lines="flip\nauto", env={"PYTHONPROFILEIMPORTTIME": "1"}
    )
    events = [json.loads(line) for line in log.read_text().splitlines()]
    assert result.returncode == 0
    assert all(abs(event.pop("t") - time.time()) < 600 for event in events)
    assert events[:5] == [
        {"event": "ready", "listening": False},
        {"event": "speech", "state": "started"},
        {"event": "speech", "state": "finished"},
        {"event": "command", "name": "flip", "source": "typed"},
        {"event": "flip", "n": 1, "card": "7H", "hour": 7},
    ]
    assert {"event": "end", "won": False, "turned": 11} in events
    assert "voiceclock.app.loop" in result.stderr
    assert not any(
        name in result.stderr for name in ("numpy", "aiohttp", "voiceclock.desktop.server", "pyttsx3")
    )


def test_input_that_ends_at_a_challenges_question_ends_the_run_and_keeps_the_question():
    asked = run("--text", "--deal", 1476, lines="challenge me\nauto").stdout.splitlines()[-1]
    assert asked.endswith("?")
    assert asked in run("--text").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--rate", "9"], "from 80 to 450"),
        (["--deal", "-1"], "--deal"),
        (["--deck", "nowhere.txt"], "nowhere.txt: No such file"),
        pytest.param(["--deck", "/dev/zero"], "larger than 1 MB", marks=pytest.mark.posix),
        (["--deck", "a", "--deal", "1"], "cannot go with"),
        (["--log", "."], "cannot write the log"),
        (["--profile", ""], "a name must be"),
        (["--model", "."], "has no config.json"),
        (["--model", "~nobodyx/m"], "nobodyx"),
        (["odds", "--games", "0"], "from 1 to 1000000"),
        (["dance"], "dance"),
    ],
)
def test_bad_usage_gets_one_line(words, cause):
    result = run("--text", *words)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert cause in result.stderr


def test_input_may_end_at_a_question_in_auto_play(loss):
    assert run("--text", "--auto", "--second-chance", "--deck", loss).stdout.endswith("a second chance?\n")
    assert "You lost" in run("--text", lines="no\n").stdout
    assert "You won!" in run("--text", "--auto", "--learn").stdout


def test_a_fault_of_our_own_is_told_in_a_sentence():
    broken = "from voiceclock.activities.playing import Playing; Playing.play_on = None"
    script = f"{broken}; from voiceclock.desktop.cli import main; main()"
    result = subprocess.run(
        [sys.executable, "-c", script, "--text", "--auto"], input="", capture_output=True, text=True
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert result.stderr.endswith("Your game is saved.\n")


def test_odds():
    found = json.loads(run("odds", "--games", "50", "--json").stdout)
    assert found["games"] == 50
    assert 0 <= found["wins"] <= found["second_chance_wins"] <= 50
    assert 4 <= found["mean_turned"] <= 52
    assert "1 in 13" in run("odds", "--games", "50").stdout


def test_voices_lists_system_and_natural_voices():
    listed = run("voices").stdout
    assert "English" in listed
    assert "Linda (natural voice" in listed


@pytest.mark.posix
@pytest.mark.parametrize("closing", [">&-", ">/dev/full", "| true", "<&-"])
def test_a_closed_stream_does_not_stop_the_game(closing, loss, tmp_path):
    words = [*COMMAND, "--text", "--auto", "--deck", loss, "--log", tmp_path / "log"]
    result = subprocess.run(
        ["sh", "-c", f'"$@" {closing}', "sh", *words], input=b"", capture_output=True, timeout=60
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert '"end"' in (tmp_path / "log").read_text()


def test_output_that_cannot_encode_a_name():
    assert "Records for ??." in run("records", "--profile", "小明", env={"PYTHONIOENCODING": "ascii"}).stdout


def test_odd_bytes_and_a_huge_line_each_get_one_answer(loss):
    lines = b"\xef\xbb\xbfflip\r\n\xff\xfe\n" + b"x" * 1_000_000 + b"\nflip\n"
    said = subprocess.run([*COMMAND, "--text", "--deck", loss], input=lines, capture_output=True).stdout
    assert said.count(b"did not understand") == said.count(b"did not follow") == 1
    assert b"First king" in said


@pytest.mark.posix
def test_with_no_devices_it_says_so_and_plays_on(loss):
    result = run("--deck", loss, "--verbosity", "brief", lines="auto\n", env={"ALSA_CONFIG_PATH": os.devnull})
    assert "cannot find a loudspeaker" in result.stdout
    assert "cannot find a microphone" in result.stdout
    assert "You lost" in result.stdout
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("program", "found"), [("NVDA.exe", True), ("VoiceOver", True), ("orca", True), (None, False)]
)
def test_finding_a_screen_reader(program, found, monkeypatch):
    processes = [type("Process", (), {"info": {"name": name}}) for name in ("bash", program)]
    monkeypatch.setattr(screen_readers.psutil, "process_iter", lambda fields: processes)
    assert screen_readers.one_is_running() == found


def test_a_forbidden_list_of_programs_means_no_screen_reader(monkeypatch):
    monkeypatch.setattr(screen_readers.psutil, "process_iter", Mock(side_effect=OSError(87, "refused")))
    assert not screen_readers.one_is_running()


@pytest.mark.posix
@pytest.mark.parametrize(
    ("words", "status"), [(["voices"], 0), (["--no-mic"], 0), (["--text", "--model", "m"], 2)]
)
def test_a_deleted_working_folder(tmp_path, words, status):
    script = 'mkdir gone && cd gone && rmdir ../gone && exec "$@"'
    result = subprocess.run(
        ["sh", "-c", script, "sh", *COMMAND, *words], cwd=tmp_path, input=b"", capture_output=True
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (status, bool(status))


@pytest.mark.posix
def test_with_an_old_visual_cpp_runtime_it_says_so_and_plays_by_keys(at_start, loss):
    at_start("import voiceclock.system.visual_cpp as runtime; runtime.usable = lambda: False")
    played = run(
        "--deck",
        loss,
        "--verbosity",
        "brief",
        lines="give us one more of them\nauto\n",
        env={"PYTHONPROFILEIMPORTTIME": "1"},
    )
    assert played.stdout.count("Visual C++ runtime is missing or too old") == 1
    assert "You lost" in played.stdout
    assert not any(name in played.stderr for name in ("onnxruntime", "silero"))
