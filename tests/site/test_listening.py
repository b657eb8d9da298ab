"""The built site, with a recording as its microphone."""

from contextlib import contextmanager

import pytest
import soundfile

from ..support.browser import chromium, expect
from ..support.program import until
from ..support.speech import scene, spoken
from .visiting import Visit, device

pytestmark = [pytest.mark.slow, pytest.mark.live]


@contextmanager
def listening(site, file, sound):
    """The sound is played over and over."""
    soundfile.write(file, sound, 16000)
    fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    with chromium(*fake, f"--use-file-for-fake-audio-capture={file}") as browser, device(browser) as tabs:
        visit = Visit(tabs, f"{site}?deal=7&log", held=False)
        visit.page.locator('#game [data-command="start listening"]').tap()
        expect(visit.page.locator("#listening")).to_have_text("Listening", timeout=120_000)
        yield visit


def test_words_turn_cards_and_nothing_is_heard_while_the_game_speaks(site, tmp_path):
    words = ["Flip.", "Status.", "Repeat.", "Help."]
    sound = scene(*(part for word in words for part in (spoken(word), 2.0)))
    with listening(site, tmp_path / "words.wav", sound) as visit:

        def heard():
            return {each["name"] for each in visit.events("command") if each["source"] == "voice"}

        # This clipped "help" is sometimes only asked about, depending on where the frames fall.
        until(lambda: len(heard()) >= len(words), 120, heard)
        assert heard() == {"flip", "status", "repeat", "help"}
        visit.page.evaluate("window.speakingTime = 3000")
        visit.page.keyboard.type("\nrules\n")
        visit.page.wait_for_timeout(2000)
        before = len(visit.events("command"))
        visit.page.wait_for_timeout(7000)
        assert len(visit.events("command")) == before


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
