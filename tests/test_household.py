"""Players' progress through saved copies, full disks and second windows, and what a child cannot undo."""

import json
import shutil
from pathlib import Path

import pytest

from voiceclock.desktop.cli.options import Options
from voiceclock.dialogue.events import Command, Means
from voiceclock.dialogue.intents import ChoosePlayer, GiveName
from voiceclock.dialogue.topics.grown_ups import Sum
from voiceclock.game.deals import todays_number
from voiceclock.notices import Trouble
from voiceclock.player.merging import merged
from voiceclock.player.records import Records, Share

from .support.english import worded
from .support.family import Family
from .support.program import run
from .support.shelves import Faults, Killed

RELEASED = Path(__file__).with_name("released") / "0.3.0"
NAMED, UNNAMED = (
    (RELEASED / f"copy-of-{who}.json").read_bytes() for who in ("two-children", "an-unnamed-child")
)


def tablet(home, name, lessons, seed=0):
    family = Family(home, seed)
    family.type(*["change my name", name, "yes"] * bool(name), "teach me")
    for _ in range(lessons):
        family.finish()
    return family


def stickers(family):
    return {name: records.stickers for name, records in family.records().items()}


def test_a_copy_adds_its_child_beside_the_tablets_own(tmp_path):
    ada, ben = tablet(tmp_path / "a", "Ada", 1), tablet(tmp_path / "b", "Ben", 2, seed=50)
    assert "I have added Ada from the copy." in ben.bring_back(ada.copy())
    assert "The copy had nothing new for Ada." in ben.bring_back(ada.copy())
    assert (stickers(ben), ben.state.household.player.name) == ({"Ben": 2, "Ada": 1}, "Ben")


def test_a_renamed_child_is_known_and_what_both_sides_earned_adds_up(tmp_path):
    old, new = tablet(tmp_path / "a", "Ada", 1), Family(tmp_path / "b", 50)
    assert "Hello, Ada." in new.bring_back(old.copy())
    new.type("change my name", "Addie", "yes")
    old.finish(), new.finish()
    assert "together with what was here for Addie" in new.bring_back(old.copy())
    old.bring_back(new.copy())
    assert (stickers(old), stickers(new), new.state.records.stickers) == ({"Ada": 3}, {"Addie": 3}, 3)


@pytest.mark.parametrize(
    ("name", "answer", "expected"),
    [("Ada", "yes", {"Ada": 3}), ("Ada", "no", {"Ada": 2, "Ada 2": 1}), ("", "no", {"": 2, "Player 2": 1})],
)
def test_strangers_of_one_name_are_asked_about_once(tmp_path, name, answer, expected):
    there, here = tablet(tmp_path / "a", name, 1), tablet(tmp_path / "b", name, 2, seed=50)
    assert "Is that the same person as" in here.bring_back(there.copy())
    assert stickers(here) == {name: 2}
    here.type(answer)
    assert ("nothing new" in here.bring_back(there.copy()), stickers(here)) == (True, expected)


@pytest.mark.parametrize(("answer", "expected"), [("yes", {"Cy": 2}), ("no", {"Cy": 1, "Player 2": 1})])
def test_an_old_copy_with_no_name_is_asked_about(home, answer, expected):
    cy = tablet(home, "Cy", 1)
    assert "a player with no name, and one game. Is that the same person as Cy" in cy.bring_back(UNNAMED)
    cy.type(answer)
    assert ("nothing new" in cy.bring_back(UNNAMED), stickers(cy)) == (True, expected)


def test_an_old_copy_opens_whole_and_adds_nothing_to_the_tablet_that_saved_it(tmp_path):
    files = json.loads(NAMED)["voiceclock"]
    for name, content in files.items():
        (path := tmp_path / "same" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content))
    same, other = Family(tmp_path / "same"), Family(tmp_path / "other", 50)
    had = stickers(same)
    other.bring_back(NAMED)
    assert (stickers(other), len(had), sum(had.values()) > 0) == (had, 2, True)
    assert [each.facts for each in other.records().values()] == [
        each.facts for each in same.records().values()
    ]
    same.type("teach me")
    same.finish()
    more = stickers(same)
    assert "same person" not in same.bring_back(NAMED) + same.bring_back(other.copy())
    assert (stickers(same), sum(more.values())) == (more, sum(had.values()) + 1)


