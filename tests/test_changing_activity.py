"""Where one activity meets another, a restart, or something that covers the game."""

import json
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

import voiceclock
from voiceclock.activities import KINDS
from voiceclock.dialogue import events
from voiceclock.dialogue.buttons import buttons
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.edition import IN_A_BROWSER, ON_THE_DESKTOP
from voiceclock.dialogue.events import Command, Cover, Covered, Means
from voiceclock.dialogue.intents import REPEAT, GiveName
from voiceclock.dialogue.lines import joined
from voiceclock.dialogue.replies import Wait
from voiceclock.page.view import view

from .support.activities import agree, ask_for, being_played
from .support.conversation import Conversation
from .support.decks import LOSS, WIN
from .support.english import ENGLISH
from .support.family import Family, good_move
from .support.questions import always_asking


def play(family, moves):
    for _ in range(moves):
        family.send(Command(good_move(family.state), Means.TYPED))


def tap(talk, name):
    return talk.send(Command(BY_NAME[name], Means.TAP, on_page=True))


@pytest.mark.parametrize("can", [ON_THE_DESKTOP, IN_A_BROWSER], ids=["desktop", "browser"])
@pytest.mark.parametrize(("first", "second"), list(product(KINDS, repeat=2)))
def test_every_activity_leads_to_every_other_from_any_stage(tmp_path, can, first, second):
    for stage in ("dealt", "under way", "finished"):
        family = Family(tmp_path / stage, can=can)
        ask_for(family, first)
        assert being_played(family) == first
        family.type(*["skip"] * ("real" in first and stage != "dealt"))
        if stage == "under way":
            play(family, 3)
            before = family.state.game
            assert (being_played(family), family.state.game) == (first, before)
        elif stage == "finished":
            family.finish()
        ask_for(family, second)
        assert being_played(family) == second, stage
        assert len(family.state.records.latest_games) == (stage == "finished")
        family.storage.close()


@pytest.mark.parametrize("game", ["points", "real cards"])
def test_the_challenge_follows_a_finished_game_of_another_kind(home, game):
    family = Family(home)
    ask_for(family, game)
    family.finish()
    assert family.type("challenge me").endswith("Type flip to turn a card.")
    assert being_played(family) == "challenge"


def test_teach_me_in_a_game_for_points_asks_first_and_a_no_changes_nothing(home):
    family = Family(home)
    family.type("beat the clock", "flip")
    before = family.state.activity
    assert "give up this game" in family.type("teach me")
    family.type("no")
    assert (family.state.activity, family.state.settings.learn) == (before, None)
    assert "Let's learn" in agree(family, "teach me")
    assert being_played(family) == "lesson"


def test_a_second_chance_is_the_same_lesson_and_gives_no_second_sticker(home):
    talk = Conversation(LOSS, learn="own")
    for _ in range(2):
        while not talk.state.activity.deal.finished:
            said = talk.send(Command(good_move(talk.state), Means.TYPED))
        counts = talk.state.records.counts
        assert (counts["stickers"], counts["lessons"]) == (1, 1)
        assert ("sticker" in said) == (len(talk.logged("end")) == 1)
        talk.type("second chance")
    assert len(talk.logged("end")) == 2


@pytest.mark.parametrize("lines", [("teach me", "flip"), ("real cards",), ("real cards", "skip")])
def test_a_player_who_comes_back_to_a_question_is_not_told_to_flip_a_card(lines):
    with always_asking("colour"):
        talk = Conversation(LOSS)
        talk.type(*lines)
    again = Conversation(activity=talk.state.activity, microphone=False, started={"page": True})
    assert again.opening.splitlines()[0] == "Clock Patience."
    assert again.state.prompts == talk.state.prompts
    assert BY_NAME["flip"] not in buttons(again.state, ENGLISH, joined(*again.said_last).names).named


def test_a_card_that_was_half_named_is_still_half_named_after_a_restart():
    talk = Conversation()
    talk.type("real cards", "skip", "seven")
    assert Conversation(activity=talk.state.activity).opening.endswith("A seven. Of which suit?")


def test_the_welcome_never_passes_over_the_question_that_lies_under_it():
    with always_asking("colour"):
        talk = Conversation(LOSS, learn="own")
        asked = talk.type("flip")
    assert asked.endswith(talk.type("set up again", "flip").rpartition(". ")[2])
    assert talk.state.question
    assert not talk.state.records.facts


def test_a_browser_cannot_be_led_to_leave(home):
    family = Family(home, can=IN_A_BROWSER)
    assert family.type("I'm tired") == "I have stopped."
    family.send(events.Unsure(BY_NAME["quit"]))
    assert not family.state.prompts
    family.type("yes", "flip")
    assert family.state.game.flips == 2


def test_nothing_on_the_page_or_behind_it_gives_a_challenges_answer_away():
    talk = Conversation(WIN)
    talk.type(*["flip"] * 8, "challenge me")
    with always_asking("cards left"):
        while not talk.state.question:
            tap(talk, "flip")
    piles = view(talk.state, ENGLISH)["table"]["piles"]
    assert {(len(pile["up"]), pile["down"], any(map(str.isdigit, pile["label"]))) for pile in piles} == {
        (0, 0, False)
    }
    assert talk.type("back").startswith("That can wait")
    for pile in range(1, 14):
        talk.send(events.Tapped(pile))
    assert (bool(talk.state.question), talk.logged("answer")) == (True, [])


