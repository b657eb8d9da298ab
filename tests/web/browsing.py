"""Opens the page in real Chromium."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

from ..support.browser import expect
from ..support.english import card_name
from ..support.program import Running

RULES = ["wcag2a", "wcag2aa", "wcag2aaa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The page's time moves only when a test says so, or a busy machine would turn a double tap into two taps.
HELD_CLOCK = "window.now = 0; performance.now = () => window.now"
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("body *:not(svg, svg *)")]
  .filter((each) => each.checkVisibility() && each.id !== "mark" && each.textContent.trim())
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
CONTRAST = """() => {
  const probe = document.body.appendChild(document.createElement("i"));
  const light = (name) => {
    probe.style.color = `var(--${name})`;
    const parts = getComputedStyle(probe).color.match(/\\d+/g);
    const [r, g, b] = parts.map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const worst = (inks, papers) => Math.min(
    ...inks.map(light).flatMap((a) => papers.map(light).map((b) => Math.max(a / b, b / a))));
  const page = worst(["ink", "accent", "focus"], ["paper", "raised"]);
  return Math.min(page, worst(["black", "red", "blue", "green"], ["card"]));
}"""


@contextmanager
def shown(browser, *words, env=None, size=(1280, 720), **context):
    context["viewport"] = dict(zip(("width", "height"), size, strict=True))
    with Running("--screen", *words, env=env) as game, browser.new_context(**context) as tabs:
        page, errors = tabs.new_page(), []
        page.frames_received = []
        page.on("pageerror", errors.append)
        page.on("websocket", lambda socket: socket.on("framereceived", page.frames_received.append))
        page.add_init_script(HELD_CLOCK)
        page.goto(game.wait_for("screen")["url"])
        expect(page.locator("#listening")).not_to_be_empty()
        yield game, page
        assert errors == []


def expect_card(page, card):
    expect(page.locator("#card-name")).to_have_text(card_name(card))


def later(page):
    page.evaluate("window.now += 4000")


def tap(page, target):
    """A deliberate one."""
    if isinstance(target, str):
        within = page.locator("dialog[open]" if page.locator("dialog[open]").count() else "main")
        target = within.get_by_role("button", name=target, exact=True)
    target.wait_for()  # before the time passes, since what has just appeared takes no tap
    later(page)
    target.click()


def unfold(page, heading):
    """A section of More."""
    page.locator("summary", has_text=heading).click()


def in_view(target):
    expect(target).to_be_in_viewport(ratio=0.99)


def accessible(page):
    found = Axe().run(page, options={"runOnly": RULES})
    assert found.violations_count == 0, found.generate_report()
    assert page.evaluate(SMALLEST_TEXT) >= 16
    sizes = "all => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight))"
    assert min(page.locator("button:visible:not([inert] *)").evaluate_all(sizes)) >= 44
