"""The page in real Chromium."""

import shutil

import pytest

from voiceclock.game.rules import Game
from voiceclock.languages import FOLDER
from voiceclock.page.view import Stage

from ..support.browser import expect
from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN
from ..support.english import ENGLISH, card_name
from ..support.pseudo import english_in, pseudo_language
from ..support.room import Room
from .browsing import CONTRAST, accessible, expect_card, in_view, later, shown, tap, unfold

SMALL = [(320, 256), (320, 568)]


def test_a_whole_game_by_clicks_with_no_hidden_card_sent(browser, win):
    with shown(browser, "--text", "--deck", win) as (game, page):
        tap(page, page.get_by_role("button", name="five o'clock, 0 up, 4 down"))
        expect(page.locator("#caption")).to_contain_text("Five o'clock has no cards face up")
        order = Game(WIN, 52).history
        for turned, card in enumerate(order, 1):
            tap(page, page.get_by_role("button", name="Next: flip"))
            expect(page.locator("#names")).to_contain_text(card_name(card))
            assert not any(card_name(hidden) in "".join(page.frames_received) for hidden in order[turned:])
            if 2 <= card.rank <= 10:
                assert page.locator("#card .pip").count() == card.rank
        expect(page.locator("#card-name")).to_have_text("You won")
        assert len(game.events("command", name="flip", source="screen")) == 52
        tap(page, "Yes")
        expect(page.locator("#card-name")).to_have_text("Ready")


@pytest.mark.parametrize("size", SMALL)
@pytest.mark.slow
def test_in_a_small_window_flip_never_moves_and_every_outcome_is_in_view(browser, loss, size):
    with shown(browser, "--text", "--deck", loss, "--profile", "W" * 100, size=size) as (game, page):
        flip, places = page.locator("#flip"), []
        for card in Game(LOSS, 10).history:
            tap(page, flip)
            expect_card(page, card)
            for part in ("#flip", "#card", "#card-name"):
                in_view(page.locator(part))
            places.append(flip.bounding_box())
        assert places == places[:1] * 10
        tap(page, flip)
        for part in ("#caption", "#answers"):
            in_view(page.locator(part))
        accessible(page)
        tap(page, "More")
        accessible(page)
        unfold(page, "Hear a pile")
        tap(page, "seven o'clock")
        expect(page.locator("#caption")).to_contain_text("Seven o'clock has")
        in_view(page.locator("#caption"))
        game.type("quit")
        expect(page.get_by_role("alert")).to_contain_text("The game has ended. It is saved. To play again")
        in_view(page.get_by_role("alert"))
        assert page.locator("button:visible").count() == 0


def test_unsteady_hands(browser, loss):
    with shown(browser, "--text", "--deck", loss) as (game, page):
        later(page)
        page.get_by_role("button", name="Next: flip").dblclick()
        expect_card(page, LOSS[-1])
        later(page)
        page.locator("#flip").focus()
        for _ in range(20):
            page.keyboard.down("Enter")
            later(page)
        page.keyboard.up("Enter")
        game.type("flip\n" * 9)
        expect(page.locator("#card-name")).to_have_text("You lost")
        page.get_by_role("button", name="Yes").click()
        page.keyboard.press("Space")
        later(page)
        page.locator("#flip").click(force=True)
        tap(page, "Status")
        expect(page.locator("#caption")).to_have_text(
            "You lost, with 41 cards still face down. You turned 11 of 52."
        )
        assert [event["name"] for event in game.events("command", source="screen")] == [
            "flip",
            "flip",
            "status",
        ]


def test_by_keys_with_focus_never_lost(browser, loss):
    with shown(browser, "--text", "--deck", loss) as (game, page):
        tap(page, "More")
        unfold(page, "Colours")
        tap(page, "Yellow on black")
        page.keyboard.press("Space")
        expect_card(page, LOSS[-1])
        page.keyboard.press("g")
        expect(page.locator("#question")).to_contain_text("give up")
        page.keyboard.press("n")
        expect(page.locator("#keys")).to_be_focused()
        page.locator("#line").fill("half typ")
        page.keyboard.press("Escape")
        expect(page.locator("#line")).to_have_value("")
        page.keyboard.type("\nnew game\nno\nstatus\n")
        expect(page.locator("#line")).to_be_focused()
        page.keyboard.press("Space")
        game.wait_for("flip", 2)
        for button in ("More", "All piles"):
            tap(page, button)
        page.keyboard.press("Space")
        game.wait_for("flip", 3)
        page.locator("#bar").get_by_role("button", name="Repeat").focus()
        later(page)
        page.keyboard.press("Space")
        game.wait_for("command", name="repeat")
        assert [event["name"] for event in game.events("command")] == [
            "flip",
            "new game",
            "no",
            *["new game", "no", "status", "flip", "all piles", "flip", "repeat"],
        ]


def test_a_typed_flip_reaches_every_tab_and_a_name_stays_text(browser, loss):
    with shown(browser, "--text", "--deck", loss, "--profile", "<img src=x onerror=boom()>") as (game, page):
        game.type("flip")
        second = page.context.new_page()
        second.goto(page.url)
        page.reload()
        for tab in (page, second):
            expect(tab.locator("#card-name")).to_have_text("seven of hearts")
            expect(tab.locator("#hands .hand")).to_have_count(2)
        expect(page.locator("#profile")).to_have_text("<img src=x onerror=boom()>")
        tap(page, page.locator("#face [data-pile]").nth(2))
        expect(page.locator("#caption")).to_contain_text("Three o'clock has")


