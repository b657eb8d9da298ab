"""The site's size, start, delays and memory in Chromium, and "stop" over its own voice.

usage: python -m benchmarks.site RECORDINGS [PART...], where a part is one of those in `PARTS`
"""

import gzip
import json
import random
import statistics
import sys
import time
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import numpy as np

from tests.site.talking import Talk, WithAVoice, browser_with_microphone, in_espeak, listen
from tests.site.visiting import Visit, device
from tests.support.english import ENGLISH
from tests.support.speech import spoken
from tools.site.hear import built
from tools.site.serving import serve
from tools.training.clips import listed
from voiceclock.browser.microphone import models_for

FLIPS, ANSWERS, STOPS = 7, 9, 20
TAP = """async () => {
  const began = performance.now();
  flip.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}"""
# Chromium slows only the page's own thread. This makes the worker spin for as long again as it has worked,
# `slowed - 1` times over, whenever it has run a model or has something to say.
SLOWABLE = """
{
  let since;
  const [post, run, taken] = [postMessage, worker.run, take];
  const pay = () => {
    const until = performance.now() + (performance.now() - since) * ((self.slowed ?? 1) - 1);
    while (performance.now() < until);
    since = performance.now();
  };
  take = (message) => ((since = performance.now()), taken(message));
  worker.run = (...what) => run(...what).finally(pay);
  self.postMessage = (message) => (pay(), post(message));
}"""
LEARN_HOURS = """() => {
  const key = Object.keys(localStorage).find((each) => each.endsWith("/settings.json"));
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), learn: "hours" });
}"""
DRAWN = """() => {
  window.drawn = [];
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => drawn.push(Date.now() / 1000))))
    .observe(document.getElementById("card-name"), { childList: true, characterData: true, subtree: true });
}"""


class Slowable(WithAVoice):
    def do_GET(self):
        if self.path != "/ear-worker.js":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        return self.wfile.write(Path(self.directory, "ear-worker.js").read_bytes() + SLOWABLE.encode())


