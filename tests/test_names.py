"""A player is who they say, and keeps their number."""

import pytest

from .support.english import ENGLISH
from .support.family import Family


@pytest.fixture
def family(home):
    return Family(home)


def playing(family):
    return family.state.household.player.name


def numbers(family):
    return {each.name: each.number for each in family.state.household.everyone}


@pytest.mark.parametrize("stranger", ["Mary", "Dad", "Hannah"])
def test_a_name_that_is_only_alike_is_asked_about_and_can_be_added(family, stranger):
    family.add("Mark", "Dan", "Anna", "Cy")
    assert f"Nobody here is called {stranger}. Are you" in family.type("change player", stranger)
    assert playing(family) == "Cy"
    family.type("no", "yes")
    assert playing(family) == stranger


@pytest.mark.parametrize("lines", [["I'm done"], ["change player", "???"]])
def test_other_words_change_nobody(family, lines):
    family.add("Don", "Cy")
    family.type(*lines)
    assert playing(family) == "Cy"


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Zoë", ["I'm Zoe"]),
        ("Mary-Jo", ["i'm mary jo"]),
        ("Otto", ["change player", "Otto"]),
        ("Im Ji-ho", ["change player", "Im Ji-ho"]),
        ("Nono", ["change player", "nono"]),
    ],
)
def test_a_name_is_matched_without_case_accents_or_hyphens_and_beats_a_command(family, name, lines):
    family.add(name, "Cy")
    family.type(*lines)
    assert (playing(family), family.state.game.flips) == (name, 0)


def test_your_own_name_is_not_taken_and_another_is_asked_about(family):
    family.add("ada")
    family.type("change my name", "Ada", "yes")
    assert "taken" not in family.type("set up again", "Ada", "skip")
    assert "Shall I change the name on them to Bob?" in family.type("set up again", "Bob")
    assert playing(family) == "Ada"


def test_numbers_never_move_and_go_past_thirteen(family):
    family.add("Zoe", "Ada", *(f"Child {letter}" for letter in "abcdefghijklm"))
    before = numbers(family)
    family.type("player 3", "remove player", "yes")
    family.restart()
    assert (before.pop("Ada"), before["Zoe"], numbers(family)) == (3, 2, before)
    family.type("player 15")
    assert playing(family) == "Child l"


def test_a_new_player_is_asked_whether_they_are_a_child_and_the_welcome_resumes(family):
    assert "a child" in family.type("new player", "Ada", "yes")
    assert "a child" in family.restart()


def test_a_damaged_name_file_keeps_its_player(family, home):
    family.add("Ada")
    next(home.glob("profiles/ada*/player.json")).write_text('{"format": 1, "name": "Ada",}')
    assert "The player file was damaged" in family.restart()
    assert numbers(family) == {"": 1, "Ada": 2}


def test_a_player_in_another_window_is_not_removed(family, home):
    family.add("Ada")
    other = Family(home)
    other.type("I'm Ada")
    assert "playing in another window" in other.type("remove player", "yes")
    assert "Ada" in numbers(other)


def test_nobody_is_invented_when_the_last_player_goes(family, home):
    assert "There are no players now." in family.type("remove player", "yes")
    assert list(home.glob("profiles/*/*.json")) == []


def test_a_name_that_the_voice_cannot_read_is_left_out():
    assert ENGLISH.voices.readable("Hello, 小明.") == "Hello."