@pytest.mark.parametrize("lines", [["new player"], ["rename player"], ["change player"]])
def test_a_lesson_waits_under_a_grown_ups_question(lines):
    talk = Conversation(WIN, learn="own")
    talk.type(*lines)
    asked = talk.state.prompt
    for _ in range(6):
        talk.silence()
    assert (talk.state.prompt, talk.state.game.flips) == (asked, 0)


@pytest.mark.parametrize("cover", Cover)
def test_auto_play_waits_under_a_cover_and_then_goes_on(cover):
    talk = Conversation(LOSS)
    talk.type("auto", finish=False)
    talk.send(Covered(cover), finish=False)
    talk.finish_speaking()
    talk.silence()
    assert (talk.state.game.flips, talk.of_kind(Wait)[1:]) == (1, [])
    talk.send(Covered(None))
    assert talk.state.activity.deal.finished


def test_talk_at_the_grown_ups_panel_is_not_the_childs_answer_and_playing_on_closes_it():
    with always_asking("colour"):
        talk = Conversation(LOSS, learn="own")
        talk.type("flip")
    talk.send(Covered(Cover.PANEL))
    assert talk.say("colour black") + talk.mumble() + talk.mumble() == ""
    assert talk.state.question
    assert not talk.state.records.facts
    talk.say("flip")
    assert view(talk.state, ENGLISH)["cover"] is None


def test_a_tap_on_the_table_does_not_end_the_welcome():
    talk = Conversation(started={"welcome": True})
    asked = talk.state.prompt
    assert buttons(talk.state, ENGLISH).card == REPEAT
    for pile in range(1, 14):
        talk.send(events.Tapped(pile))
    assert (talk.state.prompt, talk.state.game.flips) == (asked, 0)


def test_nobodys_table_is_shown_until_a_player_is_chosen(home):
    family = Family(home)
    family.type("teach me")
    family.finish()
    family.type("new game", "flip")
    family.add("Ben", "Cy")
    for ask in (lambda: family.type("remove player", "yes"), lambda: family.restart(ask_who=True)):
        assert "Who is playing?" in ask()
        family.send(events.Tapped(13))
        shown = view(family.state, ENGLISH)
        assert (shown["stickers"], shown["card"]["picture"], shown["card"]["score"]) == (0, "back", "")
        assert not any(pile["up"] for pile in shown["table"]["piles"])
    family.type("player 1")
    assert view(family.state, ENGLISH)["stickers"] == 1


def test_a_name_can_be_given_its_accent_in_the_welcome(home):
    family = Family(home)
    family.add("Zoe")
    family.type("set up again")
    assert family.send(Command(GiveName("Zoë"), Means.VOICE)).startswith("Hello, Zoe.")
    family.type("skip", "set up again")
    assert "change the name on them to Zoë" in family.type("Zoë")
    assert "Hello, Zoë." in family.type("yes")


SIXTH = """
from dataclasses import dataclass, replace

from ..dialogue.intents import Action
from ..dialogue.rows import plain
from .changing import Plan, begin
from .playing import Playing


@dataclass(frozen=True)
class CountingHearts(Playing):
    hearts: int = 0

    name, asked_for = "hearts", True

    def tell_card(self, turn):
        turn.activity = now = replace(self, hearts=self.hearts + (self.game.history[-1].suit == "H"))
        turn.announce(f"{now.hearts} red so far.")

    def scene(self, turn):
        return super().scene(turn)._replace(score=f"{self.hearts} hearts")

    def added_to(self, records):
        return records.with_most("hearts", self.hearts)


KIND = CountingHearts
ROWS = (plain("count hearts", lambda turn: begin(turn, Plan(KIND), Action("count hearts"))),)
"""
SHOW = """
from voiceclock.dialogue.state import State
from voiceclock.storage.profile import GAME
from voiceclock.page.view import view
from voiceclock.languages import FOLDER
from voiceclock.languages.language import Language
import json, sys
saved = GAME.decode(json.load(open(sys.argv[1]))).game
print(view(State(activity=saved.activity, seated=True), Language(FOLDER / "en"))["card"]["score"])
"""


def test_a_sixth_activity_needs_only_its_own_file_and_a_place_in_the_list(home, tmp_path, loss):
    package = shutil.copytree(Path(voiceclock.__file__).parent, tmp_path / "code" / "voiceclock")
    (package / "activities" / "hearts.py").write_text(SIXTH)
    listing = package / "activities" / "__init__.py"
    listing.write_text(
        listing.read_text().replace("_ACTIVITIES = (", "from . import hearts\n_ACTIVITIES = (hearts, ")
    )

    def python(*words, lines=""):
        command = [sys.executable, *words]
        return subprocess.check_output(command, input=lines, text=True, cwd=package.parent, encoding="utf-8")

    said = python("-m", "voiceclock", "--text", "--deck", loss, lines="count hearts\n" + "flip\n" * 5)
    assert "2 red so far. Queen of hearts" in said
    assert python("-c", SHOW, home / "profiles/default/game.json").strip() == "2 hearts"
    said = python("-m", "voiceclock", "--text", lines="auto\n")
    assert ("Welcome back" in said, "3 red so far. King of hearts" in said) == (True, True)
    assert json.loads((home / "profiles/default/records.json").read_text())["counts"]["hearts"] == 3
