"""The page for a child who cannot read."""

import random
import re

import pytest

from voiceclock.desktop.disk import Disk
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.game.rules import Game
from voiceclock.lessons.challenge import CHALLENGES
from voiceclock.lessons.ladder import LADDER
from voiceclock.lessons.steps import TOP
from voiceclock.player.facts import CARD_FACTS
from voiceclock.player.records import Records
from voiceclock.storage.home import Home

from ..support.browser import expect
from ..support.decks import WIN
from ..support.english import ENGLISH
from ..support.player import say
from ..support.room import Room
from .browsing import accessible, in_view, later, shown, tap


def climbed(home):
    counts = {f"taught {fact.name}": 1 for fact in CARD_FACTS} | {"stickers": 3}
    Home(Disk(home), pytest.fail).profile.records.replace(Records(counts=counts, step=TOP))


def answer_buttons(expected):
    if not expected.startswith("card "):
        return [expected]
    return [fact.name for fact in BY_NAME[expected].facts]


def next_move(game, page, target):
    said = len(game.events("speech"))
    before = page.locator("main").text_content()
    tap(page, target)
    game.wait_for("speech", said + 2)
    expect(page.locator("main")).not_to_have_text(before)


@pytest.mark.parametrize(
    ("level", "size"), [("own", (1000, 700)), ("cards", (820, 1100)), ("hours", (320, 256))]
)
@pytest.mark.slow
def test_a_lesson_by_taps_alone(browser, home, win, level, size):
    climbed(home)
    with shown(browser, "--text", "--learn", level, "--deck", win, size=size, reduced_motion="reduce") as (
        game,
        page,
    ):
        assert page.get_by_role("button", name=re.compile("Auto|New game")).count() == 0
        expect(page.get_by_role("img", name="3 stickers")).to_be_attached()
        kinds = set()
        while not game.events("end"):
            next_move(game, page, page.locator("#flip"))
            if len(questions := game.events("question")) > len(game.events("answer")):
                for part in ("#question", "#answers"):
                    in_view(page.locator(part))
                if questions[-1]["kind"] not in kinds:
                    kinds.add(questions[-1]["kind"])
                    accessible(page)
                for name in answer_buttons(questions[-1]["expect"]):
                    next_move(game, page, page.locator(f'#answers [data-command="{name}"]'))
                expect(page.get_by_role("img", name="Right", exact=True)).to_be_visible()
        assert ({answer["right"] for answer in game.events("answer")}, len(kinds) >= 2) == ({True}, True)


@pytest.mark.parametrize(("size", "touch"), [((360, 740), True), ((820, 1180), True), ((1280, 720), False)])
def test_a_miss_a_hint_and_the_time_said_back_by_touch_or_by_keys_alone(browser, home, win, size, touch):
    climbed(home)
    with shown(browser, "--text", "--learn", "--deck", win, size=size, has_touch=touch) as (game, page):

        def use(target, key):
            target.wait_for()
            later(page)
            target.tap() if touch else page.keyboard.press(key)

        use(page.locator("#flip"), "Space")
        expected, buttons = game.wait_for("question")["expect"], page.locator("#answers button")
        expect(buttons).to_have_count(4)
        names = [each.get_attribute("data-command") for each in buttons.all()]
        right = names.index(expected)
        for part in ("#question", "#answers", "#card"):
            in_view(page.locator(part))
        use(buttons.nth((right + 1) % 4), str((right + 1) % 4 + 1))
        expect(page.locator("#caption")).to_contain_text("Good try.")
        hands = page.locator("#hands").inner_html()
        use(buttons.nth(right), str(right + 1))
        time = ENGLISH.words("name.command", intent=BY_NAME[expected])
        expect(page.locator("#caption")).to_contain_text(f"It is {time}.")
        expect(page.locator("#card-name")).to_have_text(time)
        assert page.locator("#hands").inner_html() == hands != ""


def test_every_kind_of_question_has_its_answer_among_its_pictures():
    for kind in (*LADDER, *CHALLENGES):
        questions = [kind.about(Game(WIN, flips), random.Random(flips)) for flips in range(1, 52)]
        assert {set(each.answer) <= set(each.choices) for each in questions if each} == {True}


def test_letters_at_a_question_go_into_the_box(browser, home, win):
    climbed(home)
    with shown(browser, "--text", "--learn", "cards", "--deck", win) as (game, page):
        while not game.events("question"):
            next_move(game, page, page.locator("#flip"))
        flips = len(game.events("flip"))
        page.keyboard.type("six of diamonds\n")
        game.wait_for("answer", right=False)
        expect(page.get_by_role("img", name="Try again")).to_be_visible()
        assert (len(game.events("flip")), game.events("command")[-1]["name"]) == (flips, "card 6D")


@pytest.mark.usefixtures("pulseaudio", "model")
@pytest.mark.live
def test_with_the_real_voice_a_tap_cuts_off_speech_and_a_spoken_answer_shows(browser, loss):
    with Room(echo=True) as room, shown(browser, "--deck", loss, env=room.env) as (game, page):
        game.wait_until_listening()
        game.type("rules")
        expect(page.locator("#caption")).to_contain_text("The cards lie")
        tap(page, page.locator("#flip"))
        game.wait_for("speech", state="cancelled")
        game.type("new game")
        expect(page.locator("#answers")).to_be_visible()
        game.wait_until_quiet()
        say(room, game, "No, thanks.", "no")
        expect(page.locator("#caption")).to_have_text("We will carry on. Say flip to turn a card.")