def test_old_histories_that_began_as_one_are_not_added_twice():
    def old(identity, games):
        counts = {"stickers": len(games), "easier games": len(games)}
        return merged(
            Records(identity=identity), Records(identity="x", shares={games: Share(counts, tuple(games))})
        )

    assert merged(old("here", "abcd"), old("there", "abxy")).stickers == 6
    assert merged(old("here", "ab"), old("there", "abxy")).stickers == 4
    assert merged(old("here", "ab"), old("there", "xy")).stickers == 4


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda copy: copy[:-9], "not a whole copy"),
        (lambda copy: copy.replace(b'"format": 1', b'"format": 9', 1), "newer version"),
        (lambda copy: copy.replace(b'"format": 2', b'"format": 9'), "newer version"),
        (lambda copy: copy.replace(b"profiles/default", b"profiles/../x"), "not a whole copy"),
        (lambda copy: bytes(3_000_000), "larger than"),
    ],
)
def test_a_copy_that_cannot_be_used_is_called_what_it_is(home, spoil, words):
    family = Family(home)
    with pytest.raises(Trouble) as refusal:
        family.bring_back(spoil(family.copy()))
    assert words in worded(refusal.value.notice)


def test_a_full_disk_loses_no_card_or_player_and_a_removed_one_stays_removed(home):
    family = Family(home, shelf=(disk := Faults()))
    family.add("Ada", "Ben")
    disk.full = True
    family.finish()
    family.type("player 2", *["flip"] * 3, "player 3")
    family.add("Cy")
    assert "Three cards turned" in family.type("player 2")
    said = family.type("player 3", "remove player", "yes")
    assert ("I have removed Ben." in said, "nothing was lost" in said) == (True, False)
    disk.full = False
    assert family.type("player 2", "status").count("nothing was lost") == 1
    assert ("Three cards turned" in family.restart(), list(family.records())) == (True, ["", "Ada", "Cy"])
    assert [each for each in home.rglob("*") if each.is_file() and b"Ben" in each.read_bytes()] == []


def test_a_full_disk_is_tried_no_more_often_as_changes_pile_up(home):
    family = Family(home, shelf=(disk := Faults()))
    disk.full, made = True, []
    family.storage.profile.records.update(lambda records: made.append(1) or records)
    family.type("teach me")
    for _ in range(3):
        family.finish()
    disk.tries = 0
    family.type("version")
    assert (made, disk.tries <= 2) == ([1], True)


def test_a_second_window_is_seen_before_a_sticker_or_a_player_is_spoken_of(home):
    one = tablet(home, "Ada", 0)
    other = Family(home, 50)
    assert "Your first sticker" in one.finish()
    assert "Your new sticker" in other.finish()
    one.add("Ben")
    one.type("player 1")
    assert "Nobody here is called Benn" in other.type("I'm Benn")
    one.type("player 2", "remove player", "yes")
    assert "Ben was removed in another window." in other.type("yes")
    assert ("Ben" in other.type("change player"), list(other.records())) == (False, ["Ada"])


@pytest.mark.parametrize("leaving", ["another deal", 0, 1])
def test_a_game_left_at_the_offer_of_a_second_chance_is_counted_once(home, leaving):
    family = Family(home, shelf=(disk := Faults()))
    family.type("always a second chance", "deal 5")
    while not family.state.game.over:
        family.type("flip")
    if leaving != "another deal":
        disk.writes_left = leaving
        with pytest.raises(Killed):
            family.type("new game")
        disk.writes_left = None
    for _ in range(2):
        family.restart(Options(deal=7, offline=True))
    assert family.records()[""].chosen.games == 1


def test_a_second_chance_that_was_promised_outlasts_a_restart(home):
    family = Family(home)
    family.type("second chance")
    family.restart()
    assert family.state.activity.deal.second_chance


