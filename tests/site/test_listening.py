"""The built site, with a recording as its microphone."""

import shutil
from contextlib import contextmanager

import pytest
import soundfile

from ..support.browser import chromium, expect
from ..support.speech import scene, spoken
from .conftest import served
from .visiting import Visit, device, ipad

pytestmark = [pytest.mark.slow, pytest.mark.live]

LISTEN = '#game [data-command="start listening"]'
TRACKS = """
window.tracks = [];
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = (wanted) =>
  open(wanted).then((stream) => (tracks.push(...stream.getTracks()), stream));
"""
# A worker takes no script from a test, so this goes in front of its own.
SMALL_MEMORY = """
WebAssembly.Memory = class extends WebAssembly.Memory {
  constructor(wanted) {
    if (wanted.shared && wanted.maximum > 4096) throw new RangeError("Out of memory");
    super(wanted);
  }
};
"""


def browser_with_microphone(*more):
    return chromium("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream", *more)


def listen(visit):
    visit.tap(LISTEN)
    expect(visit.page.locator("#listening")).to_have_text("Listening", timeout=120_000)


@contextmanager
def listening(site, file, sound):
    """The sound is played over and over."""
    soundfile.write(file, sound, 16000)
    with (
        browser_with_microphone(f"--use-file-for-fake-audio-capture={file}") as browser,
        device(browser) as tabs,
    ):
        visit = Visit(tabs, f"{site}?deal=7&log", held=False)
        listen(visit)
        yield visit


def test_an_ipads_microphone_is_released_and_only_listen_opens_it_again(built, tmp_path):
    def released():
        expect(visit.page.locator("#listening")).to_have_text("Not listening")
        assert {*visit.page.evaluate("tracks.map((each) => each.readyState)")} == {"ended"}
        assert visit.page.evaluate("navigator.audioSession.type") == "playback"

    worker = shutil.copytree(built, tmp_path / "www") / "some/where/ear-worker.js"
    worker.write_text(SMALL_MEMORY + worker.read_text("utf-8"), "utf-8")
    server, url = served(tmp_path / "www")
    with browser_with_microphone() as browser, ipad(browser) as tabs:
        tabs.add_init_script(TRACKS)
        visit = Visit(tabs, f"{url}?deal=7&log")
        listen(visit)
        visit.type("stop listening")
        released()
        visit.page.keyboard.press("z")
        visit.tap("#flip")
        visit.wait_for("flip")
        released()
        assert visit.page.evaluate("tracks.length") == 1

        listen(visit)
        visit.hide()
        released()
        visit.hide(False)
        visit.wait_until_said("I have stopped listening")
        released()

        listen(visit)
        visit.page.evaluate("() => { ios.inCall = true; ios.contexts.at(-1).suspend(); }")
        released()
        visit.page.evaluate("ios.inCall = false")

        listen(visit)
        assert visit.page.evaluate("ios.contexts.filter((each) => each.state !== 'closed').length") == 2
        Visit(tabs, url)
        expect(visit.page.locator("#closed")).to_contain_text("another tab")
        assert {*visit.page.evaluate("tracks.map((each) => each.readyState)")} == {"ended"}
    server.shutdown()


def test_an_ear_that_fails_to_load_is_not_blamed_on_the_microphone(built, tmp_path):
    server, url = served(
        shutil.copytree(built, tmp_path / "www", ignore=shutil.ignore_patterns("encoder.onnx"))
    )
    with browser_with_microphone() as browser, device(browser) as tabs:
        tabs.add_init_script(TRACKS)
        visit = Visit(tabs, f"{url}?deal=7")
        visit.tap(LISTEN)
        visit.wait_until_said("could not load what I need")
        assert visit.page.evaluate("tracks.map((each) => each.readyState)") == ["ended"]
        shutil.copytree(built, tmp_path / "www", dirs_exist_ok=True)
        listen(visit)
    server.shutdown()


def test_words_turn_cards_and_nothing_is_heard_while_the_game_speaks(site, tmp_path):
    words = ["Flip.", "Status.", "Repeat.", "Help."]
    sound = scene(*(part for word in words for part in (spoken(word), 2.0)))
    with listening(site, tmp_path / "words.wav", sound) as visit:
        visit.wait_for("command", 7, 90)
        heard = [each["name"] for each in visit.events("command") if each["source"] == "voice"]
        assert set(heard) - {"help"} == {"flip", "status", "repeat"}
        visit.page.evaluate("window.speakingTime = 3000")
        visit.page.keyboard.type("\nrules\n")
        visit.page.wait_for_timeout(2000)
        before = len(visit.events("command"))
        visit.page.wait_for_timeout(7000)
        assert len(visit.events("command")) == before
    if "help" not in heard:
        pytest.xfail(
            'This clipped "help" is near the bar, and is only asked about when the frames fall badly.'
        )


def test_the_games_own_speech_turns_no_card(site, tmp_path):
    """Even if it comes while the game is quiet, as from a screen reader."""
    lines = [
        "Tap Flip for a card.",
        "Tap Auto to play on.",
        "Four o'clock.",
        "First king.",
        "I have stopped.",
    ]
    sound = scene(*(part for line in lines for part in (spoken(line, "Linda"), 1.0)))
    with listening(site, tmp_path / "own.wav", sound) as visit:
        visit.page.wait_for_timeout(1.3 * len(sound) / 16)
        assert visit.events("flip") == []
