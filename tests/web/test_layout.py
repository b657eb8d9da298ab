"""Every state of the page, at sizes from the smallest to the largest."""

import random

import pytest

from voiceclock.dialogue.events import Key

from ..support.browser import expect
from ..support.program import until
from .browsing import CONTRAST, accessible, tap
from .scenes import SCENES, staged

TABLETS = [(600, 960), (960, 600), (768, 1024), (1024, 768)]
SIZES = [(320, 256), (320, 568), (480, 256), (640, 400), (768, 560), (911, 600), *TABLETS, (1920, 1080)]


def show(stage, name, size, **look):
    stage.resize(size)
    stage.show(SCENES[name](), **look)


def check(stage, name, size):
    page, offer = stage.page, stage.view["offer"]
    assert stage.faults() == [], (name, size)
    assert size not in TABLETS or stage.view["look"]["naming"] or page.locator("#clock").is_visible(), name
    page.locator("#open-more").click()
    for control in offer["controls"] + offer["extras"]:
        drawn = f'[data-command="{control["id"]}"]' + (", #line" if control["id"] == "box" else "")
        assert control["idle"] or page.locator(drawn).locator("visible=true").count(), (name, size, control)
        if control["named"] and size[1] >= 400:
            assert page.locator("main").locator(drawn).locator("visible=true").count(), (name, size, control)
    assert not page.evaluate("more.scrollWidth > more.clientWidth")
    stage.received.clear()
    page.keyboard.press("Space")
    until(lambda: Key(offer["default"][" "] if offer["default"] else " ", on_page=True) in stage.received)


def test_a_seeded_walk_through_states_and_sizes(browser):
    chance = random.Random(0)
    with staged(browser, reduced_motion="reduce") as stage:
        for name in SCENES:
            for size in (SIZES[0], chance.choice(SIZES[1:])):
                show(stage, name, size)
                check(stage, name, size)


@pytest.mark.slow
def test_a_longer_walk_in_every_theme_with_axe(browser):
    chance = random.Random(1)
    with staged(browser, reduced_motion="reduce") as stage:
        for name in SCENES:
            for size in (chance.choice(SIZES), (chance.randint(320, 1920), chance.randint(256, 1080))):
                theme = chance.choice(["system", "light", "dark", "yellow"])
                show(stage, name, size, theme=theme, four_colours=chance.random() < 0.3)
                accessible(stage.page)
                assert stage.page.evaluate(CONTRAST) >= 7
                check(stage, name, size)


@pytest.mark.parametrize("name", ["queen", "give up", "help"])
def test_the_cards_name_and_flip_show_in_the_smallest_window(browser, name):
    with staged(browser) as stage:
        show(stage, name, (341, 160))
        assert stage.faults() == []


def test_yes_does_not_come_under_the_finger_that_asked_for_a_new_game(browser):
    with staged(browser) as stage:
        show(stage, "queen", SIZES[0])
        tap(stage.page, "More")
        asked = stage.page.locator("#more").get_by_role("button", name="New game").bounding_box()
        show(stage, "give up", SIZES[0])
        assert stage.page.get_by_role("button", name="Yes").bounding_box()["y"] > asked["y"] + asked["height"]


def test_a_lessons_cards_are_white_on_a_dark_system_unless_dark_was_chosen(browser):
    with staged(browser, color_scheme="dark") as stage:
        card = stage.page.locator("#card .card")
        show(stage, "wrong", TABLETS[0])
        expect(card).to_have_css("background-color", "rgb(255, 255, 255)")
        show(stage, "wrong", TABLETS[0], theme="dark")
        expect(card).not_to_have_css("background-color", "rgb(255, 255, 255)")


def test_the_focus_ring_is_thick_and_of_its_own_colour_in_yellow_on_black(browser):
    with staged(browser) as stage:
        show(stage, "lost", (1280, 720), theme="yellow")
        stage.page.keyboard.press("Tab")
        stage.page.keyboard.press("Tab")
        expect(stage.page.locator(":focus")).to_have_css("outline", "rgb(127, 233, 255) solid 5px")
