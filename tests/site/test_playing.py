"""The built site, in Chromium with touch."""

import json
import shutil

import pytest

from tools.site.assemble import offline
from voiceclock.dialogue.commands import BY_NAME

from ..support.browser import expect
from ..support.program import run, until
from ..web.browsing import accessible
from .conftest import served
from .visiting import PHONE, Visit, device

pytestmark = pytest.mark.slow


def test_a_numbered_deal_is_the_desktops_through_a_reload_and_with_no_network(browser, site):
    desktop = run("--text", "--deal", "7", lines="auto").stdout.splitlines()[1:]
    with device(browser) as tabs:
        asked = []
        tabs.on("request", lambda request: asked.append((request.method, request.url)))
        visit = Visit(tabs, f"{site}?deal=7&log")
        for line in desktop[:5]:
            visit.tap("#flip")
            visit.wait_until_said(line)
        accessible(visit.page)
        visit.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
        tabs.set_offline(True)
        visit.page.goto(f"{site}?log")
        visit.begin()
        visit.wait_until_said("Five cards turned")
        for line in desktop[5:-1]:
            visit.tap("#flip")
            expect(visit.page.locator("#caption")).to_contain_text(line)
        assert (len(visit.events("flip")), len(visit.events("end")), visit.errors) == (
            len(desktop) - 1,
            1,
            [],
        )
        assert [each for each in asked if each[0] != "GET" or not each[1].startswith(site)] == []


def test_a_child_has_a_lesson_in_spanish_on_a_phone_with_a_reload_halfway(browser, site):
    with device(browser, PHONE, locale="es-MX") as tabs:
        visit = Visit(tabs, f"{site}?log")
        visit.type("Inés")
        for command in ("yes", "number 4", "yes"):
            visit.give(command)
        while not visit.events("end"):
            visit.tap("#flip")
            if visit.page.locator("#answers [aria-label]").count():
                if len(visit.events("answer")) == 3:
                    visit.reload()
                for fact in BY_NAME[visit.events("question")[-1]["expect"]].facts:
                    visit.give(fact.name)
        visit.wait_until_said("El primer animal de tu álbum es un león")
        assert {each["right"] for each in visit.events("answer")} == {True}
        assert ({name for name, _ in visit.page.evaluate("spoken")}, visit.errors) == ({"Cerca"}, [])


def test_voices_that_come_late_and_an_end_that_never_comes(browser, site):
    with device(browser) as tabs:
        visit = Visit(tabs, f"{site}?deal=7&log", held=False, late=900, ends=False)
        visit.wait_until_said("Clock Patience")
        visit.give("auto")
        visit.wait_for("flip", 2)
        assert {name for name, _ in visit.page.evaluate("spoken")} == {"Near"}


def test_a_remote_voice_is_refused_and_what_this_edition_lacks_is_not_offered(browser, site):
    with device(browser) as tabs:
        visit = Visit(tabs, f"{site}?deal=7", voices=[["Far away", "en-GB", False]])
        visit.tap("#flip")
        expect(visit.page.locator("#game .reply")).to_contain_text("no English voice of its own")
        visit.type("make an icon")
        expect(visit.page.locator("#caption")).to_contain_text("I can't do that")
        for selector in ("#open-more", "[data-opens=panel]"):
            visit.tap(selector)
        expect(visit.page.locator("#panel")).to_contain_text("Save a copy")
        assert (visit.spoken(), "icon" in visit.page.locator("#panel").text_content()) == ("", False)


def test_a_second_tab_takes_the_game_over_and_full_storage_is_told(browser, site):
    with device(browser) as tabs:
        first = Visit(tabs, f"{site}?deal=7")
        first.tap("#flip")
        second = Visit(tabs, f"{site}?log")
        expect(first.page.locator("#closed")).to_contain_text("another tab")
        first.page.keyboard.press("Space")
        second.tap("#flip")
        assert second.wait_for("flip")["n"] == 2
        second.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
        second.tap("#flip")
        second.wait_until_said("will not let me save")


def test_a_new_version_waits_until_no_game_is_under_way(browser, built, tmp_path):
    server, url = served(
        folder := shutil.copytree(built, tmp_path / "www", ignore=shutil.ignore_patterns("ear"))
    )
    with device(browser) as tabs:
        visit = Visit(tabs, f"{url}?deal=7&log")
        visit.tap("#flip")
        visit.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
        door = folder / "some/where/door.json"
        door.write_text(door.read_text("utf-8").replace('"Play"', '"Play anew"'), "utf-8")
        offline(door.parent)
        visit.page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => 0)")
        until(
            lambda: visit.page.evaluate("navigator.serviceWorker.ready.then((each) => Boolean(each.waiting))")
        )
        visit.page.goto(f"{url}?log")
        expect(visit.page.locator("#door .main")).to_have_text("Play", timeout=90_000)
        visit.begin()
        while not visit.events("end"):
            visit.tap("#flip")
        visit.page.reload()
        expect(visit.page.locator("#door .main")).to_have_text("Play anew", timeout=90_000)
    server.shutdown()


def test_the_loading_screen_and_the_page_follow_the_players_language(browser, built, site):
    door = json.loads((built / "some/where/door.json").read_bytes())
    with device(browser, service_workers="block") as tabs:
        visit = Visit(tabs, f"{site}?deal=7")
        page, held = visit.page, []
        visit.type("español")
        expect(page.locator("html")).to_have_attribute("lang", "es")
        page.route("**/game.zip", lambda route: held.append(route), times=1)
        page.reload()
        expect(page.get_by_role("status")).to_have_text(door["es"]["loading"])
        assert (page.locator("html").get_attribute("lang"), page.title()) == ("es", door["es"]["title"])
        until(lambda: page.evaluate("0") or held)[0].continue_()
        expect(page.locator("#door .main")).to_have_text(door["es"]["begin"], timeout=90_000)
        visit.begin()
        visit.type("français")
        expect(page.locator("html")).to_have_attribute("lang", "fr")
        second = Visit(tabs, site)
        expect(page.locator("#closed")).to_have_text(door["fr"]["elsewhere"])
        assert (second.page.title(), visit.errors, second.errors) == (door["fr"]["title"], [], [])
