"""Free words, with the real model."""

import json
import shutil

import pytest
import soundfile

from tools.training.meaning.examples import fingerprint
from voiceclock import languages
from voiceclock.dialogue.events import Typed
from voiceclock.dialogue.intents import Context
from voiceclock.hearing.meaning import embedding_files, word_weights

from ..support.english import ENGLISH
from ..support.hearing import heard_in, name_of
from ..support.program import run
from ..support.speech import scene, spoken


def meant(free_words, line, context="play"):
    meaning = free_words.typed(Typed(line), Context(context))
    return meaning.intent.name + "?" * (not meaning.sure) if meaning.intent else None


@pytest.mark.parametrize("code", languages.names())
def test_the_weights_were_fitted_to_todays_examples(code):
    language = ENGLISH.called(code)
    assert word_weights.stored_in(language.word_weights).examples == fingerprint(language)


@pytest.mark.parametrize(
    ("line", "context", "name"),
    [
        ("Could you turn over the next one?", "play", "flip"),
        ("Sorry, I didn't hear that", "play", "repeat"),
        ("how many cards are still to go", "play", "status"),
        ("you're a bit too quiet", "play", "louder"),
        ("you're a bit too loud", "play", "quieter"),
        ("what cards are on number 11?", "play", "pile 11"),
        ("what cards are on number 14?", "play", None),
        ("what's in the middle one", "play", "pile 13"),
        ("has the 4 of spades turned up", "play", "where 4S"),
        ("what does face down mean", "play", "define face down"),
        ("set the speed to two hundred and ten", "play", "speed 210"),
        ("you can play the rest for me", "play", "auto?"),
        ("I think I'm done for today", "play", "quit?"),
        ("turn the oven off", "play", None),
        ("how many eggs are left", "play", None),
        ("go on then", "offer", "yes"),
        ("maybe tomorrow", "offer", "no"),
        ("how many games have I won", "offer", "my record"),
        ("I think it goes on the nine", "hour", "hour 9"),
        ("it's six, no, seven", "hour", "hour 7"),
        ("is it six or seven", "hour", None),
        ("I've got three crayons", "hour", None),
        ("I think it's a jack of diamonds", "card", "card JD"),
        ("wake up", "asleep", None),
        ("Ada.", "name", "name"),
        ("Thank you.", "name", None),
    ],
)
def test_what_free_words_mean(free_words, line, context, name):
    assert meant(free_words, line, context) == name


@pytest.mark.parametrize(
    ("words", "heard"),
    [
        ("Can I have another card?", ["flip"]),
        ("How many games have I won?", ["my record"]),
        ("Go back.", ["back"]),
        ("Go slower.", ["slower"]),
        ("Turn it down.", ["quieter"]),
        ("Turn the oven off.", []),
        ("Go and wash your hands.", []),
    ],
)
def test_spoken(whisper, free_words, words, heard):
    assert list(filter(None, map(name_of, heard_in(spoken(words), whisper, free_words=free_words)))) == heard


@pytest.mark.parametrize(
    ("parts", "heard"),
    [
        (("No.", 0.6, "Thank you."), ["no"]),
        (("Yes.", 0.6, "please"), ["yes"]),
        (("No.", 0.6, "How many games have I won?"), ["no", "my record"]),
    ],
)
def test_an_afterthought_answers_nothing_but_a_new_request_is_heard(whisper, free_words, parts, heard):
    assert list(map(name_of, heard_in(scene(*parts), whisper, "offer", free_words=free_words))) == heard


def test_hear_reports_what_it_would_have_asked_about(model, tmp_path):
    soundfile.write(tmp_path / "a.wav", scene(0.3, "Can you play the rest by yourself?"), 16000)
    line = json.loads(run("hear", tmp_path / "a.wav").stdout)
    assert (line["heard"], line["asked"]) == ([], ["auto"])


def test_a_typed_line_waits_for_the_model_and_a_costly_guess_is_asked_about(free_words, loss):
    lines = "give me one more card\nyou can play the rest for me\nsure\n"
    said = run("--text", "--deck", loss, lines=lines).stdout.splitlines()
    assert (said[1], said[3]) == ("Seven of hearts. Seven o'clock.", "Shall I play the rest by myself?")
    assert said[-1].startswith("You lost")


def test_without_the_embedding_free_words_work_and_text_play_downloads_nothing(model, hub, loss):
    said = run("--text", "--deck", loss, lines="give me one more card\nturn it over\n").stdout
    assert (said.count("Seven of hearts"), said.count("King of spades"), hub.requests) == (1, 1, [])


def test_a_damaged_copy_is_passed_over_and_a_copy_beside_whisper_is_found(free_words, tmp_path, monkeypatch):
    copy = shutil.copytree(embedding_files.usual_folder(), tmp_path / "stick" / "meaning")
    monkeypatch.setenv("VOICECLOCK_CACHE", str(tmp_path / "empty"))
    assert embedding_files.at_hand(tmp_path / "stick" / "whisper-tiny") == copy
    (copy / "tokenizer.json").write_text("{}")
    assert embedding_files.at_hand(tmp_path / "stick" / "whisper-tiny") is None
