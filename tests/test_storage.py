import json
import os
import random
import signal
import subprocess
import time

import pytest

from voiceclock.activities.patience import Patience
from voiceclock.desktop.disk import Disk
from voiceclock.game.rules import Game
from voiceclock.player.deal import Deal
from voiceclock.player.records import Records
from voiceclock.storage.home import Home, folder_for

from .support.conversation import Conversation
from .support.decks import LOSS, WIN
from .support.english import card_name, worded
from .support.program import COMMAND, Running, run

FILES = ("game.json", "settings.json", "records.json")


def profile_folder(home, name):
    return home / "profiles" / folder_for(name)


def record(*words):
    return json.loads(run("records", "--json", *words).stdout)


def test_a_game_is_resumed_and_counted_once(loss):
    run("--text", "--deck", loss, lines="flip\nflip\nquit\n")
    again = run("--text", lines="auto\n").stdout
    assert "Welcome back. The last card was the king of spades. Two cards turned" in again
    assert "You turned 11 of 52" in again
    assert "Welcome back" not in run("--text").stdout
    assert (record()["games"], record()["chosen"]["games"]) == (0, 1)


def test_a_deal_starts_afresh(loss):
    run("--text", "--deck", loss, lines="flip\n")
    assert "Welcome back" not in run("--text", "--deal", "1").stdout


def test_a_game_that_an_earlier_release_saved_as_finished_and_never_counted_is_counted_once(home, loss):
    run("--text", "--deck", loss, "--auto")
    (folder := profile_folder(home, "default")).joinpath("records.json").unlink()
    saved = {"format": 1, "id": "old", "deck": " ".join(card.code for card in LOSS), "flips": 11}
    saved |= {"second_chance_at": None, "kind": "chosen", "second_chance": False, "finished": True}
    for _ in range(2):
        (folder / "game.json").write_text(json.dumps(saved))
        run("--text")
    assert record()["chosen"]["games"] == 1


def test_streaks_and_closest_loss():
    records = Records()
    for number, won in enumerate([False, False, False, True, True, False]):
        records = Patience(Deal(str(number), Game(WIN, 52) if won else Game(LOSS, 11))).counted_in(records, 0)
    assert Conversation(LOSS, records=records).type("full record") == (
        "You have played six games, and won two. About one game in thirteen can be won. "
        "Your closest loss left 41 cards. "
        "Your best run is two wins in a row."
    )