def test_a_script_plays_as_the_next_player_once_the_first_is_removed():
    run("--text", lines="new player\nAda\nyes\nplayer 1\nremove player\nyes\n")
    run("--text", "--auto")
    assert [row.split(",")[:2] for row in run("records", "--all", "--csv").stdout.split()[-1:]] == [
        ["Ada", "1"]
    ]
    assert "first player" not in run("records", "--all").stdout


def daily(family, day):
    family.today = day
    family.type("today's deal")
    return family.finish()


@pytest.mark.parametrize("wrong", [365, -365])
def test_a_streak_survives_a_wrong_date(home, wrong):
    family = Family(home)
    for day in (1000, 1001, 1001 + wrong):
        daily(family, day)
    assert "three days running" in daily(family, 1002)


def test_a_days_deal_that_is_finished_days_later_makes_no_run(home):
    family = Family(home)
    for day in (1000, 1001, 1002):
        daily(family, day)
    family.today = 1003
    family.type("today's deal", "flip")
    family.today = 1013
    assert "running" not in family.finish()
    assert (family.state.records.daily.best_streak, family.state.records.daily.played) == (3, 4)


@pytest.mark.parametrize("when", ["before", "after"])
def test_the_days_deal_is_no_fair_try_once_it_was_seen_by_its_number(home, when):
    family, other = Family(home), Family(home, 50)
    steps = [
        lambda: other.type(f"deal {todays_number(other.today)}", "flip"),
        lambda: family.type("today's deal", "beat the clock"),
    ]
    for step in steps if when == "before" else reversed(steps):
        step()
    family.finish()
    assert list(family.state.records.leagues) == ["chosen"]


@pytest.mark.parametrize("how", [("--text",), ("words", "--forget", "all")])
def test_forgetting_words_leaves_no_copy(home, how):
    shutil.copytree(RELEASED / "own-words", home)
    [words] = home.rglob("words.json")
    for name in ("words.json.damaged-1", "words.part", "words.json.part"):
        shutil.copy(words, words.with_name(name))
    run(*how, lines="forget my words\nyes\n")
    assert [each.name for each in home.rglob("words*") if each.stat().st_size] == []


def test_removing_a_player_leaves_no_recording_of_their_name(tmp_path):
    (speech := tmp_path / "cache/speech").mkdir(parents=True)
    (speech / "hello.flac").touch()
    run(
        "--text",
        "--profile",
        "Ada",
        lines="remove player\nyes\n",
        env={"VOICECLOCK_CACHE": str(speech.parent)},
    )
    assert not speech.exists()


@pytest.mark.parametrize(
    "way_round",
    [
        lambda family: family.say("beat the clock"),
        lambda family: family.say("player 1"),
        lambda family: family.say("player 1", "flip"),
        lambda family: (family.type("player 1"), family.restart()),
    ],
)
@pytest.mark.parametrize("command", ["remove player", "rename player", "set up again", "new player", None])
def test_nothing_that_a_child_says_leads_round_the_sum(home, way_round, command):
    family = Family(home)
    family.add("Ada")
    family.type("teach me")
    way_round(family)
    family.say(command) if command else family.send(Command(GiveName("Zed"), Means.VOICE))
    assert isinstance(family.state.prompt, Sum)
    family.say("yes", "yes")
    assert list(family.records()) == ["", "Ada"]


def test_a_grown_up_who_takes_the_seat_does_one_sum_and_a_wrong_guess_is_not_forgotten(home):
    family = Family(home)
    family.add("Ada")
    family.type("teach me")
    family.say("faster", "don't know")
    family.send(Command(ChoosePlayer(1), Means.VOICE))
    family.say("faster")
    assert "one more" in family.say(family.state.prompt.right.name)
    assert "My speed is 200." in family.say(family.state.prompt.right.name)
    assert "My speed is 230." in family.say("flip", "faster")


def test_stop_listening_holds_until_the_player_asks_to_be_heard(home):
    family = Family(home)
    family.add("Ada")
    family.say("stop listening")
    family.type("flip", "player 1", "teach me", "catch me up")
    family.say("stay awake")
    assert (family.state.listening, family.say("flip")) == (False, "")
    assert family.say("start listening").startswith("I am listening.")
