"""A slow talker's commands are heard, and the first word of their other sentences is not one."""

import numpy as np
import pytest

from voiceclock.hearing.whisper.going_on import goes_on, in_full

from ..support.english import grammar_for
from ..support.hearing import commands, heard_in, name_of
from ..support.speech import scene, spoken


@pytest.mark.parametrize(
    ("parts", "name"),
    [
        (("Stop", 0.7, "listening."), "stop listening"),
        (("Pile", 0.7, "seven."), "pile 7"),
        (("Next", 0.8, "card."), "flip"),
        (("Next", 0.8, "next."), "flip"),
        (("Turn", 0.7, "it down."), "quieter"),
    ],
)
def test_unhurried_waits_for_the_rest(whisper, free_words, parts, name):
    assert list(map(name_of, heard_in(scene(*parts), whisper, free_words=free_words, unhurried=True))) == [
        name
    ]


@pytest.mark.parametrize(
    ("first", "rest", "voice", "loudness"),
    [
        ("Go", "and feed the cat.", "John", 0.25),
        ("Turn", "off the oven.", "John", 1),
        ("Turn", "left.", "John", 0.25),
        ("Next", "summer.", "Linda", 0.25),
        ("Faster", "than a train.", "Linda", 1),
    ],
)
def test_the_first_word_of_a_sentence_is_not_obeyed(whisper, free_words, first, rest, voice, loudness):
    said = scene(spoken(first, voice), 0.8, loudness * spoken(rest, voice))
    assert commands(whisper, said, free_words=free_words, unhurried=True) == []


def test_a_word_that_the_detector_misses_keeps_the_sentence_open(whisper):
    breath = np.random.default_rng(0).normal(0, 0.01, 4000)
    assert commands(whisper, scene("Next", 0.8, breath, 0.4, "week is the party."), unhurried=True) == []
    assert commands(whisper, scene("Next", 0.8, breath), unhurried=True) == ["flip"]


@pytest.mark.parametrize(
    ("written", "phrase", "more"),
    [
        ("Go away", "go", True),
        ("Though and feed the cat", "go", True),
        (in_full("Go", "outside"), "go", True),
        (in_full("Go", "go"), "go", False),
        (in_full("Faster", "stir"), "faster", False),
        ("Um, next card, please", "next card", False),
        ("for lip", "flip", False),
    ],
)
def test_more_words_are_told_from_a_phrase_that_is_misheard(written, phrase, more):
    assert goes_on(written, phrase, grammar_for("play")) == more
