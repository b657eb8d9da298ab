"""The spotter, on voices that it was not trained on."""

from types import SimpleNamespace

import numpy as np
import pytest

from voiceclock.dialogue.commands import BY_NAME
from voiceclock.hearing.guesses import Certainty, Guess
from voiceclock.hearing.judgement import at_a_glance, by_spotter
from voiceclock.hearing.looking import Looker
from voiceclock.hearing.patience import USUAL
from voiceclock.hearing.spotter import Spotted, Spotter
from voiceclock.hearing.whisper_scores import SNUG, Encoded, Scores, WhisperScorer

from ..support.english import grammar_for
from ..support.speech import scene, spoken


@pytest.fixture(scope="module")
def scorer(model):
    return WhisperScorer(model)


@pytest.fixture(scope="module")
def spotter():
    return Spotter(grammar_for("play").spotter)


def states(scorer, words, voice, echo=0.0):
    walls = np.random.default_rng(5).normal(0, echo, 8000) * np.exp(-np.arange(8000) / 1300)
    walls[0] = 1
    dry = scene(0.2, spoken(words, voice), 0.2)
    return scorer.encode(np.convolve(dry, walls)[: len(dry)].astype(np.float32), SNUG).states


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
    assert (
        by_spotter(spotter.spot(states(scorer, words, voice), grammar_for("play"))).certainty
        < Certainty.CLEAR
    )


def test_only_words_that_mean_something_just_now_are_given(scorer, spotter):
    seven = states(scorer, "Seven.", "Linda")
    assert by_spotter(spotter.spot(seven, grammar_for("hour"))).intent.name == "hour 7"
    assert "seven" not in spotter.spot(seven, grammar_for("play")).words


@pytest.mark.parametrize("width", [384, 512])
def test_it_is_not_used_with_another_whisper(scorer, spotter, width):
    theirs = Encoded(np.random.default_rng(0).normal(size=(1, 15, width)), short=True)
    assert spotter.suits(scorer)
    assert not spotter.suits(SimpleNamespace(encode=lambda *_: theirs))


@pytest.mark.parametrize(("word", "certainty"), [("flip", Certainty.CLEAR), ("wait", Certainty.DOUBTFUL)])
def test_amid_talk_it_outweighs_an_unsure_decoder_only_for_a_rare_word(word, certainty):
    grammar = grammar_for("play")
    intent = grammar.command(word)
    unsure = Scores({intent: -5}, -0.5, {intent: word})
    assert at_a_glance(unsure, Spotted({word: intent}, {intent: 0.97}), grammar) == Guess(intent, certainty)


@pytest.mark.parametrize(("own_word", "name"), [(False, "flip"), (True, "stop")])
def test_its_hint_gives_way_to_the_second_look_though_an_own_word_does_not(own_word, name):
    sure = SimpleNamespace(second_look=lambda *_: Guess(BY_NAME["flip"], Certainty.LIKELY))
    first = Guess(BY_NAME["stop"], Certainty.DOUBTFUL, own_word=own_word)
    assert Looker(sure, grammar_for("play")).second(None, first, False, USUAL).intent.name == name
