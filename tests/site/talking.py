"""Plays the built site by voice."""

import base64
import io
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

import soundfile
import soxr

from tools.site.serving import Quiet
from voiceclock.sound.samples import HEARING_RATE, to_pcm

from ..conftest import installed
from ..support.browser import chromium, expect
from ..support.program import until
from ..support.speech import spoken
from .visiting import Visit

ROOM = Path(__file__).with_name("room.js").read_text("utf-8")
LISTEN = '#game [data-command="start listening"]'
LISTENING = "#listening.on"


class WithAVoice(Quiet):
    """It also gives `room.js` the sound of the game's words, as loud as the player's."""

    def do_GET(self):
        if not self.path.startswith("/voice?"):
            return super().do_GET()
        sound = to_pcm(spoken(unquote(self.path.partition("?")[2]), "Linda", 0.9)).tobytes()
        self.send_response(200)
        self.end_headers()
        return self.wfile.write(sound)


@contextmanager
def browser_with_microphone(*more):
    with chromium("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream", *more) as opened:
        yield opened


def until_listening(visit):
    expect(visit.page.locator(LISTENING)).to_be_visible(timeout=120_000)


def listen(visit):
    visit.tap(LISTEN)
    until_listening(visit)


def in_espeak(text, code):
    command = [installed("espeak-ng"), "-v", code, "-s", "150", "--stdout", text]
    sound, rate = soundfile.read(io.BytesIO(subprocess.check_output(command)), dtype="float32")
    return 0.5 * soxr.resample(sound, rate, HEARING_RATE)


def encoded(sound):
    return base64.b64encode(to_pcm(spoken(sound) if isinstance(sound, str) else sound).tobytes()).decode()


class Talk(Visit):
    def __init__(self, tabs, url, **more):
        super().__init__(tabs, url, held=False, script=f"(\n{ROOM})()", **more)

    def wait_for(self, kind, count=1, seconds=30):
        return self.until(lambda: [each for each in self.log if each["event"] == kind][count - 1 :], seconds)[
            0
        ]

    def until(self, condition, seconds=30):
        """It leaves the page alone meanwhile, because hearing must keep up with the clock."""
        return until(lambda: self.page.wait_for_timeout(50) or condition(), seconds, lambda: self.log[-20:])

    def until_quiet(self):
        """Until the game has said everything, and that has died away."""

        def last():
            return [each for each in self.log if each["event"] == "speech"][-1]

        while True:
            self.until(lambda: last()["state"] == "finished", 60)
            before = last()
            self.page.wait_for_timeout(max(0, 1000 * (before["t"] - time.time()) + 400))
            if last() == before:
                return

    def utter(self, sound):
        """Words or samples. Gives the time at which they ended."""
        return self.page.evaluate("(sound) => room.say(sound)", encoded(sound))

    def say(self, sound):
        """Waits its turn, and then for an answer."""
        self.until_quiet()
        speeches = len(self.events("speech"))
        self.utter(sound)
        self.wait_for("speech", speeches + 1, 15)

    def insist(self, sound, command):
        """As a player would, it says a command again if that was missed."""
        before = len(self.commands())
        for _ in range(3):
            self.until_quiet()
            given_up = self.utter(sound) + 8
            while not self.commands()[before:] and time.time() < given_up:
                self.page.wait_for_timeout(100)
            if self.commands()[before:]:
                break
        assert self.commands()[before:] == [command], self.log[-20:]

    def commands(self):
        return [each["name"] for each in self.events("command") if each["source"] == "voice"]
