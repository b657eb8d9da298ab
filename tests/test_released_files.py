"""What each release stored opens whole. `released/README.md` says how those files were made."""

import json
import re
import shutil
from pathlib import Path

import pytest

from voiceclock.desktop.disk import Disk
from voiceclock.hearing.own_words.book import WordBook
from voiceclock.storage.home import Home
from voiceclock.storage.profile import RECORDS

from .support.family import Family

RELEASED = Path(__file__).with_name("released")
SCENES = sorted(each for each in RELEASED.glob("*/*") if each.is_dir())
LATEST = [each for each in SCENES if each.parent.name == "0.3.0"]


def named(scene):
    return f"{scene.parent.name} {scene.name}"


def holds(new, old):
    return all(holds(new[key], old[key]) for key in old) if isinstance(old, dict) else new == old


@pytest.mark.parametrize("scene", SCENES, ids=named)
def test_every_stored_value_is_still_there_once_it_is_written_again(home, scene):
    shutil.copytree(scene, home)
    before = {file: json.loads(file.read_bytes()) for file in home.rglob("*.json")}
    opened = Home(Disk(home), pytest.fail)
    opened.computer.update(lambda same: same)
    for player in opened.enrol():
        profile = opened.profile_of(player)
        if sitting := profile.claim_game():
            profile.save_game(sitting)
        for file in (profile.settings, profile.records, profile.words):
            file.update(lambda same: same)
        words = profile.words.read()
        assert not words.words or (list(words.words), bool(WordBook(words, pytest.fail).own)) == (
            ["flip"],
            True,
        )
    opened.close()
    assert before
    for file, old in before.items():
        new = json.loads(file.read_bytes())
        if file.name == "records.json" and (days := old.pop("daily", None)):
            daily = RECORDS.decode(new).daily
            now = daily.played, daily.streak_on(days["last"]), daily.best_streak
            assert now == (days["played"], days["streak"], days["best_streak"])
        assert holds(new, old | {"format": new["format"]})


@pytest.mark.parametrize("scene", LATEST, ids=named)
def test_the_game_resumes_with_the_words_that_the_release_used(home, scene):
    shutil.copytree(scene, home)
    printed = scene.with_suffix(".txt").read_text("utf-8").split("$ voiceclock")[1].split("\n", 1)[1]
    opening, *exchanges = re.split(r"^> ", printed, flags=re.M)
    family = Family(home, today=739_980, microphone=False)  # 30 December 2026
    if scene.name == "welcome-halfway":  # A script is not asked, so that transcript is of a terminal.
        assert family.said[0].endswith("How old is the player? Give the number of years.")
        return
    by_chance = r"short game with \w+ and \w+"
    assert re.sub(by_chance, "", family.said[0]).split() == re.sub(by_chance, "", opening).split()
    for exchange in exchanges:
        line, answer = exchange.split("\n", 1)
        assert family.type(line).split() == answer.split()


def test_a_step_that_was_only_ever_implied_is_kept():
    assert RECORDS.decode({"format": 1, "counts": {"reached chimes": 1, "reached which hour": 1}}).step == 2
