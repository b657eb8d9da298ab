"""The built site, with stand-ins for what Android and iOS do."""

import pytest

from ..support.browser import expect
from ..support.program import until
from .visiting import Visit, android, device, ipad

pytestmark = pytest.mark.slow
SHELF = "(await import('./shelf.js'))"


@pytest.mark.parametrize(("kind", "told"), [(android, False), (ipad, True)])
def test_names_go_only_to_a_voice_that_is_known_to_be_local(browser, site, kind, told):
    with kind(browser) as tabs:
        visit = Visit(tabs, f"{site}?deal=7")
        for line, shown in (
            ("new player", "name"),
            ("Zebedee", "add a player called Zebedee?"),
            ("yes", "Hello, Zebedee."),
            ("skip", "Zebedee"),
            ("change player", "Who is playing?"),
            ("Zebedia", "Nobody here is called Zebedia. Are you Zebedee?"),
            ("yes", "Zebedee"),
            ("remove player", "remove Zebedee"),
            ("yes", "removed Zebedee"),
        ):
            before = visit.spoken()
            visit.type(line)
            expect(visit.page.locator("#game")).to_contain_text(shown)
            until(lambda: visit.spoken() != before and not visit.page.evaluate("speechSynthesis.speaking"))  # noqa: B023
        visit.wait_until_said("removed Zebedee" if told else "removed this player")
        assert ("Zebed" in visit.spoken(), visit.errors) == (told, [])
        assert (visit.spoken() + visit.page.locator("#game").text_content()).count("\ufdd1") == 0


@pytest.mark.parametrize(
    ("locale", "tags"),
    [
        ("en-US", ["de_DE", "en_AU", "en_US"]),
        ("es-ES", ["est-EE-f000", "spa-MX-f000", "spa-ES-f000"]),
        ("fr-CA", ["", "fry-NLD", "fra-FRA-default", "fra-CAN-default"]),
    ],
)
def test_androids_tags_give_the_right_language_and_region(browser, site, locale, tags):
    with android(browser, locale=locale) as tabs:
        visit = Visit(tabs, site, voices=[[tag, tag, True] for tag in tags])
        until(visit.spoken)
        assert {name for name, _ in visit.page.evaluate("spoken")} == {tags[-1]}


def test_words_that_cut_off_others_are_not_dropped(browser, site):
    with device(browser) as tabs:
        visit = Visit(tabs, f"{site}?deal=7")
        visit.page.evaluate("window.speakingTime = 60000")
        visit.tap("#flip")
        visit.wait_until_said("Eight of hearts")
        visit.give("status")
        visit.wait_until_said(visit.page.locator("#caption").text_content().split(".")[0])
        assert "Eight of hearts" not in visit.page.evaluate("spoken")[-1][1]


@pytest.mark.parametrize("home_screen", [False, True])
def test_an_ipad_sounds_through_its_ring_switch_and_after_a_call_and_stays_on(browser, site, home_screen):
    with ipad(browser, home_screen) as tabs:
        visit = Visit(tabs, f"{site}?deal=7")
        visit.tap("#flip")
        until(lambda: visit.page.evaluate("ios.sounded && ios.screenStaysOn()"))
        visit.page.evaluate(
            "async () => { await ios.contexts[0].suspend(); ios.called = true; ios.sounded = 0; }"
        )
        visit.tap("#flip")
        until(lambda: visit.page.evaluate("ios.sounded"))
        visit.hide()
        assert visit.page.evaluate("[ios.screenStaysOn(), ios.collected]") == [False, 0]
        visit.hide(False)
        until(lambda: visit.page.evaluate("ios.screenStaysOn()"))
        assert visit.errors == []


def test_the_home_screen_says_why_it_is_empty_and_files_come_and_go(browser, site):
    with ipad(browser, home_screen=True) as tabs:
        page = tabs.new_page()
        page.goto(site)
        expect(page.locator("#door")).to_contain_text("keeps its own players", timeout=90_000)
        save = f"async (cancels) => ((ios.cancels = cancels), {SHELF}.saveFile('a copy'))"
        assert [page.evaluate(save, cancels) for cancels in (True, False)] == [False, True]
        assert page.evaluate("ios.shared") == ["a copy"]
        for content in (b"ab", None):
            with page.expect_file_chooser() as chooser:
                page.evaluate(f"async () => {{ window.picked = {SHELF}.pickFile(); }}")
            if content:
                chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
            else:
                chooser.value.element.dispatch_event("cancel")
            assert page.evaluate("picked.then((bytes) => bytes && [...bytes])") == (content and list(content))


@pytest.mark.parametrize(
    ("kind", "advice"), [(android, "Add the game to the home"), (ipad, "starts empty there")]
)
def test_a_grown_up_is_asked_once_to_keep_the_stickers(browser, site, kind, advice):
    with kind(browser) as tabs:
        visit = Visit(tabs, f"{site}?log")
        visit.type("Ada")
        for command in ("yes", "number 4", "yes"):
            visit.give(command)
        assert "grown-up." not in visit.spoken()
        visit.finish_the_lesson()
        visit.wait_until_said(advice)
        assert visit.spoken().index("first sticker") < visit.spoken().index("A word for a grown-up")
        visit.reload()
        visit.tap("#flip")
        visit.page.wait_for_timeout(1500)
        assert visit.spoken() and "A word for a grown-up" not in visit.spoken()


def test_a_hidden_game_waits(browser, site):
    with device(browser) as tabs:
        visit = Visit(tabs, f"{site}?deal=7&log", held=False)
        visit.give("auto")
        visit.wait_for("flip")
        visit.hide()
        flips = len(visit.events("flip"))
        visit.page.wait_for_timeout(3000)
        assert len(visit.events("flip")) == flips
        visit.hide(False)
        visit.wait_for("flip", flips + 1)


@pytest.mark.parametrize(("system", "paper"), [("light", "rgb(248, 241, 225)"), ("dark", "rgb(10, 23, 28)")])
def test_the_page_has_its_colours_without_light_dark(browser, site, system, paper):
    def unknown(route):
        route.fulfill(body=route.fetch().text().replace("light-dark(", "unknown("), content_type="text/css")

    with device(browser, color_scheme=system, service_workers="block") as tabs:
        page = tabs.new_page()
        page.route("**/*.css", unknown)
        page.goto(site)
        expect(page.locator("body")).to_have_css("background-color", paper)
        for theme, chosen in (("light", "rgb(248, 241, 225)"), ("dark", "rgb(10, 23, 28)")):
            page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
            expect(page.locator("body")).to_have_css("background-color", chosen)
