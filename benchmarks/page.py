"""From a flip in the log, and from a tap on the card, to the first frame that shows it in Chromium."""

import statistics

from tests.support.browser import chromium
from tests.support.program import Running

WATCH = """() => {
  window.drawn = [];
  addEventListener("click", () => (window.tapped = Date.now()), true);
  new MutationObserver(() => requestAnimationFrame(() => drawn.push(Date.now())))
    .observe(document.getElementById("card-name"), { childList: true });
}"""

if __name__ == "__main__":
    with Running("--text", "--screen", "--winnable") as game, chromium() as browser:
        page = browser.new_page()
        page.goto(game.wait_for("screen")["url"])
        page.get_by_text("Ready", exact=True).wait_for()
        page.evaluate(WATCH)
        delays = {"the log": [], "a tap": []}
        for count in range(1, 51):
            page.mouse.click(100, 200)
            flipped = game.wait_for("flip", count)["t"]
            page.wait_for_timeout(700)  # Two taps that are closer than this may count as one.
            drawn, tapped = page.evaluate("[drawn.splice(0)[0], tapped]")
            delays["the log"].append(drawn - flipped * 1000)
            delays["a tap"].append(drawn - tapped)
    for start, each in delays.items():
        median = statistics.median(each)
        print(f"From {start}: median {median:.0f} ms, slowest {max(each):.0f} ms, of {len(each)}")
