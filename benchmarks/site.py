"""The site's size, start and delays in Chromium, or with RECORDINGS its hearing.

usage: python -m benchmarks.site FOLDER [RECORDINGS], where FOLDER holds a site built in some/where
"""

import gzip
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.site.conftest import served
from tests.site.test_listening import listening
from tests.site.visiting import Visit, device
from tests.support.browser import chromium
from tests.support.speech import scene, spoken
from tools.training.clips import listed
from voiceclock.sound.samples import FRAME, to_pcm

TAP = """async () => {
  const began = performance.now();
  flip.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}"""
# The site's own worker, given whole clips faster than they would be spoken.
START_EAR = """() => new Promise((resolve) => {
  window.ear = new Worker("ear-worker.js", { type: "module" });
  ear.onmessage = resolve;
}).then(() => 0)"""
HEAR = """(samples) => new Promise((resolve) => {
  const heard = [];
  ear.onmessage = ({ data }) => (data === "ready" ? resolve(heard) : data[1] && heard.push(data[0]));
  const all = Int16Array.from(samples.split(" "));
  for (let at = 0; at < all.length; at += 512) ear.postMessage([all.slice(at, at + 512), "play"]);
  ear.postMessage(null);
})"""


def sizes(folder):
    files = [(file, len(gzip.compress(file.read_bytes(), 6))) for file in folder.rglob("*") if file.is_file()]
    first = sum(size for file, size in files if file.parent.name != "ear")
    print(
        f"compressed: {first / 1e6:.1f} MB, and {sum(size for _, size in files) / 1e6:.1f} MB with listening"
    )


def starts_and_taps(browser, url):
    with device(browser) as tabs:
        page = Visit(tabs, f"{url}?deal=7", held=False).page
        page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
        taps = [page.wait_for_timeout(700) or page.evaluate(TAP) for _ in range(15)]
        print(f"a tap to the card: median {statistics.median(taps):.0f} ms, slowest {max(taps):.0f} ms")
        for slowed in (1, 1, 1, 4):
            tabs.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            began = time.monotonic()
            page.goto(url)
            page.wait_for_function("document.querySelector('#door .main')", timeout=60_000)
            print(f"a return visit, slowed {slowed} times: {time.monotonic() - began:.1f} s")


def delay(url):
    """From the last frame of "flip" that the page passed to its ear."""
    watch = """() => {
      const post = Worker.prototype.postMessage;
      window.loud = [];
      Worker.prototype.postMessage = function (message) {
        if (Math.max(...message[0]) > 400) loud.push(Date.now() / 1000);
        post.call(this, message);
      };
    }"""
    with (
        tempfile.TemporaryDirectory() as folder,
        listening(url, Path(folder, "flip.wav"), scene(spoken("Flip."), 2.5)) as visit,
    ):
        visit.page.evaluate(watch)
        visit.wait_for("flip", 9, 60)
        loud = visit.page.evaluate("loud")
        delays = [
            flip["t"] - max(each for each in loud if each < flip["t"]) for flip in visit.events("flip")[2:]
        ]
        print(f'the end of "flip" to the card: median {1000 * statistics.median(delays):.0f} ms')


def hearing(browser, url, recordings):
    with device(browser) as tabs:
        page = tabs.new_page()
        page.goto(f"{url}licences.txt")
        page.evaluate(START_EAR)
        for group in ("commands", "talk"):
            clips, faults = [clip for clip in listed(recordings) if clip.group == group], 0
            for clip in clips:
                sound = scene(3.0, clip.sound(), 0.8)
                sound += np.random.default_rng(0).normal(0, 0.0002, len(sound))
                heard = page.evaluate(HEAR, " ".join(map(str, to_pcm(sound[: len(sound) // FRAME * FRAME]))))
                if heard != ([clip.expect] if clip.expect else []):
                    faults += 1
                    print(clip.path.name, clip.word, heard, file=sys.stderr)
            print(
                f"{group}: {faults} of {len(clips)} {'missed' if group == 'commands' else 'obeyed'}",
                flush=True,
            )


if __name__ == "__main__":
    server, address = served(sys.argv[1])
    if sys.argv[2:]:
        with chromium() as opened:
            hearing(opened, address, Path(sys.argv[2]))
    else:
        sizes(Path(sys.argv[1]))
        with chromium() as opened:
            starts_and_taps(opened, address)
        delay(address)
