"""Own words and slow talkers, with the real models."""

import json

import pytest
import soundfile

from ..support.hearing import heard_in, name_of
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


@pytest.mark.parametrize(
    ("parts", "name"),
    [
        (("Stop", 0.7, "listening."), "stop listening"),
        (("Pile", 0.7, "seven."), "pile 7"),
        (("Turn", 0.7, "it down."), "quieter"),
    ],
)
def test_unhurried_waits_for_the_rest(whisper, free_words, parts, name):
    assert list(map(name_of, heard_in(scene(*parts), whisper, free_words=free_words, unhurried=True))) == [
        name
    ]


@pytest.mark.slow
def test_unhurried_takes_words_drawn_out_to_three_times_their_length(model, tmp_path):
    files = [recording(tmp_path, words, 3) for words in ("Next card", "Status")]
    assert heard(files, "--unhurried") == [["flip"], ["status"]]
