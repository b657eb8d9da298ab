"""The game waits while something on the page covers it."""

from ..support.browser import expect
from .browsing import shown, tap

QUICK = ("--text", "--verbosity", "brief")


def test_playing_on_from_elsewhere_closes_a_dialog(browser, win):
    with shown(browser, *QUICK, "--deck", win) as (game, page):
        tap(page, "More")
        page.wait_for_timeout(200)
        game.type("auto")
        game.wait_for("end")
        expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_lesson_waits_under_more_and_goes_on_afterwards(at_start, browser, win):
    at_start("import voiceclock.dialogue.topics.waiting as w; w.CHILD_NUDGE = w.CHILD_THINKS = 0.7")
    with shown(browser, "--text", "--learn", "--deck", win) as (game, page):
        tap(page, "More")
        page.wait_for_timeout(300)
        before = len(game.events("speech"))
        page.wait_for_timeout(2500)
        assert (len(game.events("speech")), page.locator("dialog[open]").count()) == (before, 1)
        page.keyboard.press("Escape")
        game.wait_for("flip", len(game.events("flip")) + 1)


def test_the_welcome_waits_for_a_name_while_the_box_is_open(at_start, browser):
    at_start("import voiceclock.dialogue.topics.welcome as w; w.PATIENCE = 2")
    with shown(browser, "--text") as (game, page):
        page.keyboard.press("Enter")
        page.keyboard.type("set up again\n")
        game.wait_for("command", name="set up again")
        page.wait_for_timeout(3500)
        page.keyboard.type("Ada\n")
        game.wait_for_words("Hello, Ada.")


def test_auto_typed_in_the_box_plays_on(browser, loss):
    with shown(browser, *QUICK, "--deck", loss) as (game, page):
        page.keyboard.press("Enter")
        page.keyboard.type("auto\n")
        game.wait_for("end")
