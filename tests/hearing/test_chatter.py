"""What a child says after a question, when it is no answer."""

import pytest

from voiceclock.dialogue.commands import BY_NAME
from voiceclock.hearing.meaning.kin import is_chatter
from voiceclock.hearing.whisper.likeness import likeness

from ..support.hearing import commands
from ..support.speech import spoken


@pytest.mark.parametrize(
    ("name", "written", "context", "chatter"),
    [
        ("rank 12", "Queen", "hour", False),
        ("colour red", "Red", "card", False),
        ("hour 9", "Nine", "side", False),
        ("card 7H", "seven of hearts", "hour", False),
        ("colour red", "Red", "number", True),
        ("side top", "Top", "card", True),
        ("number 4", "Four", "colour", True),
        ("card AS", "As", "card", True),
    ],
)
def test_an_answer_of_an_unrelated_sort_is_chatter(name, written, context, chatter):
    assert is_chatter(BY_NAME[name], written, context) == chatter


def test_a_colour_is_no_try_at_an_hour_and_a_picture_card_is(whisper, free_words):
    heard = [
        commands(whisper, spoken(each), "hour", free_words=free_words)
        for each in ("It is red.", "The queen.")
    ]
    assert heard == [[], ["rank 12"]]


def test_a_word_that_sounds_like_the_answer_is_more_like_it_than_another():
    found = [likeness([(word, 0.5)], ["seven"]) for word in ("seven", "zeven", "heaven", "potato", "")]
    assert found == sorted(found, reverse=True)
    assert (found[0], found[-1]) == (1, 0)
