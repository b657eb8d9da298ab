"""A saved copy, carried from one tablet to another."""

import json

import pytest

from ..support.browser import expect
from .visiting import Visit, device

pytestmark = pytest.mark.slow


def tablet_of(name, tabs, site, cards):
    visit = Visit(tabs, f"{site}?deal=7&log")
    visit.type("change my name", name, "yes", *["flip"] * cards)
    for selector in ("#open-more", "[data-opens=panel]"):
        visit.tap(selector)
    return visit


def bring_back(visit, content, words):
    with visit.page.expect_file_chooser() as chooser:
        visit.tap("#panel [data-command=restore]")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})
    expect(visit.page.locator("#panel-reply")).to_contain_text(words)


def test_a_copy_joins_a_tablet_that_has_its_own_first_child_and_a_bad_one_changes_nothing(browser, site):
    with device(browser) as tabs:
        visit = tablet_of("Ada", tabs, site, cards=1)
        with visit.page.expect_download() as download:
            visit.tap("#panel [data-command=save]")
        copy = download.value.path().read_bytes()
        expect(visit.page.locator("#panel-reply")).to_contain_text("a copy with the progress of Ada")
    assert (
        json.loads(copy)["voiceclock"]["profiles/default/game.json"]["activity"]["deal"]["game"]["flips"] == 1
    )
    with device(browser) as tabs:
        visit = tablet_of("Ben", tabs, site, cards=3)
        before = visit.page.evaluate("JSON.stringify(localStorage)")
        astray = json.dumps({"format": 1, "voiceclock": {"../x.json": {"format": 1}}}).encode()
        bring_back(visit, copy[:-9], "not a whole copy")
        bring_back(visit, bytes(3_000_000), "larger than")
        bring_back(visit, astray, "not a whole")
        bring_back(visit, copy.replace(b'"format": 1', b'"format": 9', 1), "newer version")
        assert visit.page.evaluate("JSON.stringify(localStorage)") == before
        bring_back(visit, b"\xef\xbb\xbf" + copy, "I have added Ada")
        bring_back(visit, copy, "nothing new for Ada")
        visit.page.goto(f"{site}?log")
        visit.begin()
        visit.give("player 1")
        visit.wait_until_said("Three cards turned")
        visit.type("I'm Ada")
        visit.wait_until_said("The last card was the eight of hearts")
        assert visit.errors == []
