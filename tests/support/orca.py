"""Orca reading Firefox on a display of their own. Keys are really pressed, so Orca has them first."""

import os
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

from ..conftest import installed
from .other_browsers import display
from .program import until

# Orca runs this file of the user's. It stands in for the synthesiser alone.
LISTEN_IN = """
import orca.speech, orca.settings
orca.settings.enableKeyEcho = False
def write(text, *_, **__):
    with open({path!r}, "a") as file:
        print(" ".join(text.split()), file=file)
orca.speech._speak = write
"""


class Orca:
    def __init__(self, env, file):
        self._env, self._file, self._heard = env, file, 0

    def _said(self):
        return self._file.read_text().splitlines()[self._heard :]

    def press(self, *keys, until_it_says="", seconds=30):
        """Everything that Orca says from now until it has said that, and then been quiet for a moment."""
        self._heard += len(self._said())
        for key in keys:
            subprocess.run(["xdotool", "key", key], env=self._env, check=True)
            time.sleep(0.3)
        return self.wait_for(until_it_says, seconds)

    def wait_for(self, words, seconds=30):
        until(lambda: words in "".join(f"{line} " for line in self._said()), seconds, self._said)
        said = None
        while said != (said := self._said()):
            time.sleep(0.8)
        return " ".join(said)

    def try_key(self, key):
        """On a busy machine Orca can pass over a move of the focus in silence. A player presses on."""
        with suppress(AssertionError):
            return self.press(key, until_it_says=" ", seconds=4)
        return ""

    def move_to(self, key, words):
        for _ in range(40):
            if words in (said := self.try_key(key)):
                return said
        raise AssertionError(f"Orca never said {words!r}, but {self._file.read_text()}")


@contextmanager
def reading(url, folder):
    (settings := folder / "orca").mkdir()
    (said := folder / "said").touch()
    (settings / "orca-customizations.py").write_text(LISTEN_IN.format(path=str(said)))
    with ExitStack() as running:

        def start(*words, stdout=subprocess.DEVNULL):
            process = subprocess.Popen(
                words, env=env, stderr=subprocess.DEVNULL, stdout=stdout, process_group=0
            )
            running.enter_context(process)
            running.callback(os.killpg, process.pid, signal.SIGKILL)
            return process

        env = os.environ | {"DISPLAY": running.enter_context(display()), "GNOME_ACCESSIBILITY": "1"}
        env |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(folder))
        bus = start(installed("dbus-daemon"), "--session", "--print-address", stdout=subprocess.PIPE)
        env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()
        start(installed("openbox"))
        start(installed("orca"), "--user-prefs", settings)
        orca = Orca(env, said)
        orca.wait_for("Screen reader on")
        (folder / "profile").mkdir()
        # As the game opens it. The port is unused, but turns off the first run's pages and telemetry.
        start(installed("firefox-esr"), "--remote-debugging-port=0", "--profile", folder / "profile", url)
        yield orca
