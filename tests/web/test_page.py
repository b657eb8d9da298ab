"""The page in real Chromium."""

from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe

from voiceclock.game.rules import Game
from voiceclock.languages.en.names import card_name

from ..support.browser import chromium, expect
from ..support.decks import LOSS, WIN
from ..support.program import Running
from ..support.room import Room

RULES = ["wcag2a", "wcag2aa", "wcag2aaa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
CONTRAST = """() => {
  const probe = document.body.appendChild(document.createElement("i"));
  const light = (name) => {
    probe.style.color = `var(--${name})`;
    const parts = getComputedStyle(probe).color.match(/\\d+/g);
    const [r, g, b] = parts.map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const inks = ["ink", "accent", "red", "blue", "green"].map(light), papers = ["paper", "card"].map(light);
  return Math.min(...inks.flatMap((a) => papers.map((b) => Math.max(a / b, b / a))));
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@contextmanager
def shown(browser, *words, env=None, **context):
    with Running("--screen", *words, env=env) as game, browser.new_context(**context) as tabs:
        page, errors = tabs.new_page(), []
        page.frames_received = []
        page.on("pageerror", errors.append)
        page.on("websocket", lambda socket: socket.on("framereceived", page.frames_received.append))
        page.goto(game.wait_for("screen")["url"])
        expect(page.locator("#card-name")).not_to_have_text("Dealing")
        yield game, page
        assert errors == []


def expect_card(page, card):
    expect(page.locator("#card-name")).to_have_text(card_name(card))


def test_a_whole_game_by_clicks_with_no_hidden_card_sent(browser, win):
    with shown(browser, "--text", "--deck", win) as (game, page):
        page.get_by_role("button", name="five o'clock, 0 up, 4 down").click()
        expect(page.locator("#caption")).to_contain_text("Five o'clock has no cards face up")
        order = Game(WIN, 52).history
        for turned, card in enumerate(order, 1):
            page.get_by_role("button", name="Next: flip").click()
            expect_card(page, card)
            assert not any(card_name(hidden) in "".join(page.frames_received) for hidden in order[turned:])
            if 2 <= card.rank <= 10:
                assert page.locator("#card .pip").count() == card.rank
        expect(page.locator("#card-hour")).to_have_text("Game over. You won.")
        assert len(game.events("command", name="flip", source="screen")) == 52
        page.get_by_role("button", name="Yes").click()
        expect(page.locator("#card-name")).to_have_text("Ready to flip")


def test_a_whole_game_by_keys(browser, loss):
    with shown(browser, "--text", "--deck", loss) as (game, page):
        page.get_by_role("button", name="Status").click()
        for card in Game(LOSS, 11).history:
            page.keyboard.press("Space")
            expect_card(page, card)
        page.keyboard.press("s")
        expect(page.locator("#command")).to_have_text("Last command: status")
        page.keyboard.press("Enter")
        page.keyboard.type("all piles\n")
        expect(page.locator("#command")).to_have_text("Last command: all piles")
        assert game.events("end", won=False, turned=11)


def test_a_typed_flip_reaches_every_tab_and_the_end_is_shown(browser, loss):
    with shown(browser, "--text", "--deck", loss, "--profile", "<img src=x onerror=boom()>") as (game, page):
        game.type("flip")
        second = page.context.new_page()
        second.goto(page.url)
        page.reload()
        for tab in (page, second):
            expect(tab.locator("#card-name")).to_have_text("seven of hearts")
            expect(tab.locator("#hour-hand")).to_have_css("rotate", "210deg")
        expect(page.locator("#profile")).to_have_text("<img src=x onerror=boom()>")
        game.type("quit")
        expect(page.get_by_role("alert")).to_contain_text("The game has ended.")
        expect(page.get_by_role("button", name="Flip", exact=True)).to_be_disabled()


@pytest.mark.parametrize("theme", ["light", "dark", "yellow"])
def test_each_theme_is_accessible_and_remembered(browser, loss, theme):
    with shown(browser, "--text", "--deck", loss, reduced_motion="reduce") as (game, page):
        game.type("flip\n" * 7)
        page.get_by_label("Colours").select_option(theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        for four_colours in ("false", "true"):
            expect(page.locator("#four-colours")).to_have_attribute("aria-pressed", four_colours)
            found = Axe().run(page, options={"runOnly": RULES})
            assert found.violations_count == 0, found.generate_report()
            assert page.evaluate(CONTRAST) >= 7
            if four_colours == "false":
                page.locator("#four-colours").click()
    with shown(browser, "--text", "--deal", "1") as (game, page):
        expect(page.locator("html[data-four-colours]")).to_have_attribute("data-theme", theme)


def test_forced_colours_leave_no_text_on_its_own_backplate(browser):
    """The browser puts the page's colour behind text, which hides text that is drawn in that colour."""
    with shown(browser, "--text", forced_colors="active") as (_, page):
        hidden = page.evaluate("""() => [...document.querySelectorAll("button, span, p")].filter((each) => {
          const style = getComputedStyle(each);
          const backplate = getComputedStyle(document.body).backgroundColor;
          return style.color === backplate && style.forcedColorAdjust !== "none";
        }).map((each) => each.textContent)""")
        assert hidden == []


@pytest.mark.parametrize("size", [(320, 256), (320, 640), (768, 1024), (1280, 720)])
def test_it_fits_and_every_target_is_large(browser, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    with shown(browser, "--text", "--profile", "W" * 100, viewport=viewport) as (game, page):
        game.type("auto")
        expect(page.get_by_role("button", name="Yes")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
        boxes = [target.bounding_box() for target in page.locator("button, select, input").all()]
        assert len(boxes) > 20
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", 1), ("reduce", 0)])
def test_a_card_travels_unless_motion_is_reduced(browser, loss, motion, travels):
    with shown(browser, "--text", "--deck", loss, reduced_motion=motion) as (game, page):
        page.evaluate("""() => {
          const animate = Element.prototype.animate;
          window.flights = 0;
          Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how); };
        }""")
        game.type("flip")
        expect_card(page, LOSS[-1])
        assert page.evaluate("flights") == travels


def test_a_child_taps_an_hour_that_the_page_has_not_shown(browser, win):
    with shown(browser, "--text", "--learn", "--deck", win) as (game, page):
        for card in Game(WIN, 52).history:
            page.keyboard.press("Space")
            expect_card(page, card)
            if game.events("question"):
                break
        assert page.locator(".pile.next, .numeral.now").count() == 0
        expect(page.locator("#hour-hand")).to_be_hidden()
        pile = page.locator(".pile").nth(card.rank - 1)
        assert pile.locator(f"[data-suit={card.suit}]").count() == 0
        pile.click()
        game.wait_for("answer", right=True)


@pytest.mark.usefixtures("pulseaudio")
@pytest.mark.parametrize(("option", "live"), [("--no-screen-reader", "off"), ("--screen-reader", "polite")])
def test_the_page_announces_only_when_the_games_voice_does_not(browser, option, live):
    with Room() as room, shown(browser, "--no-mic", option, env=room.env) as (_, page):
        page.keyboard.press("Space")
        expect(page.locator("#caption")).not_to_contain_text("Clock Patience")
        expect(page.locator("#caption")).to_have_attribute("aria-live", live)
        expect(page.locator("#listening")).to_have_text("Not listening")
