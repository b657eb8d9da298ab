"""Opens the built site as a tablet or a phone would."""

import json
from contextlib import contextmanager
from pathlib import Path

from ..support.browser import expect
from ..support.program import until
from ..web.browsing import HELD_CLOCK, later

TABLET, PHONE = {"width": 820, "height": 1100}, {"width": 375, "height": 667}
SPEECH = Path(__file__).with_name("speech.js").read_text("utf-8")


class Visit:
    def __init__(self, tabs, url, held=True, **speech):
        self.page, self.log, self.errors = tabs.new_page(), [], []
        self.page.on("console", lambda line: line.type == "info" and self.log.append(json.loads(line.text)))
        self.page.on("pageerror", self.errors.append)
        self.page.add_init_script(f"(\n{SPEECH})({json.dumps(speech)}); {HELD_CLOCK * held}")
        self.page.goto(url)
        self.begin()

    def begin(self):
        self.page.locator("#door .main").tap(timeout=90_000)
        expect(self.page.locator("#game")).to_be_visible()

    def reload(self):
        self.page.reload()
        self.begin()

    def tap(self, selector):
        self.page.locator(selector).wait_for()
        later(self.page)
        self.page.locator(selector).tap()

    def give(self, command):
        self.tap(f'#game [data-command="{command}"]')

    def type(self, *lines):
        self.page.keyboard.type("\n" + "".join(f"{line}\n" for line in lines))
        self.page.keyboard.press("Escape")

    def events(self, kind):
        self.page.evaluate("0")  # lets Playwright hand over what has been logged
        return [each for each in self.log if each["event"] == kind]

    def wait_for(self, kind, count=1, seconds=30):
        return until(lambda: self.events(kind)[count - 1 :], seconds, lambda: (self.log, self.errors))[0]

    def spoken(self):
        return " ".join(text for _, text in self.page.evaluate("spoken"))

    def wait_until_said(self, words):
        until(lambda: words in self.spoken(), describe=self.spoken)


@contextmanager
def device(browser, size=TABLET, **context):
    with browser.new_context(viewport=size, has_touch=True, is_mobile=True, **context) as tabs:
        yield tabs
