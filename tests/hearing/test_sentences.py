"""Words that hold a command, and do not mean it or do not mean it alone."""

import pytest

from voiceclock.dialogue.events import Command

from ..support.family import Family
from ..support.hearing import heard_in
from ..support.speech import spoken
from .test_meaning import meant

NOT_MEANT = [
    "I don't want another card",
    "don't go faster",
    "do not switch the sounds off",
    "please don't turn another one",
    "next card please, no wait",
    "flip another, oh never mind",
    "what happens if I flip",
    "why did you speed up",
    "you already turned one",
    "let me peek at the next card",
]
MEANT = {
    "faster, no, slower": "slower",
    "turn the sounds off, I mean on": "sounds on",
    "pile seven, no, eight": "pile 8",
    "turn a card and tell me the score": "flip and status",
    "don't flip, just tell me the score": "status",
    "I can't hear you": "louder",
    "give me a hint": "hint",
    "don't talk so fast": "slower",
}


@pytest.mark.parametrize("line", NOT_MEANT)
def test_a_denial_a_retraction_a_remark_or_a_wish_is_no_command(free_words, line):
    assert meant(free_words, line) is None


@pytest.mark.parametrize(("line", "name"), [*MEANT.items(), ("how do I make it louder", "louder?")])
def test_a_correction_two_commands_and_ordinary_negatives_mean_something(free_words, line, name):
    assert meant(free_words, line) == name


@pytest.mark.slow
@pytest.mark.parametrize("words", [*NOT_MEANT, *MEANT])
def test_spoken_they_are_never_taken_for_the_wrong_thing(whisper, free_words, words):
    heard = heard_in(spoken(f"{words}.", "Linda", 1.0), whisper, free_words=free_words)
    assert {each.intent.name for each in heard if isinstance(each, Command)} <= {MEANT.get(words)}


@pytest.mark.parametrize(
    ("line", "context"),
    [
        *((line, "hour") for line in ("quarter to one", "nearly one", "not one o'clock", "after one")),
        ("it isn't red", "colour"),
        ("the red spade", "card"),
    ],
)
def test_an_answer_with_a_word_unaccounted_for_is_not_that_answer(free_words, line, context):
    assert meant(free_words, line, context) in (None, "time 12:45")


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["I don't want another card"], "Then I won't."),
        (["check for updates"], "I can't do that."),
        (["stop thank you"], "I have stopped."),
        (["pile to"], "I did not understand"),
        (["speed 1.5"], "from 80 to 450"),
        (["deal one" + " hundred" * 22], "There is no such deal."),
        (["flip", "new game", "I'm not sure"], "We will carry on."),
        (["flip", "new game and status", "yes"], "You also asked for status, which I have not done."),
        (["new player", "Ada", "yes", "no", "no", "no"], "Faster or slower?"),
        (["flip", "I'm back"], "The last card was"),
    ],
)
def test_the_reply_is_honest(home, free_words, lines, reply):
    family = Family(home, free_words=free_words)
    assert reply in [family.type(line) for line in lines][-1]
