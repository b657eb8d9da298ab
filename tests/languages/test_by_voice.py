"""Spanish and French through the real voices, recogniser and sound server."""

import re

import pytest

from voiceclock.desktop.speech.engines import Engine
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.intents import Context
from voiceclock.hearing.recognisers import learn_language, load_whisper

from ..support.decks import deck_that_turns, written
from ..support.english import ENGLISH
from ..support.hearing import commands
from ..support.player import say
from ..support.program import Running, run
from ..support.room import Room

pytestmark = pytest.mark.slow
VOICES = {"es": "ef_dora", "fr": "ff_siwis"}
both = pytest.mark.parametrize("code", VOICES)


def native(words, code):
    from tools.training.spotter.voices import native

    return native(f"{words}.", code, VOICES[code])


@pytest.fixture(scope="module")
def whisper(model):
    learn_language(
        loaded := load_whisper(None, False, print), ENGLISH.called("fr").grammar(Context.PLAY), False, print
    )
    return loaded


@both
@pytest.mark.parametrize("module", ["system_voice", "spare_voice"])
def test_only_a_voice_of_that_language_speaks(code, module):
    engine = Engine(f"voiceclock.desktop.speech.{module}", ENGLISH.called(code).voices)
    assert {name.split()[0] for name in engine.names()} == {"Spanish" if code == "es" else "French"}
    assert engine.ask(("Cœur", "English", 175))[0].any()
    engine.close()


@pytest.mark.parametrize(
    ("code", "words", "heard"),
    [
        ("es", "No quiero otra carta", []),
        ("fr", "Ne retourne pas la carte", []),
        ("fr", "Répète", ["repeat"]),
        ("es", "Juego automático", ["auto"]),  # Whisper misspells its first letter.
    ],
)
def test_accents_match_and_a_negation_is_not_obeyed(whisper, code, words, heard):
    assert commands(whisper, native(words, code), language=code) == heard


@both
@pytest.mark.live
@pytest.mark.usefixtures("pulseaudio", "whisper")
def test_a_lesson_and_a_game_by_voice_with_no_command_from_its_own_echo(code, tmp_path, at_start):
    # On a busy machine an answer takes longer to synthesise than a lesson waits for a child.
    at_start("import voiceclock.dialogue.topics.waiting as w; w.CHILD_THINKS = w.CHILD_NUDGE = 120")
    language = ENGLISH.called(code)
    (deck := tmp_path / "deck").write_text(written(deck_that_turns("KH KS KD KC")))
    flip, auto = {
        "es": ("Siguiente carta", "Juego automático"),
        "fr": ("Carte suivante", "Jeu automatique"),
    }[code]
    options = ("--language", code, "--deck", deck, "--learn", "--rate", "300")
    ready = {words: native(words, code) for words in (flip, auto)}
    said = []
    with Room(echo=True) as room, Running(*options, env=room.env) as game:

        def speak(words, meant):
            game.wait_until_quiet()
            say(room, game, ready[words] if words in ready else native(words, code), meant)
            said.append(meant)

        game.wait_for("ready", listening=True, seconds=120)
        while not game.events("end"):
            asked = len(game.events("question"))
            speak(flip, "flip")
            if questions := game.events("question")[asked:]:
                answer = questions[0]["expect"]
                speak(language.ways(BY_NAME[answer])[1], answer)
        game.type("stop teaching\nshort game\nsay less\nspeed 450")
        speak(auto, "auto")
        game.wait_for("end", 2, seconds=120)
        assert {answer["right"] for answer in game.events("answer")} == {True}
        assert game.heard() == said


@pytest.mark.parametrize(("code", "folder"), [("en", "whisper-tiny"), ("es", "whisper-base")])
@pytest.mark.usefixtures("whisper")
def test_setup_names_the_model_that_hears_the_language(code, folder):
    printed = run("setup", "--offline", "--language", code).stdout
    assert re.findall(r"whisper-\w+", printed) == [folder]