@pytest.mark.slow
def test_killed_at_fifty_random_moments_it_keeps_every_announced_card(win, home):
    chance, reached = random.Random(0), set()
    for _ in range(50):
        game = subprocess.Popen(
            [*COMMAND, "--text", "--deck", win], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        game.stdin.write(b"flip\n" * 51)
        game.stdin.flush()
        printed = b"".join(game.stdout.readline() for _ in range(chance.randint(1, 45)))
        time.sleep(chance.uniform(0, 0.002))
        game.kill()
        printed = (printed + game.stdout.read()).decode().lower()
        game.communicate()
        announced = [card for card in Game(WIN, 52).history if card_name(card) in printed]
        storage = Home(Disk(home), pytest.fail)
        resumed = Conversation(
            activity=storage.profile.claim_game().activity, records=storage.profile.records.read()
        )
        storage.close()
        assert resumed.opening.count("Welcome back") == 1
        assert resumed.state.game.history[: len(announced)] == announced
        reached.add(len(announced))
    assert len(reached) > 10


@pytest.mark.posix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_game_tidily(loss, stop):
    with Running("--text", "--deck", loss) as game:
        game.type("flip")
        game.wait_for_words("Seven of hearts")
        game.process.send_signal(signal.Signals[stop])
        game.process.wait(30)
        assert game.output.endswith("Your game is saved. Goodbye.\n")
    assert "seven of hearts" in run("--text").stdout


def test_games_running_at_once_lose_no_record():
    with Running("--text") as one, Running("--text") as other:
        for game in (one, other):
            game.type("flip")
        for game in (one, other):
            game.wait_for("flip")
        for game in (one, other):
            game.type("auto\n" * 15)
        for game in (one, other):
            game.process.communicate()
    assert record()["games"] == 30


def test_a_change_is_remembered_and_an_option_is_not(home):
    run("--text", "--verbosity", "brief", "--rate", "300", lines="louder\n")
    assert run("--text", lines="louder\nfaster\nsay more\n").stdout.endswith(
        "My volume is 8 out of 8.\nMy speed is 200.\nI will also tell you where each hour is on the clock.\n"
    )


def test_the_screen_reader_is_remembered_and_can_be_unset(home):
    for option, remembered in (("--screen-reader", True), ("--auto", True), ("--no-screen-reader", False)):
        run("--text", option)
        assert json.loads((home / "computer.json").read_text())["screen_reader"] is remembered


@pytest.mark.parametrize("damage", [b"", b"\xff\x00{", b"[]", b'{"format": 1, "rate": -4, "facts": 3}'])
def test_damaged_files_are_kept_aside(home, damage):
    folder = profile_folder(home, "default")
    folder.mkdir(parents=True)
    for name in FILES:
        (folder / name).write_bytes(damage)
    assert run("--text", lines="flip\n").stdout.count("was damaged") == 3
    assert [file.read_bytes() for file in folder.glob("*.damaged-1")] == [damage] * 3


@pytest.mark.parametrize(
    "change",
    [
        {"flips": 12},
        {"deck": [[1, "H"]] * 2},
        {"second_chance_at": 1},
        {"finished": True},
        {"playing": "snap"},
    ],
)
def test_an_impossible_saved_game_counts_as_damaged(home, loss, change):
    run("--text", "--deck", loss, lines="flip\n")
    saved = profile_folder(home, "default") / "game.json"
    deal = (stored := json.loads(saved.read_text()))["activity"]["deal"]
    [part] = [each for each in (stored, deal, deal["game"]) if change.keys() <= each.keys()]
    part |= change
    saved.write_text(json.dumps(stored))
    assert "The game file was damaged" in run("--text").stdout


def test_newer_files_are_left_untouched(home):
    folder = profile_folder(home, "default")
    folder.mkdir(parents=True)
    for name in FILES:
        (folder / name).write_text('{"format": 3}')
    assert run("--text", lines="faster\nauto\n").stdout.count("from a newer voiceclock") == 3
    assert {(folder / name).read_text() for name in FILES} == {'{"format": 3}'}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_edited_by_a_player(home, encoding):
    folder = profile_folder(home, "default")
    folder.mkdir(parents=True)
    (folder / "settings.json").write_text('{"format": 1,\r\n"rate": "300"}\r\n', encoding)
    assert run("--text", lines="faster\n").stdout.endswith("My speed is 345.\n")


@pytest.mark.parametrize(
    ("entry", "place"), [('"verbosity": "terse"', "verbosity"), ('"rate": 9', "rate"), ("\n,", "line 2")]
)
def test_a_bad_edit_is_named(home, entry, place):
    folder = profile_folder(home, "default")
    folder.mkdir(parents=True)
    (folder / "settings.json").write_text(f'{{"format": 1, {entry}}}')
    assert f"The settings file was damaged at {place}, so" in run("--text").stdout


def test_a_home_that_cannot_be_written_is_told_once(home, loss):
    home.write_text("a file where the folder should be")
    result = run("--text", "--deck", loss, lines="faster\nauto\n")
    assert result.stdout.count("I cannot save") == 1
    assert "You lost" in result.stdout
    assert (result.returncode, result.stderr) == (0, "")


def test_a_full_disk_spoils_nothing_and_the_change_is_saved_later(home, monkeypatch):
    told = []
    storage = Home(Disk(home), told.append)
    storage.profile.records.update(lambda records: records.with_count("one"))
    with monkeypatch.context() as disk:

        def full(_):
            raise OSError(28, "No space left on device")

        disk.setattr(os, "fsync", full)
        storage.profile.records.update(lambda records: records.with_count("two"))
    assert Home(Disk(home), pytest.fail).profile.records.read().counts == {"one": 1}
    assert "No space left" in worded(told[0])
    storage.profile.records.update(lambda records: records.with_count("three"))
    assert storage.profile.records.read().counts == {"one": 1, "two": 1, "three": 1}


def test_any_name_stays_inside_the_home_and_has_its_own_folder(home):
    names = [
        "../../x",
        "/etc",
        "..",
        ".",
        "a/b",
        "a\\b",
        "CON",
        "Zoë",
        "Zoe",
        "小明",
        "ليلى",
        "\udcff",
        "x" * 100,
    ]
    folders = {profile_folder(home, name).resolve() for name in names}
    assert {folder.parent for folder in folders} == {home / "profiles"}
    assert len(folders) == len(names)
    assert profile_folder(home, "ZOE\u0308 ") == profile_folder(home, "Zoë")


def test_profiles_keep_their_own_records():
    run("--text", "--auto", "--profile", "小明")
    assert (record("--profile", "小明")["games"], record()["games"]) == (1, 0)


@pytest.fixture
def full_disk(at_start, tmp_path):
    """The disk is full for as long as this file exists."""
    flag = tmp_path / "full"
    at_start(f"""
import os, sys
def refuse(event, arguments):
    if event == "open" and str(arguments[0]).endswith(".part") and os.path.exists({str(flag)!a}):
        raise OSError(28, "No space left on device")
sys.addaudithook(refuse)
""")
    flag.touch()
    return flag


@pytest.mark.parametrize("leave", ["quit\n", ""])
def test_what_a_full_disk_refused_is_saved_once_there_is_room(full_disk, loss, leave):
    with Running("--text", "--deck", loss) as game:
        game.type("faster\nauto")
        game.wait_for_words("You lost")
        game.wait_until_quiet()
        full_disk.unlink()
        game.process.communicate(leave.encode())
    assert record()["chosen"]["games"] == 1
    assert run("--text", lines="faster\n").stdout.endswith("My speed is 230.\n")


def test_it_keeps_trying_to_save_while_nobody_plays(full_disk, loss):
    with Running("--text", "--deck", loss) as game:
        game.type("flip")
        game.wait_for_words("Seven of hearts")
        full_disk.unlink()
        game.wait_for_words("I can save again")
    assert "seven of hearts" in run("--text").stdout


@pytest.mark.parametrize("leave", ["quit", pytest.param("Ctrl-C", marks=pytest.mark.posix)])
def test_it_never_says_saved_when_it_is_not(full_disk, leave):
    with Running("--text") as game:
        game.type("flip")
        game.wait_for("flip")
        game.type(leave) if leave == "quit" else game.process.send_signal(signal.SIGINT)
        game.process.wait(30)
        assert game.output.endswith("I could not save, so the latest changes are lost. Goodbye.\n")


def test_the_game_last_played_is_the_one_resumed(loss):
    with Running("--text") as idle:
        idle.type("flip")
        idle.wait_for("flip")
        run("--text", "--deck", loss, lines="flip\nflip\nquit\n")
        idle.process.communicate(b"quit\n")
    assert "The last card was the king of spades. Two cards turned" in run("--text").stdout


@pytest.mark.parametrize(
    ("option", "wish"),
    [("--winnable", "a lucky deal"), ("--short", "a short game"), ("--learn", "a fresh lesson")],
)
def test_an_option_that_the_unfinished_game_cannot_meet_is_spoken_of(loss, option, wish):
    run("--text", "--deck", loss, lines="flip\n")
    assert (
        f"Your unfinished game comes first. Type new game to start {wish} now."
        in run("--text", option).stdout
    )


def test_short_game_holds_from_now_on_but_a_numbered_deal_stays_the_same():
    run("--text", lines="short game\n")
    assert "26 left" in run("--text", lines="status\nfull game\n").stdout
    assert "52 left" in run("--text", lines="status\nshort game\n").stdout
    assert "52 left" in run("--text", "--deal", "1", lines="status\n").stdout


def test_a_stored_fact_that_means_nothing_is_kept_and_passed_over(home):
    folder = profile_folder(home, "default")
    folder.mkdir(parents=True)
    facts = {
        name: {"asked": 3, "right": 3, "strength": 3, "proven": 3, "due": 0, "gap": 0}
        for name in ("hour x", "hour 99", "", "hour 3")
    }
    (folder / "records.json").write_text(json.dumps({"format": 1, "facts": facts}))
    assert "You know where threes go." in run("--text", lines="what have I learned\nauto\n").stdout
    assert json.loads((folder / "records.json").read_text())["facts"] == facts
