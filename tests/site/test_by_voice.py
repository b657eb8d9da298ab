"""Whole games on the built site, with synthetic speech as the microphone."""

import pytest

from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.intents import Context

from ..support.browser import expect
from ..support.english import ENGLISH
from ..support.program import until
from ..support.speech import spoken
from .conftest import served
from .talking import LISTEN, Talk, WithAVoice, browser_with_microphone, in_espeak, listen, until_listening
from .visiting import device

pytestmark = [pytest.mark.slow, pytest.mark.live]
REAL_CARDS = {
    "7H": "Seven of hearts.",
    "KC": "King of clubs.",
    "KS": "King of spades.",
    "KH": "King of hearts.",
    "KD": "King of diamonds.",
}
KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"


@pytest.fixture
def tabs():
    with browser_with_microphone() as browser, device(browser) as opened:
        yield opened


def models_kept(talk):
    paths = (url.partition("/ear/")[2].removesuffix(".onnx.bin") for url in talk.page.evaluate(KEPT))
    return {path for path in paths if path.endswith(("encoder", "keys", "decoder"))}


def answer_any_question(talk):
    """As a player who knows every answer."""
    for _ in range(5):
        talk.until_quiet()
        asked, doubted = (
            next((each for each in reversed(talk.log) if each["event"] in kinds), {})
            for kinds in (("question", "answer", "flip"), ("doubt", "command"))
        )
        if doubted["event"] == "doubt":
            talk.say("Yes.")
        elif "expect" in asked:
            ways = ENGLISH.grammar(Context(asked["context"])).ways[BY_NAME[asked["expect"]]]
            talk.say(f"{ways[0].capitalize()}.")
        else:
            return


def test_a_lesson_and_a_game_with_real_cards_need_no_tap_after_the_first(tabs, site):
    talk = Talk(tabs, f"{site}?deal=70&log")  # Its fourth king is the twelfth card.
    assert not [url for url in talk.page.evaluate(KEPT) if "/ear/" in url]
    listen(talk)
    talk.log.clear()
    talk.reload()
    until_listening(talk)

    talk.insist("Teach me.", "teach me")
    while not talk.events("end"):
        talk.insist("Next card.", "flip")
        answer_any_question(talk)
    asked, answers = talk.events("question"), [each["right"] for each in talk.events("answer")]
    assert all(answers) and len(answers) >= 0.8 * len(asked) > 2
    assert "tap" not in talk.spoken().partition("I am listening.")[2].lower()

    turned = len(talk.events("flip"))
    talk.insist("I have real cards.", "real cards")
    talk.insist("Skip it.", "skip")
    for code, words in REAL_CARDS.items():
        talk.insist(words, f"card {code}")
        answer_any_question(talk)
    assert [each["card"] for each in talk.events("flip")[turned:]] == list(REAL_CARDS)
    assert len(talk.events("end")) == 2
    assert ({each["source"] for each in talk.events("command")}, talk.errors) == ({"voice"}, [])

    talk.type("stop listening")  # Said aloud in a lesson, it would need a grown-up's sum.
    assert talk.page.evaluate("room.tracks.map((each) => each.readyState)") == ["ended"]
    talk.reload()
    expect(talk.page.locator(LISTEN)).to_be_visible()
    assert talk.page.evaluate("room.tracks") == []


def test_a_spanish_and_a_french_game_with_no_network(tabs, built):
    """This deal ends at its eighth card."""
    server, url = served(built)
    talk = Talk(tabs, f"{url}?deal=6702&log", voices=[[code, code, True] for code in ("en", "es", "fr")])
    talk.type("español")
    listen(talk)
    talk.wait_until_said("Estoy descargando el modelo de voz")
    until(lambda: models_kept(talk) == {"base/encoder", "base/keys", "base/decoder"})
    until(lambda: any(url.endswith("sizes.json") for url in talk.page.evaluate(KEPT)))
    server.shutdown()
    server.server_close()
    talk.reload()

    said = {"es": {"flip": "otra carta", "auto": "automático"}, "fr": {"auto": "automatique"}}
    for games, (code, card) in enumerate([("es", "Ocho de diamantes"), ("fr", "Huit de carreau")]):
        if games:
            talk.type("français", "deal 6702")
        until_listening(talk)
        for command, words in said[code].items():
            talk.insist(in_espeak(words, code), command)
        talk.wait_until_said(card)
        talk.wait_for("end", games + 1, 60)
    assert (talk.commands(), talk.errors) == (["flip", "auto", "auto"], [])


def test_free_words_are_understood_typed_in_any_language_and_spoken(tabs, site):
    talk = Talk(tabs, f"{site}?deal=7&log")
    talk.type("français", "vous pourriez en retourner une", "español", "sáqueme otra más", "English")
    talk.wait_for("flip", 2)
    listen(talk)
    talk.insist("How many cards have we still got to go?", "status")
    assert talk.errors == []


def test_own_words_are_taught_in_spanish_with_one_more_model_and_are_kept(tabs, site):
    talk = Talk(tabs, f"{site}?deal=7&log")
    listen(talk)
    talk.type("español")
    talk.wait_for("ready", 4, 120)
    talk.type("learn word flip")
    talk.wait_for("ready", 6, 120)  # It does not listen until that model has come.
    for slowness in (1.0, 1.15, 1.3, 1.1):
        talk.say(spoken("Banana.", "John", slowness))
    talk.log.clear()
    talk.reload()
    until_listening(talk)
    talk.say(spoken("Banana.", "John", 1.2))
    assert (talk.commands(), talk.errors) == (["flip"], [])


def test_the_game_is_deaf_to_its_own_voice_and_hears_stop_only_where_that_is_cancelled(tabs, built):
    def badge_while_speaking():
        until(lambda: talk.events("speech")[-1]["state"] == "started")
        return talk.page.evaluate("speechSynthesis.speaking && listening.textContent")

    def gap():
        talk.wait_for("flip", len(talk.events("flip")) + 2)
        return talk.events("flip")[-1]["t"] - max(
            each["t"] for each in talk.events("speech") if each["state"] == "finished"
        )

    server, url = served(built, WithAVoice)
    talk = Talk(tabs, f"{url}?deal=7&log")
    listen(talk)
    talk.page.evaluate("room.echo(-25)")
    talk.type("auto")
    talk.wait_for("flip", 2)
    assert (until(badge_while_speaking), gap() < 1.4) == ("Listening", True)
    talk.page.wait_for_timeout(300)
    talk.utter("Stop.")
    until(lambda: talk.commands() == ["stop"], 10, lambda: talk.log)

    talk.until_quiet()
    talk.page.evaluate("room.echo(0)")  # as when headphones are pulled out
    turned = len(talk.events("flip"))
    talk.type("help")
    talk.until_quiet()
    assert "flip" in talk.page.locator("#caption").text_content()
    assert (talk.commands(), len(talk.events("flip"))) == (["stop"], turned)
    talk.type("auto")
    assert (until(badge_while_speaking), gap() >= 1.5) == ("Not listening", True)
    until(lambda: talk.events("speech")[-1]["state"] == "finished")
    talk.page.wait_for_timeout(300)
    talk.utter("Stop.")
    until(lambda: talk.commands() == ["stop"] * 2, 10, lambda: talk.log)
    server.shutdown()