def trimmed(sound):
    """At an ordinary level, and ending with its last 10 ms that are within 25 dB of its loudest."""
    power = np.square(sound[: len(sound) // 160 * 160]).reshape(-1, 160).mean(axis=1)
    loud = np.flatnonzero(power > power.max() / 10**2.5)
    return 0.4 * sound[max(0, loud[0] - 10) * 160 : (loud[-1] + 1) * 160] / np.abs(sound).max()


def median(seconds):
    return f"median {1000 * statistics.median(seconds):.0f} ms" if seconds else "never"


@contextmanager
def listening(browser, url):
    with device(browser, service_workers="block") as tabs:
        talk = Talk(tabs, f"{url}?deal=7&log")
        listen(talk)
        yield talk


def slow(talk, times):
    talk.page.context.new_cdp_session(talk.page).send("Emulation.setCPUThrottlingRate", {"rate": times})
    talk.page.workers[-1].evaluate(f"self.slowed = {times}")


def memory(browser):
    """In megabytes: the most that the tab's process has held, what it holds now, and how much is its own."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    held = []
    for process in (each for each in processes if each["type"] == "renderer"):
        lines = Path(f"/proc/{process['id']}/status").read_text().splitlines()
        held.append(
            [
                int(each.split()[1]) * 1024e-6
                for each in lines
                if each.startswith(("VmHWM", "VmRSS", "RssAnon"))
            ]
        )
    return "at most {:.0f} MB; now {:.0f} MB, or {:.0f} MB without Chromium's shared files".format(*max(held))


def sizes(site):
    files = [each for each in site.rglob("*") if each.is_file() and "ear" not in each.relative_to(site).parts]
    first = sum(len(gzip.compress(each.read_bytes(), 6)) for each in files)
    print(f"download, compressed: {first / 1e6:.1f} MB")
    shared = sum(each.stat().st_size for each in (site / "ear").iterdir() if each.is_file())
    models = json.loads((site / "ear/sizes.json").read_bytes())
    for code, own_words in (("en", False), ("es", False), ("es", True)):
        size = shared + sum(models[name]["packed"] for name in models_for(ENGLISH.called(code), own_words))
        print(f"more to listen in {code}{', with own words' * own_words}: {size / 1e6:.1f} MB")


def starts_and_taps(browser, url, clips):
    with device(browser) as tabs:
        page = Visit(tabs, f"{url}?deal=7", held=False).page
        taps = [page.wait_for_timeout(700) or page.evaluate(TAP) for _ in range(15)]
        print(f"a tap to the card: median {statistics.median(taps):.0f} ms, slowest {max(taps):.0f} ms")
        for slowed in (1, 4):
            tabs.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            began = time.monotonic()
            page.goto(url)
            page.wait_for_function("document.querySelector('#door .main')", timeout=60_000)
            print(f"a return visit, slowed {slowed} times: {time.monotonic() - began:.1f} s")


def reply_to(talk, sound):
    """When the sound ended, and what was logged up to the reply, if one came."""
    talk.until_quiet()
    before, ended = len(talk.log), talk.utter(sound)
    while time.time() < ended + 4 and not any(each["event"] == "speech" for each in talk.log[before:]):
        talk.page.wait_for_timeout(50)
    return ended, talk.log[before:]


def flips(talk):
    delays = []
    for _ in range(FLIPS):
        ended, _ = reply_to(talk, trimmed(spoken("Flip.")))
        talk.page.wait_for_timeout(1200)  # A slowed page draws long after the game has answered.
        delays += [each - ended for each in talk.page.evaluate("drawn.splice(0)") if each > ended][:1]
    return f"{median(delays)}, {len(delays)} of {FLIPS} heard"


def answers(talk, children):
    """A child gives the right answer, whenever the lesson asks for an hour that one has recorded."""
    delays, chance = [], random.Random(0)
    for _ in range(ANSWERS):
        while not (able := [each for each in children if each.expect == hour_asked_for(talk)]):
            talk.type("new game" if talk.page.evaluate("!action.textContent") else "flip")
            talk.page.wait_for_timeout(100)
        ended, logged = reply_to(talk, trimmed(chance.choice(able).sound()))
        if any(each["event"] == "command" for each in logged):
            delays.append(next(each["t"] for each in logged if each["event"] == "speech") - ended)
    return f"{median(delays)}, {len(delays)} of {ANSWERS} taken as an answer"


def hour_asked_for(talk):
    last = next(
        (each for each in reversed(talk.log) if each["event"] in ("question", "answer", "flip", "end")), {}
    )
    return last["expect"] if last.get("context") == "hour" else None


def play(browser, url, clips):
    with listening(browser, url) as talk:
        talk.page.evaluate(DRAWN)
        for slowed in (1, 4):
            slow(talk, slowed)
            print(f'the end of "flip" to the card, slowed {slowed} times: {flips(talk)}')


def lesson(browser, url, clips):
    children = [each for each in clips if each.group == "child-hours"]
    with device(browser, service_workers="block") as tabs:
        talk = Talk(tabs, f"{url}?deal=7&log")
        talk.type("faster")  # A settings file is then there to be changed.
        talk.page.evaluate(LEARN_HOURS)
        talk.page.close()
        talk = Talk(tabs, f"{url}?log")
        listen(talk)
        talk.type("teach me")
        for slowed in (1, 4):
            slow(talk, slowed)
            print(f"a child's answer to the reply, slowed {slowed} times: {answers(talk, children)}")
        print(f"the tab's memory in English: {memory(browser)}")


def french(browser, url, clips):
    with device(browser, locale="fr-FR", service_workers="block") as tabs:
        talk = Talk(tabs, f"{url}?deal=7&log", voices=[["Ici", "fr-FR", True]])
        listen(talk)
        for words in ("carte suivante", "où en suis-je", "le chat est sur la table"):
            reply_to(talk, in_espeak(words, "fr"))
        print(f"the tab's memory in French: {memory(browser)}")


def stops(browser, url, clips):
    people = {each.speaker: each for each in clips if each.group == "commands" and each.expect == "stop"}
    chance, obeyed = random.Random(0), 0
    with listening(browser, url) as talk:
        talk.page.evaluate("room.echo(-25)")
        talk.type("repeat")  # The game judges its echo from the first thing that it says.
        talk.until_quiet()
        for _, clip in zip(range(STOPS), cycle(people.values())):
            if len(talk.events("flip")) > 40:
                talk.type("deal 7", "yes")
                talk.log.clear()
            before = len(talk.commands())
            talk.type("auto")
            talk.page.wait_for_timeout(chance.uniform(0, 2800))  # This is about one card and its pause.
            ended = talk.utter(trimmed(clip.sound()))
            while time.time() < ended + 2.5 and "stop" not in talk.commands()[before:]:
                talk.page.wait_for_timeout(50)
            obeyed += talk.commands()[before:] == ["stop"]
            talk.page.wait_for_timeout(500)
    print(f'"stop" at any moment of auto-play, with the echo 25 dB down: {obeyed} of {STOPS}')


PARTS = {each.__name__: each for each in (starts_and_taps, play, lesson, french, stops)}

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    recordings = list(listed(Path(sys.argv[1])))
    sizes(folder := built())
    server, address = serve(folder, Slowable)
    for part in sys.argv[2:] or PARTS:
        with browser_with_microphone() as opened:
            PARTS[part](opened, address, recordings)
