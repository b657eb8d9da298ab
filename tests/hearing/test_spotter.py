"""The spotter, on voices that it was not trained on."""

from types import SimpleNamespace

import numpy as np
import pytest

from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.decide import CLEAR, Way
from voiceclock.hearing.recognisers import load_scorer
from voiceclock.hearing.whisper.judgement import Evidence, judge
from voiceclock.hearing.whisper.scores import SNUG, Scores
from voiceclock.hearing.whisper.spotter import Spotter

from ..support.english import grammar_for
from ..support.speech import scene, spoken


@pytest.fixture(scope="module")
def scorer(model):
    return load_scorer(model)


@pytest.fixture(scope="module")
def spotter():
    return Spotter.stored_in(grammar_for("play").spotter)


def states(scorer, words, voice, echo=0.0):
    walls = np.random.default_rng(5).normal(0, echo, 8000) * np.exp(-np.arange(8000) / 1300)
    walls[0] = 1
    dry = scene(0.2, spoken(words, voice), 0.2)
    return [at_once(scorer.encode(np.convolve(dry, walls)[: len(dry)].astype(np.float32), SNUG)).states]


@pytest.mark.parametrize("echo", [0, 0.05])
@pytest.mark.parametrize("voice", ["John", "Linda"])
@pytest.mark.parametrize("word", ["flip", "auto", "stop", "no", "seven"])
def test_its_words_are_told_apart_even_across_a_room(scorer, spotter, word, voice, echo):
    chances = spotter.chances(states(scorer, f"{word}.", voice, echo))
    assert max(chances, key=chances.get) == word


@pytest.mark.parametrize("voice", ["John", "Linda"])
@pytest.mark.parametrize(
    "words", ["Slip.", "Flipper.", "Autumn.", "Shop.", "Go back.", "Stop listening.", "Turn it down."]
)
def test_a_like_word_or_a_longer_phrase_is_not_plainly_spotted(scorer, spotter, words, voice):
    spotted = spotter.spot(states(scorer, words, voice), grammar_for("play"))
    assert max(chance for _, chance in spotted.values()) < CLEAR


def test_only_words_that_mean_something_just_now_are_given(scorer, spotter):
    seven = states(scorer, "Seven.", "Linda")
    assert (
        max(spotter.spot(seven, grammar_for("hour")).values(), key=lambda each: each[1])[0].name == "hour 7"
    )
    assert "seven" not in spotter.spot(seven, grammar_for("play"))


@pytest.mark.parametrize("width", [384, 512])
def test_it_is_not_used_with_another_whisper(scorer, spotter, width):
    assert spotter.suits(at_once(scorer.signature()))
    assert not spotter.suits(np.random.default_rng(0).normal(size=width))


def test_it_counts_for_more_beside_an_unsure_decoder_if_the_word_is_rare():
    def chance(word):
        grammar, quiet = (
            grammar_for("play"),
            SimpleNamespace(noisy=False, surely_a_voice=True, talk_level=None),
        )
        intent = grammar.command(word)
        unsure = Scores({intent: -5}, -0.5, {intent: word})
        return judge(Evidence(Way.QUICK, [unsure], {word: (intent, 0.97)}, 0.8, quiet, grammar)).chance

    assert chance("wait") < min(CLEAR, chance("flip"))
