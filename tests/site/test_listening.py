"""The built site's microphone and worker: opening, losing and releasing them."""

import json
import shutil
import subprocess
import sys

import pytest
import soundfile

from ..support.browser import expect
from ..support.program import until
from ..support.speech import scene, spoken
from .conftest import served
from .talking import LISTEN, Talk, browser_with_microphone, listen, until_listening
from .visiting import Visit, device, ipad

pytestmark = [pytest.mark.slow, pytest.mark.live]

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


def test_an_ipads_microphone_is_released_and_only_listen_opens_it_again(built, tmp_path):
    def released():
        expect(visit.page.locator("#listening")).to_have_text("Not listening")
        until(lambda: {*visit.page.evaluate("tracks.map((each) => each.readyState)")} == {"ended"}, 10)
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
        shutil.copytree(built, tmp_path / "www", ignore=shutil.ignore_patterns("base", "decoder.*"))
    )
    with browser_with_microphone() as browser, device(browser) as tabs:
        tabs.add_init_script(TRACKS)
        visit = Visit(tabs, f"{url}?deal=7")
        visit.tap(LISTEN)
        visit.wait_until_said("could not load what I need")
        assert visit.page.evaluate("tracks.map((each) => each.readyState)") == ["ended"]
        shutil.copytree(built, tmp_path / "www", ignore=shutil.ignore_patterns("base"), dirs_exist_ok=True)
        listen(visit)
    server.shutdown()


def test_the_badge_is_true_through_a_lost_track_a_suspended_context_and_a_crashed_worker(site):
    with browser_with_microphone() as browser, ipad(browser) as tabs:
        talk = Talk(tabs, f"{site}?deal=7&log")
        badge = talk.page.locator("#listening")
        listen(talk)
        talk.until_quiet()
        talk.page.evaluate("() => { ios.inCall = true; ios.contexts.at(-1).suspend(); }")
        expect(badge).to_have_text("Not listening", timeout=1000)
        talk.page.evaluate("() => { ios.inCall = false; ios.contexts.at(-1).resume(); }")
        until_listening(talk)

        talk.page.evaluate(
            "() => { room.tracks[0].stop(); room.tracks[0].dispatchEvent(new Event('ended')); }"
        )
        talk.wait_until_said("I have stopped listening")
        expect(badge).to_have_text("Not listening")
        talk.page.wait_for_timeout(1100)  # A button that has just appeared takes no tap.
        listen(talk)
        running = "ios.contexts.filter((each) => each.state !== 'closed').length"
        assert talk.page.evaluate(running) == 3  # the game's sounds, the room and the microphone

        talk.page.workers[-1].evaluate("setTimeout(() => { throw new Error('crash'); }); 0")
        expect(badge).to_contain_text("Loading")
        until_listening(talk)
        talk.say("Flip.")
        assert (talk.commands(), len(talk.page.workers), talk.page.evaluate(running)) == (["flip"], 1, 3)

        talk.until_quiet()
        talk.page.workers[-1].evaluate("setTimeout(close); 0")  # A killed worker says nothing.
        expect(badge).to_have_text("Not listening")


def test_the_games_own_speech_turns_no_card(site, tmp_path):
    """Even if it comes while the game is quiet, as from a screen reader, by the browser's own microphone."""
    lines = ["Say flip for a card.", "Tap Auto to play on.", "Four o'clock.", "First king."]
    sound = scene(*(part for line in lines for part in (spoken(line, "Linda"), 1.0)), 1.0, "Status.", 2.0)
    soundfile.write(file := tmp_path / "own.wav", sound, 16000)
    with (
        browser_with_microphone(f"--use-file-for-fake-audio-capture={file}") as browser,
        device(browser) as tabs,
    ):
        visit = Visit(tabs, f"{site}?deal=7&log", held=False)
        listen(visit)
        visit.wait_for("command", 3, 90)  # Listen, and then the whole recording has come between these two.
        assert [each["name"] for each in visit.events("command")[1:]] == ["status"] * 2


def test_hear_gives_what_the_desktop_gives(built, tmp_path):
    files = [tmp_path / name for name in ("seven.wav", "other.wav", "missing.wav")]
    for file, words in zip(files, ("Seven o'clock.", "The kettle is boiling."), strict=False):
        soundfile.write(file, scene(1.0, words, 1.0), 16000)
    through_the_site = f"""
import sys, tools.site.hear as it
sys.exit(it.hear(lambda: {str(built / "some/where")!r}, it.parse(it.ENGLISH)))"""
    site, desktop = (
        subprocess.run([sys.executable, *program, "hear", "--context", "hour", *files], capture_output=True)
        for program in (["-c", through_the_site], ["-m", "voiceclock"])
    )
    assert (site.returncode, site.stdout) == (desktop.returncode, desktop.stdout)
    assert [json.loads(line)["heard"] for line in site.stdout.splitlines()] == [["hour 7"], [], []]
