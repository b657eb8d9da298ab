"""Several players on one computer, and what is remembered for each."""

import csv
import json

from .support.program import Running, run


def table(*words):
    return list(
        csv.reader(run("records", "--all", "--csv", *words).stdout.removeprefix("\ufeff").splitlines())
    )[1:]


def test_players_are_added_switched_renamed_and_removed(loss):
    run("--text", "--deck", loss, lines="flip\nnew player\nZoë\nyes\nfaster\nauto\n")
    said = run("--text", lines="I'm zoë\nfaster\nchange my name\nBea\nyes\nplayer 1\n").stdout
    assert ("My speed is 230." in said, said.count("The last card was the seven of hearts")) == (True, 2)
    assert [row[:2] for row in table()] == [["first player", "0"], ["Bea", "1"]]
    assert json.loads(run("records", "--profile", "bea", "--json").stdout)["games"] == 1
    assert "I have removed Bea." in run("--text", "--profile", "Bea", lines="remove player\nyes\n").stdout
    assert [row[0] for row in table()] == ["first player"]


def test_an_old_profile_shows_its_slug_until_it_is_next_used(home):
    run("--text", "--profile", "Ann Marie")
    next(home.rglob("player.json")).unlink()
    assert table()[0][0] == "ann-marie"
    run("--text", "--profile", "Ann Marie")
    assert run("records", "--all").stdout.splitlines()[1].startswith("Ann Marie  ")


def test_a_name_stays_text_in_a_spreadsheet_and_an_unknown_one_is_remarked_on():
    for name in ("=1+1", "007", 'Zoë, "Z"', "Al;=1+1"):
        run("--text", "--profile", name)
    assert [row[0] for row in table()] == ["'=1+1", "'007", 'Zoë, "Z"', "Al;'=1+1"]
    unknown = run("records", "--json", "--profile", "Nobody")
    assert (unknown.returncode, json.loads(unknown.stdout)["games"]) == (0, 0)
    assert "=1+1, 007" in unknown.stderr
    assert len(table()) == 4


def test_remember_keeps_options_but_a_script_never_opens_the_page():
    run("--text", "--remember", "--screen", "--winnable", "--rate", "300")
    with Running("--text") as game:
        game.process.communicate(b"faster\n")
        assert ("can be won" in game.output, "345" in game.output, game.events("screen")) == (True, True, [])
