"""Own words and slow talkers, with the real models."""

import io
import json
import subprocess

import pytest
import soundfile
import soxr

from voiceclock.dialogue.intents import FLIP, STOP
from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.decide import CLEAR, Guess, Way
from voiceclock.hearing.own_words.templates import OwnWords, take_of
from voiceclock.hearing.own_words.trust import weighed
from voiceclock.hearing.whisper.recogniser import Whisper

from ..conftest import installed
from ..support.hearing import commands
from ..support.program import run
from ..support.speech import scene, spoken

TAUGHT = {"flip": "Banana", "stop": "Umbrella", "hour 7": "Kangaroo"}


def recording(folder, word, pace=1.0):
    path = folder / f"{word}-{pace}.wav"
    soundfile.write(path, scene(0.4, spoken(f"{word}.", slowness=1.1 * pace), 0.3), 16000)
    return path


def teach(folder, command, *words, profile="Ada"):
    takes = [recording(folder, word, pace) for word, pace in zip(words, (0.9, 1.0, 1.15), strict=False)]
    return run("words", "--profile", profile, "--add", command, *takes)


def heard(files, *options):
    return [json.loads(line)["heard"] for line in run("hear", *options, *files).stdout.splitlines()]


@pytest.mark.slow
def test_words_are_taught_heard_listed_and_forgotten(model, tmp_path, home):
    for command, word in TAUGHT.items():
        assert teach(tmp_path, command, *[word] * 3).returncode == 0
    files = [recording(tmp_path, word, 1.07) for word in (*TAUGHT.values(), "Tomato", "Next card")]
    assert heard(files, "--profile", "Ada") == [["flip"], ["stop"], [], [], ["flip"]]
    assert heard(files[2:3], "--profile", "Ada", "--context", "hour") == [["hour 7"]]
    assert heard(files[:1]) == [[]]
    stored = json.loads(next(home.rglob("words.json")).read_bytes())
    assert (stored["format"], stored["model"].split("@")[0]) == (1, "openai/whisper-tiny")
    assert run("words", "--profile", "Ada", "--forget", "stop").stdout == "flip\nhour 7\n"
    assert run("words", "--profile", "Ada", "--forget", "all").stdout == "No words have been taught.\n"


@pytest.mark.slow
def test_a_word_that_only_begins_or_ends_like_an_own_word_is_not_obeyed(model, tmp_path):
    for command, word in TAUGHT.items():
        teach(tmp_path, command, *[word] * 3)
    files = [recording(tmp_path, word) for word in ("Cinderella", "Banish")]
    assert heard(files, "--profile", "Ada") == [[], []]


@pytest.mark.slow
def test_a_bad_lesson_gets_one_line_and_changes_nothing(model, tmp_path):
    teach(tmp_path, "flip", *["Banana"] * 3)
    soundfile.write(tmp_path / "quiet.wav", scene(1), 16000)
    for result, cause in [
        (teach(tmp_path, "stop", *["Banana"] * 3), "too like"),
        (teach(tmp_path, "stop", "Umbrella", "Umbrella", "Fish and chips"), "unlike"),
        (teach(tmp_path, "stop", "Umbrella"), "three recordings"),
        (teach(tmp_path, "dance", *["Umbrella"] * 3), "can be taught"),
        (run("words", "--profile", "Ada", "--add", "stop", *[tmp_path / "quiet.wav"] * 3), "one short word"),
    ]:
        assert (result.returncode, len(result.stderr.splitlines()), cause in result.stderr) == (2, 1, True)
    assert run("words", "--profile", "Ada").stdout == "flip\n"


def in_spanish(words):
    wav = subprocess.check_output([installed("espeak-ng"), "-v", "es", "--stdout", words])
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    return soxr.resample(samples, rate, 16000) / 2


def test_a_player_with_own_words_is_not_obeyed_for_what_is_hardly_english(whisper):
    def take(pace):
        return at_once(take_of(scene(0.25, spoken("Umbrella.", slowness=pace), 0.1), whisper.states))

    own = OwnWords({STOP: [take(pace) for pace in (1.0, 1.1, 1.25)]})
    credulous = Whisper(whisper.scorer, lambda evidence: Guess(evidence.way, FLIP, 0.7))
    foreign = in_spanish("Buenos días, señora.")
    assert commands(credulous, foreign) == ["flip"]
    assert commands(credulous, foreign, own_words=own) == []
    assert commands(credulous, spoken("Something else."), own_words=own) == ["flip"]
    said = scene("Next card.", 1, "Umbrella.", 1, "Status.")
    assert commands(whisper, said, own_words=own) == ["flip", "stop", "status"]


def test_doubt_of_the_language_never_raises_a_guess_nor_stops_the_clearest():
    assert weighed(Guess(Way.CAREFUL, FLIP, 0.6), 1).chance == pytest.approx(0.6)
    assert weighed(Guess(Way.SPOTTER, FLIP, 0.9999), 0).chance > CLEAR


@pytest.mark.slow
def test_unhurried_takes_words_drawn_out_to_three_times_their_length(model, tmp_path):
    files = [recording(tmp_path, words, 3) for words in ("Next card", "Status")]
    assert heard(files, "--unhurried") == [["flip"], ["status"]]
