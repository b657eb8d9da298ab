"""Things that go wrong in mid-game, with a real sound server."""

import signal
import time

import numpy as np
import pytest

from .support.player import say
from .support.program import Running, alive, run, until
from .support.room import Room
from .support.speech import scene

pytestmark = [pytest.mark.usefixtures("pulseaudio", "model"), pytest.mark.live, pytest.mark.slow]
QUICK = ("--rate", "450")


def test_the_sound_server_goes_away_and_comes_back(win):
    with Room() as room, Running("--deck", win, *QUICK, env=room.env) as game:
        game.wait_until_listening()
        game.type("auto")
        room.switch_off()
        game.wait_for("ready", 2, listening=False)
        game.wait_for_words("I have paused auto-play")
        flips = len(game.events("flip"))
        game.type("flip")
        game.wait_for("flip", flips + 1)
        room.switch_on()
        recording = room.record_loudspeaker()
        game.wait_for_words("I can hear you again")
        game.wait_until_quiet()
        say(room, game, "Next card.", "flip")
        assert "The sound is back." in game.output
        assert np.abs(recording()).max() > 0.1


def test_the_chosen_microphone_goes_away_and_comes_back():
    with Room() as room, Running("--microphone", "headset", *QUICK, env=room.env) as game:
        game.wait_until_listening()
        room.control("unload-module", "module-remap-source")
        room.control("set-default-source", "loudspeaker.monitor")
        game.wait_for("ready", 2, listening=False)
        game.wait_for_words("I cannot find the sound device headset")
        again = "module-remap-source master=air.monitor source_properties=device.description=Headset"
        room.control("load-module", *again.split())
        game.wait_for("ready", 2, listening=True)
        game.wait_until_quiet()
        say(room, game, "Next card.", "flip")


def test_a_stereo_only_device_at_44100():
    with Room(rate=44100, microphone_channels=2) as room, Running(*QUICK, env=room.env) as game:
        game.wait_until_listening()
        say(room, game, "Next card.", "flip")
        assert game.heard() == ["flip"]


def test_a_microphone_that_gives_only_zeros():
    with Room(hiss=0) as room:
        assert run("doctor", env=room.env).returncode == 1
        with Running(*QUICK, env=room.env) as game:
            game.wait_for_words("The microphone gives no sound at all.")
            game.wait_for("ready", 2, listening=False)
            room.play(np.random.default_rng(0).normal(0, 0.0005, 16000 * 60), wait=False)
            game.wait_for_words("I can hear you again")
            game.wait_until_quiet()
            say(room, game, "Next card.", "flip")


def test_the_computer_sleeps_and_wakes():
    with Room() as room, Running(*QUICK, env=room.env) as game:
        game.wait_until_listening()
        game.type("rules")
        everything = [game.process, *game.workers()]
        for stop_or_go in (signal.SIGSTOP, signal.SIGCONT):
            for process in everything:
                process.send_signal(stop_or_go)
            time.sleep(2.5)
        game.wait_until_quiet()
        room.play(scene(1))
        say(room, game, "Next card.", "flip")
        assert game.heard() == ["flip"]


def test_with_no_system_voice_the_spare_speaks_and_says_so_once(faulty_voice, loss):
    faulty_voice("no espeak")
    with Room() as room:
        recording = room.record_loudspeaker()
        said = run("--no-mic", "--no-sounds", "--auto", *QUICK, "--deck", loss, env=room.env).stdout
        assert (np.abs(recording()) > 0.02).mean() > 0.1
    assert said.count("using my spare one") == 1
    assert "You lost" in said


def test_with_no_voice_at_all_it_says_how_to_get_one_and_plays_on(faulty_voice, at_start, loss):
    faulty_voice("no espeak")
    at_start("import sys; sys.modules['espeakng_loader'] = None")
    with Room() as room:
        said = run("--no-mic", "--auto", "--verbosity", "brief", "--deck", loss, env=room.env).stdout
    assert said.count("sudo apt install espeak-ng") == 1
    assert "You lost" in said


@pytest.mark.parametrize(
    ("start", "told"),
    [
        ("time.sleep(2) or real(*a)", None),
        ("time.sleep(7) or real(*a)", "The microphone is working now."),
        ("None", "The microphone will not start"),
        ("a[0].set_master_volume(9)", "I cannot find a microphone"),
    ],
    ids=["slow", "very slow", "no data", "fails"],
)
def test_a_bad_microphone_never_silences_the_loudspeaker(at_start, start, told):
    patch = f"real = m.CaptureDevice.start; m.CaptureDevice.start = lambda *a: {start}"
    at_start(f"import miniaudio as m, time; {patch}")
    with Room() as room:
        recording = room.record_loudspeaker()
        with Running("--no-sounds", *QUICK, env=room.env) as game:
            game.wait_for("speech", state="finished")
            assert np.abs(recording()).max() > 0.1
            if told:
                game.wait_for_words(told)
            if "sleep" in start:
                game.wait_until_listening()
                say(room, game, "Next card.", "flip")
            else:
                assert not game.events("ready", listening=True)


def test_a_default_input_that_is_the_loudspeakers_own_signal_gives_way_to_the_microphone():
    with Room() as room:
        room.control("set-default-source", "loudspeaker.monitor")
        with Running(*QUICK, env=room.env) as game:
            game.wait_for_words("so I am listening with Headset.")
            game.wait_until_listening()
            say(room, game, "Next card.", "flip")


def test_a_microphone_with_one_channel_wired_backwards():
    with Room(microphone_channels=2) as room, Running(*QUICK, env=room.env) as game:
        game.wait_until_listening()
        room.wiring = (1, -1)
        say(room, game, "Next card.", "flip")


def test_a_remembered_voice_that_has_gone(home):
    (home / "profiles/default").mkdir(parents=True)
    (home / "profiles/default/settings.json").write_text('{"format": 1, "voice": "Gone"}')
    with Room() as room:
        assert "I cannot find the voice Gone" in run("--no-mic", *QUICK, env=room.env).stdout


def test_speech_does_not_queue_up_behind_ten_thousand_lines():
    with Room() as room, Running("--no-mic", *QUICK, env=room.env) as game:
        game.process.communicate(b"status\n" * 10_000)
        assert len(game.events("command")) == 10_000
        assert len(game.events("speech", state="finished")) < 20


def test_leaving_while_the_recogniser_is_loading_is_clean():
    with Room() as room:
        for moment in range(8):
            with Running(env=room.env) as game:
                game.wait_for("ready")
                time.sleep(moment / 12)
                game.process.send_signal(signal.SIGINT)
                assert game.process.wait(30) == 130


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
def test_no_worker_is_left_behind(stop):
    with Room() as room, Running(*QUICK, env=room.env) as game:
        game.wait_until_listening()
        workers = game.workers()
        assert len(workers) >= 2
        game.process.send_signal(signal.Signals[stop])
        until(lambda: not any(map(alive, workers)))
        assert "Traceback" not in game.output
