"""Whatever the game tells a player to say is understood, however they then put it. No download is needed."""

import re

import polib
import pytest

from voiceclock import languages
from voiceclock.dialogue.commands import BY_NAME, row_for
from voiceclock.dialogue.intents import Context
from voiceclock.hearing.meaning.interpreter import Interpreter

from ..support.english import ENGLISH

FORMS = {
    "en": [
        "{}!",
        "um, {} please",
        "okay then, {}",
        "{} {}",
        "oh right, {} I think",
        "well {} then, thank you",
    ],
    "es": ["¡{}!", "eh, {} por favor", "bueno, pues {}", "{} {}", "a ver, {} entonces", "oye, {}, porfa"],
    "fr": [
        "{} !",
        "euh, {} s'il vous plaît",
        "bon alors, {}",
        "{} {}",
        "ben, {} du coup",
        "allez, {}, merci",
    ],
}
# An order to say something, unless what follows only describes it: "Say your name."
TO_SAY = {
    "en": r"(?:Say|(?:,|or|you|Please) say) (?:the word )?(?!your|it|the|leaves|more)",
    "es": r"\b(?:[Dd]i|digas) (?:la palabra )?(?!tu|el|la|lo|si\b)",
    "fr": r"\b[Dd]is (?:le mot )?(?!ton|ta|le|la|l'|ne|son|aussi)",
}
each_language = pytest.mark.parametrize("code", languages.names())


def catalogue(code):
    entries = polib.pofile(str(languages.FOLDER / code / "messages.po"))
    return [(each.msgid, text) for each in entries for text in each.msgstr_plural.values() or [each.msgstr]]


def misunderstood(code, words, intent, forms):
    interpreter = Interpreter(ENGLISH.called(code))
    context = next(each for each in Context if row_for(intent).is_offered(each))
    lines = [form.format(words, words) for form in forms]
    return [(line, got) for line in lines if (got := interpreter.meaning(line, context).intent) != intent]


@each_language
def test_every_command_that_a_line_names(code):
    names = {
        name for _, text in catalogue(code) for name in re.findall(r"\{=([^:]+):(?i:how|command)\}", text)
    }
    names.remove("box")  # It is a key, and no command.
    assert len(names) > 20
    words = {BY_NAME[name]: ENGLISH.called(code).ways(BY_NAME[name])[0] for name in names}
    assert [miss for each in words for miss in misunderstood(code, words[each], each, FORMS[code])] == []


@each_language
def test_every_button_that_a_line_can_tell_them_to_tap(code):
    labels = {
        name.removeprefix("label."): text for name, text in catalogue(code) if name.startswith("label.")
    }
    labels = {BY_NAME[name]: text for name, text in labels.items() if name in BY_NAME}
    assert len(labels) > 3
    assert [
        miss for each in labels for miss in misunderstood(code, labels[each], each, FORMS[code][:3])
    ] == []


@each_language
def test_every_word_that_a_line_spells_out(code):
    told = [each for _, text in catalogue(code) for each in re.findall(rf"{TO_SAY[code]}(\w[\w' -]*)", text)]
    assert len(told) > 3

    def begins_with_a_command(words):
        beginnings = [" ".join(words.split()[:length]) for length in range(1, 6)]
        return any(ENGLISH.called(code).typed(each, Context.PLAY) for each in beginnings)

    assert [words for words in told if not begins_with_a_command(words)] == []
