import pytest

from voiceclock.dialogue.intents import FLIP, STOP, Context
from voiceclock.languages.grammar import Grammar, letters
from voiceclock.languages.language import expand

from ..support.english import grammar_for, typed


@pytest.mark.parametrize(
    ("line", "context", "name"),
    [
        ("  FLIP!  ", "play", "flip"),
        ("okay, flip it, please", "play", "flip"),
        ("flip flip", "play", "flip"),
        ("Auto-play", "play", "auto"),
        ("pile 13", "play", "pile 13"),
        ("pile 11", "play", "pile 11"),
        ("what\u2019s at 12 o\u2019clock", "play", "pile 12"),
        ("can you flip the pancakes", "play", None),
        ("queen of hearts", "play", None),
        ("um, seven", "hour", "hour 7"),
        ("it's seven o'clock", "hour", "hour 7"),
        ("in the middle", "hour", "hour 13"),
        ("hour 11", "hour", "hour 11"),
        ("11", "hour", "hour 11"),
        ("card QH", "card", "card QH"),
        ("10 of spades", "card", "card TS"),
        ("I don't know", "card", "don't know"),
    ],
)
def test_typed_lines(line, context, name):
    assert typed(line, context) == name


@pytest.mark.parametrize("context", sorted(set(Context) - {Context.TRYING}))
def test_every_name_and_phrase_can_be_typed(context):
    for intent, ways in grammar_for(context).ways.items():
        assert {typed(line, context) for line in (intent.name, *ways)} == {intent.name}


def test_patterns_expand_in_order():
    assert expand("(say|tell (me|us)) it (again|)|pardon") == [
        "say it again",
        "say it",
        "tell me it again",
        "tell me it",
        "tell us it again",
        "tell us it",
        "pardon",
    ]


@pytest.mark.parametrize(
    ("phrase", "written", "other"),
    [
        ("дальше", "ДАЛЬШЕ!", "стоп"),
        ("めくる", "め くる。", "とめる"),
        ("काला", "काला।", "कुल"),
        ("año", "AN\u0303O", "amo"),
    ],
)
def test_any_script_can_be_matched(phrase, written, other):
    grammar = Grammar(Context.PLAY, {FLIP: [phrase], STOP: [other]}, (), (), lambda way: [way])
    assert (grammar.command(letters(written)), grammar.command(letters(other))) == (FLIP, STOP)
