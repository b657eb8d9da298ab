"""From a flip in the log to the first frame that shows it in Chromium."""

import statistics

from tests.support.browser import chromium
from tests.support.program import Running

WATCH = """() => {
  window.drawn = [];
  new MutationObserver(() => requestAnimationFrame(() => drawn.push(Date.now())))
    .observe(document.getElementById("card-name"), { childList: true });
}"""

if __name__ == "__main__":
    with Running("--text", "--screen", "--winnable") as game, chromium() as browser:
        page = browser.new_page()
        page.goto(game.wait_for("screen")["url"])
        page.get_by_text("Ready", exact=True).wait_for()
        page.evaluate(WATCH)
        delays = []
        for count in range(1, 51):
            game.type("flip")
            flipped = game.wait_for("flip", count)["t"]
            page.wait_for_timeout(300)
            delays.append(page.evaluate("drawn.splice(0)[0]") - flipped * 1000)
    print(f"median {statistics.median(delays):.0f} ms, slowest {max(delays):.0f} ms, of {len(delays)} flips")
