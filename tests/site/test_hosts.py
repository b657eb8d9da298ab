"""The built site on hosts that are careless or failing, in an old browser, and through an update."""

import re
import shutil

import pytest

from tools.site import runtimes
from tools.site.assemble import offline

from ..support.browser import expect
from ..support.program import until
from .conftest import Quiet, served
from .talking import browser_with_microphone, listen, until_listening
from .visiting import Visit, device

pytestmark = pytest.mark.slow
WORKER = "navigator.serviceWorker.ready"


@pytest.fixture(scope="module")
def browser():
    with browser_with_microphone() as opened:
        yield opened


class Careless(Quiet):
    """It knows no newer type of file, and redirects index.html."""

    def guess_type(self, path):
        return "text/plain" if path.endswith((".mjs", ".wasm")) else super().guess_type(path)

    def do_GET(self):
        if self.path.endswith("/index.html"):
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix("index.html"))
            self.end_headers()
        else:
            super().do_GET()


def test_only_released_versions_are_built_on():
    assert [version for version, _ in runtimes.PINS.values() if not re.fullmatch(r"[\d.]+", version)] == []


def test_a_careless_host_serves_a_first_visit_and_the_next(browser, built):
    server, url = served(built, Careless)
    with device(browser) as tabs:
        visit = Visit(tabs, f"{url}index.html?deal=7")
        listen(visit)
        visit.page.evaluate(f"{WORKER}.then(() => 0)")
        Visit(tabs, f"{url}index.html").tap("#flip")
    server.shutdown()


@pytest.mark.parametrize(
    "lost",
    [
        "page.js",
        "door.json",
        "game.zip",
        "pyodide.asm.js",
        "pyodide.asm.wasm",
        "python_stdlib.zip",
        "pyodide-lock.json",
    ],
)
def test_a_file_that_fails_to_load_is_told_and_a_tap_tries_again(browser, site, lost):
    with device(browser, service_workers="block") as tabs:
        page = tabs.new_page()
        page.route(f"**/{lost}", lambda route: route.fulfill(status=404, body="Not here"))
        page.goto(site)
        expect(page.get_by_role("alert")).to_contain_text("could not start")
        page.unroute(f"**/{lost}")
        page.get_by_role("alert").tap()
        expect(page.locator("#door .main")).to_be_visible()


def test_a_file_that_is_slow_is_told_and_the_game_still_comes(browser, site):
    with device(browser, service_workers="block") as tabs:
        page, held = tabs.new_page(), []
        page.clock.install()
        page.route("**/game.zip", lambda route: held.append(route))
        page.goto(site)
        until(lambda: page.evaluate("0") or held)
        page.clock.fast_forward(60_000)
        expect(page.get_by_role("alert")).to_contain_text("slow to come")
        held[0].continue_()
        page.locator("#door .main").tap()


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", "CSS.supports = () => false"])
def test_an_old_browser_is_told_so_in_its_language(browser, site, lack):
    with device(browser, locale="fr-FR") as tabs:
        page = tabs.new_page()
        page.add_init_script(lack)
        page.goto(site)
        page.wait_for_load_state("networkidle")
        expect(page.get_by_role("alert")).to_contain_text("trop ancien")


def test_an_update_fetches_only_what_changed_and_still_listens_with_no_network(browser, built, tmp_path):
    asked = []

    class Counting(Quiet):
        def do_GET(self):
            asked.append(self.path.removeprefix("/some/where/"))
            super().do_GET()

    server, url = served(shutil.copytree(built, tmp_path / "www"), Counting)
    site = tmp_path / "www/some/where"
    with device(browser) as tabs:
        visit = Visit(tabs, url)
        until(lambda: visit.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        listen(visit)
        for name, old, new in (
            ("door.json", '"Play"', '"Play anew"'),
            ("ear/ort.wasm.min.js", "/*!", "/*! "),
        ):
            (site / name).write_text((site / name).read_text("utf-8").replace(old, new), "utf-8")
        offline(site)
        asked.clear()
        visit.page.evaluate(f"{WORKER}.then((each) => each.update()).then(() => 0)")
        until(lambda: visit.page.evaluate(f"{WORKER}.then((each) => Boolean(each.waiting))"))
        assert set(asked) == {"offline.js", "door.json", "ear/ort.wasm.min.js"}
        server.shutdown()
        server.server_close()
        visit.page.close()
        visit = Visit(tabs, url, begin=False)
        expect(visit.page.locator("#door .main")).to_have_text("Play anew", timeout=90_000)
        visit.begin()
        until_listening(visit)
