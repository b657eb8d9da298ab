"""The doctor's verdict on the echo, from the real cancellers."""

import re
from queue import Queue
from types import SimpleNamespace

import numpy as np
import pytest

from voiceclock.desktop.cli.doctor import Doctor
from voiceclock.sound.samples import FRAME, to_pcm
from voiceclock.version import VERSION

from .support.english import ENGLISH
from .support.laptop import through_a_laptop
from .support.program import run
from .support.room import Room
from .support.speech import scene, spoken


class Laptop:
    """Someone talks over the end of its first few sentences."""

    def __init__(self, disturbed):
        self.card = SimpleNamespace(frames=Queue(), opened=SimpleNamespace(microphone=True))
        self._disturbed = disturbed

    def begin(self, sentence):
        played = scene(0.2, sentence)
        heard = through_a_laptop(played, 0.3, delays=[1100])
        if self._disturbed > 0:
            remark = 2 * spoken("Is it working?", "Linda")
            heard[-len(remark) :] += remark
        self._disturbed -= 1
        pairs = to_pcm(np.column_stack((heard, played)))
        for at in range(0, len(pairs) - FRAME, FRAME):
            self.card.frames.put(pairs[at : at + FRAME].tobytes())
        return SimpleNamespace(is_set=self.card.frames.empty)


@pytest.mark.parametrize(
    ("disturbed", "retries", "verdict"),
    [(0, 0, "which is enough"), (1, 1, "which is enough"), (3, 2, "My echo is getting through")],
)
def test_the_loudspeaker_is_blamed_only_if_every_try_fails(capfd, disturbed, retries, verdict):
    Doctor(Laptop(disturbed), ENGLISH, aloud=False).check_echo()
    said = capfd.readouterr().out
    assert said.count("try that again") == retries
    assert verdict in said.splitlines()[-1]


@pytest.mark.live
@pytest.mark.slow
def test_the_report_tells_the_version_and_each_finding_and_names_nobody(pulseaudio, model, tmp_path):
    (user := tmp_path / "Hildegard").joinpath("Desktop").mkdir(parents=True)
    env = {"HOME": str(user), "VOICECLOCK_HOME": str(user / "games"), "VOICECLOCK_CACHE": str(model.parent)}
    run("--text", "--screen", "--screen-reader", "--profile", "Wilhelmina", lines="flip", env=env)
    options = ["--profile", "Wilhelmina", "--voice", "Bartholomew", "--speaker", "Cornelius's earphones"]
    with Room() as room:
        said = run("doctor", "--report", *options, env=env | room.env).stdout
    [file] = (user / "Desktop").iterdir()
    assert f"This is version {VERSION} " in said
    assert f"The report is in {file}." in said
    report = file.read_text("utf-8")
    for wanted in (
        f"voiceclock {VERSION}",
        "no_such_device",
        "no_such_voice",
        "microphone_works decibels=",
        "numpy==",
    ):
        assert wanted in report
    assert not re.search("hildegard|wilhelmina|bartholomew|cornelius|headset|127.0|/", report, re.I)