@pytest.mark.parametrize(
    ("name", "theme"), [("Light", "light"), ("Dark", "dark"), ("Yellow on black", "yellow")]
)
@pytest.mark.slow
def test_each_theme_and_view_is_accessible_and_remembered(browser, loss, name, theme):
    with shown(browser, "--text", "--deck", loss, reduced_motion="reduce") as (game, page):
        game.type("flip\n" * 7)
        expect_card(page, Game(LOSS, 7).history[-1])
        for choice in (name, "Four-colour suits", "One card"):
            tap(page, "More")
            unfold(page, "Colours")
            tap(page, choice)
            expect(page.get_by_role("button", name=choice, exact=True)).to_have_attribute(
                "aria-pressed", "true"
            )
            if choice == name:
                accessible(page)
            tap(page, "Back")
            accessible(page)
            assert page.evaluate(CONTRAST) >= 7
    with shown(browser, "--text", "--deal", "1") as (game, page):
        expect(page.locator("html[data-four-colours][data-shape=side]")).to_have_attribute(
            "data-theme", theme
        )


def test_more_and_the_panel_change_settings_and_players(browser):
    with shown(browser, "--text") as (_, page):
        tap(page, "More")
        unfold(page, "The voice")
        tap(page, "Faster")
        expect(page.locator("#more .reply")).to_have_text("My speed is 200.")
        unfold(page, "Easier games")
        tap(page, "Short game")
        expect(page.get_by_role("button", name="Short game", pressed=True)).to_be_visible()
        tap(page, "Grown-ups")
        tap(page, "New player")
        expect(page.locator("#question")).to_contain_text("name")
        page.keyboard.type("Ada\n")
        expect(page.locator("#question")).to_contain_text("a player called Ada?")
        tap(page, "Yes")
        expect(page.locator("#profile")).to_have_text("Ada")
        for button in ("More", "Grown-ups"):
            tap(page, button)
        expect(page.get_by_role("heading", name="Progress")).to_have_text(
            ["Progress: Ada", "Progress: first player"]
        )
        tap(page, "Change player")
        tap(page, "first player")
        expect(page.locator("#profile")).to_have_text("")


def test_the_page_reconnects_after_the_computer_has_slept(browser, loss):
    with shown(browser, "--text", "--deck", loss) as (game, page):
        page.add_init_script(
            "WebSocket = class extends WebSocket { constructor(at) { window.cut = super(at); } }"
        )
        page.reload()
        expect(page.locator("#card-name")).to_have_text("Ready")
        page.evaluate("cut.close()")
        game.type("flip")
        expect_card(page, LOSS[-1])


def test_a_reminder_does_not_replace_an_answer():
    talk, stage = Conversation(LOSS), Stage()
    answer = talk.type("kings")
    assert talk.silence()
    stage.follow(talk.replies)
    assert stage.view(talk.state, ENGLISH, True)["caption"] == answer


def test_forced_colours_leave_no_text_on_its_own_backplate(browser):
    """The browser puts the page's colour behind text, which hides text that is drawn in that colour."""
    with shown(browser, "--text", forced_colors="active") as (_, page):
        hidden = page.evaluate("""() => [...document.querySelectorAll("button, span, p")].filter((each) => {
          const style = getComputedStyle(each);
          const backplate = getComputedStyle(document.body).backgroundColor;
          return each.textContent && style.color === backplate && style.forcedColorAdjust !== "none";
        }).map((each) => each.textContent)""")
        assert hidden == []


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", 2), ("reduce", 0)])
def test_a_card_turns_and_travels_unless_motion_is_reduced(browser, loss, motion, travels):
    with shown(browser, "--text", "--deck", loss, reduced_motion=motion) as (game, page):
        page.evaluate("""() => {
          const animate = Element.prototype.animate;
          window.flights = 0;
          Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how); };
        }""")
        game.type("flip")
        expect_card(page, LOSS[-1])
        assert page.evaluate("flights") == travels


@pytest.mark.usefixtures("pulseaudio")
@pytest.mark.parametrize(("option", "live"), [("--no-screen-reader", 0), ("--screen-reader", 1)])
@pytest.mark.live
def test_the_page_announces_only_when_the_games_voice_does_not(browser, option, live):
    with Room() as room, shown(browser, "--no-mic", option, env=room.env) as (_, page):
        page.keyboard.press("Space")
        expect(page.locator("#caption")).not_to_contain_text("Clock Patience")
        assert page.locator("[aria-live] p").count() == live
        expect(page.locator("#listening")).to_have_text("Not listening")


def test_the_page_has_no_english_of_its_own(browser, at_start, tmp_path, loss):
    folder = pseudo_language(tmp_path / "languages" / "en").parent
    shutil.copy(FOLDER / "keys.toml", folder)
    at_start(f"import pathlib, voiceclock.languages as l; l.FOLDER = pathlib.Path({str(folder)!r})")
    everything = """[document.title, document.body.textContent].concat(
      [...document.querySelectorAll("*")].flatMap((each) => [each.ariaLabel, each.placeholder, each.title])
    ).join(" ")"""
    with shown(browser, "--text", "--deck", loss) as (game, page):
        seen = page.evaluate(everything)
        for line in (
            "flip",
            "new game",
            "no",
            "change player",
            "no",
            "auto",
            "set up again",
            "skip",
            "teach me",
            "flip",
            "flip",
        ):
            before = page.locator("main").text_content()
            game.type(line)
            expect(page.locator("main")).not_to_have_text(before)
            if line == "auto":
                game.wait_for("end")
            seen += page.evaluate(everything)
        for opens in ("more", "panel"):
            tap(page, page.locator(f"[data-opens={opens}]"))
        expect(page.locator("#sections h3")).to_have_count(7)
        game.type("quit")
        expect(page.locator("#closed")).to_be_visible()
        assert len(seen) > 5000
        assert english_in(seen + page.evaluate(everything)) == ["English"]  # which names itself
