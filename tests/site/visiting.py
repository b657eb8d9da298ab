"""Opens the built site as a tablet or a phone would."""

import json
from contextlib import contextmanager
from pathlib import Path

from voiceclock.dialogue.commands import BY_NAME

from ..support.browser import expect
from ..support.program import until
from ..web.browsing import HELD_CLOCK, later

TABLET, PHONE = {"width": 820, "height": 1100}, {"width": 375, "height": 667}
SPEECH = Path(__file__).with_name("speech.js").read_text("utf-8")
IOS = Path(__file__).with_name("ios.js").read_text("utf-8")


class Visit:
    def __init__(self, tabs, url, held=True, begin=True, script="", **speech):
        self.page, self.log, self.errors = tabs.new_page(), [], []
        self.page.on("console", lambda line: line.type == "info" and self.log.append(json.loads(line.text)))
        self.page.on("pageerror", self.errors.append)
        self.page.add_init_script(f"(\n{SPEECH})({json.dumps(speech)}); {HELD_CLOCK * held}; {script}")
        self.page.goto(url)
        if begin:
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
        if not self.page.locator("#answers .main").count():  # Otherwise Enter would give that answer.
            self.page.keyboard.press("Enter")
        elif self.page.locator("#line").is_visible():
            self.tap("#line")
        else:
            self.tap("#open-more")
            self.tap("#more [data-command=box]")
        self.page.keyboard.type("".join(f"{line}\n" for line in lines))
        if self.page.locator("#line:focus").count():  # A name that is taken leaves the box by itself.
            self.page.keyboard.press("Escape")

    def hide(self, hidden=True):
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def finish_the_lesson(self):
        while not self.events("end"):
            self.tap("#flip")
            if self.page.locator("#answers [aria-label]").count():
                for fact in BY_NAME[self.events("question")[-1]["expect"]].facts:
                    self.give(fact.name)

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


@contextmanager
def android(browser, **context):
    """A tablet that asks for desktop sites, and so does not say that it is Android."""
    with device(browser, user_agent="Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0.0.0", **context) as tabs:
        tabs.add_init_script("Object.defineProperty(navigator, 'platform', { value: 'Linux armv81' })")
        yield tabs


@contextmanager
def ipad(browser, home_screen=False):
    with device(browser) as tabs:
        tabs.add_init_script(f"(\n{IOS})({json.dumps(home_screen)})")
        yield tabs
