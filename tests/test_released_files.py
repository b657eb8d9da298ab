"""What each release stored opens whole. `released/README.md` says how those files were made."""

import json
import re
import shutil
from pathlib import Path
from unittest.mock import ANY

import pytest

from voiceclock.desktop.disk import Disk
from voiceclock.game.cards import Card
from voiceclock.hearing.own_words.book import WordBook
from voiceclock.storage.home import Home
from voiceclock.storage.profile import RECORDS

from .support.family import Family

RELEASED = Path(__file__).with_name("released")
SCENES = sorted(each for each in RELEASED.glob("*/*") if each.is_dir())
LATEST = [each for each in SCENES if each.parent.name == "0.3.0"]
# These lines have been put another way since, with the same facts.
REWORDED = {
    "Type flip after each step, or type skip": "Type next after each step, or skip",
    "Against the clock your best is 7, and lately you average 7.": (
        "In your one game against the clock you scored 7 points."
    ),
}


def named(scene):
    return f"{scene.parent.name} {scene.name}"


def holds(new, old):
    both = isinstance(old, dict) and isinstance(new, dict)
    return all(holds(new[key], old[key]) for key in old) if both else new == old


def as_format_1(stored):
    if "activity" not in stored:
        return stored
    activity, playing = stored["activity"], stored["playing"]
    deal, game = activity["deal"], activity["deal"]["game"]
    bookmark = {
        "effort": activity.get("effort", ANY),  # Only a lesson ever used it.
        "lesson": activity.get("level"),
        "challenge": activity.get("score"),
        "question": activity.get("question"),
        "welcome": stored.get("welcome", []),
        "dealing": activity.get("dealing"),
    }
    mode = "real_cards" if "real" in playing else "for_points" if playing == "points" else "ordinary"
    deck = " ".join(Card(*card).code for card in game["deck"])
    return deal | game | {"format": stored["format"], "deck": deck, "bookmark": bookmark, "mode": mode}


@pytest.mark.parametrize("scene", SCENES, ids=named)
def test_every_stored_value_is_still_there_once_it_is_written_again(home, scene):
    shutil.copytree(scene, home)
    before = {file: json.loads(file.read_bytes()) for file in home.rglob("*.json")}
    opened = Home(Disk(home), pytest.fail)
    opened.computer.update(lambda same: same)
    for player in opened.enrol():
        profile = opened.profile_of(player)
        if game := profile.claim_game():
            profile.save_game(game)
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
        if old["format"] == new["format"]:
            assert holds(new, old)
            continue
        if file.name == "records.json" and (days := old.pop("daily", None)):
            daily = RECORDS.decode(new).daily
            now = daily.played, daily.streak_on(days["last"]), daily.best_streak
            assert now == (days["played"], days["streak"], days["best_streak"])
        if file.name == "records.json" and (mode := old.pop("last_mode", None)):
            assert new["scores_first"] == (mode == "for_points")
        assert holds(as_format_1(new), old | {"format": new["format"]})


@pytest.mark.parametrize("scene", LATEST, ids=named)
def test_the_game_resumes_with_the_words_that_the_release_used(home, scene):
    shutil.copytree(scene, home)
    printed = scene.with_suffix(".txt").read_text("utf-8").split("$ voiceclock")[1].split("\n", 1)[1]
    for old, new in REWORDED.items():
        printed = printed.replace(old, new)
    opening, *exchanges = re.split(r"^> ", printed, flags=re.M)
    family = Family(home, today=739_980, microphone=False)  # 30 December 2026
    if scene.name == "welcome-halfway":  # A script is not asked, so that transcript is of a terminal.
        assert family.said[0].endswith("How old is the player? Give the number of years.")
        return
    if family.state.prompts:  # That release told the player to flip, when they had a question to answer.
        opening = re.sub(r"Type flip for a card, auto to play on, or help\.", "", opening)
    if family.state.activity.for_a_child:  # That release counted the cards and kings for a child too.
        opening = re.sub(r"Welcome back\..*", "We stopped at a question.", opening)
    by_chance = r"short game with \w+ and \w+"
    assert re.sub(by_chance, "", family.said[0]).split() == re.sub(by_chance, "", opening).split()
    for exchange in exchanges:
        line, answer = exchange.split("\n", 1)
        answer = answer.replace("the next animal.", "the next animal. Here is a clue to it.")
        said = re.sub(r"You are getting good at [^.]*\.", "", family.type(line))
        if (scene.name, line) == ("points-at-stake", "status"):  # That release left the points out.
            answer += "71 points are at stake."
        if line == "full record" and family.state.activity.for_a_child:  # It now ends a parent's report.
            answer = answer.replace("You have", "This player has")
            said = said[said.rindex("This player has") :]
        assert said.split() == answer.split()


@pytest.mark.parametrize("scene", SCENES, ids=named)
def test_a_game_resumes_at_the_same_card_and_question(home, scene):
    shutil.copytree(scene, home)
    family = Family(home)
    file = scene / "profiles" / family.state.household.player.folder / "game.json"
    old = as_format_1(json.loads(file.read_bytes())) if file.exists() else None
    if not old or old["finished"] or not old["flips"]:
        assert not family.state.game.flips
        return
    game, question = family.state.game, (old.get("bookmark") or {}).get("question")
    assert (" ".join(card.code for card in game.deck), game.flips) == (old["deck"], old["flips"])
    assert (family.state.question and family.state.question.kind.name) == (question and question["kind"])


def test_a_step_that_was_only_ever_implied_is_kept():
    assert RECORDS.decode({"format": 1, "counts": {"reached chimes": 1, "reached which hour": 1}}).step == 2
