"""Runs voiceclock as a player would, from outside."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

COMMAND = [sys.executable, "-m", "voiceclock"]


def run(*words, lines="", env=None, **options):
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        input=lines,
        capture_output=True,
        encoding="utf-8",
        timeout=200,
        env=os.environ | (env or {}),
        **options,
    )


def until(condition, seconds=30, describe=lambda: ""):
    """The first true value. The limit only keeps a broken test from hanging."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"it never happened\n{describe()}"
        time.sleep(0.01)
    return value


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Running:
    def __init__(self, *words, env=None, command=COMMAND, **streams):
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log, self._output = Path(self._folder.name, "log"), Path(self._folder.name, "output")
        self._log.touch()
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*command, "--log", self._log, *map(str, words)],
                env=os.environ | (env or {}),
                **{"stdin": subprocess.PIPE, "stdout": output, "stderr": output} | streams,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()

    @property
    def output(self):
        return self._output.read_text("utf-8")

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    def events(self, kind, **fields):
        whole_lines = self._log.read_text().split("\n")[:-1]
        return [e for e in map(json.loads, whole_lines) if ({"event": kind} | fields).items() <= e.items()]

    def until(self, condition, seconds=30):
        return until(condition, seconds, lambda: self.output)

    def wait_for(self, kind, count=1, seconds=30, **fields):
        return self.until(lambda: self.events(kind, **fields)[count - 1 :], seconds)[0]

    def wait_for_words(self, words, seconds=30):
        self.until(lambda: words in self.output, seconds)

    def wait_until_quiet(self, seconds=60):
        self.until(lambda: (said := self.events("speech")) and said[-1]["state"] == "finished", seconds)

    def wait_until_listening(self):
        self.wait_for("ready", listening=True)
        self.wait_until_quiet()

    def heard(self):
        return [event["name"] for event in self.events("command", source="voice")]

    def workers(self):
        return psutil.Process(self.process.pid).children(recursive=True)
