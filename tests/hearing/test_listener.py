"""The real detector and recognisers, on synthetic speech."""

from types import SimpleNamespace

import numpy as np
import pytest
from speech_recognition import AudioData

from voiceclock.dialogue.commands import BY_NAME
from voiceclock.hearing.guesses import Certainty, Guess
from voiceclock.hearing.judgement import Looks, judge
from voiceclock.hearing.listener import Heard, Listener
from voiceclock.hearing.looking import Looker
from voiceclock.hearing.spotter import Spotted
from voiceclock.hearing.whisper_scores import Scores
from voiceclock.languages.en import ENGLISH
from voiceclock.languages.grammar import letters
from voiceclock.sound.samples import to_pcm

from ..support.english import grammar_for, name_of
from ..support.script import ONE_OF_EACH
from ..support.speech import Samples, clap, scene, spoken, talk


def commands(recogniser, samples, context="play", any_sound=False):
    listener = Listener(Looker(recogniser, grammar_for(context)))
    listener.any_sound = any_sound
    return [name_of(heard) for heard in listener.listen(Samples(samples)) if heard.is_command]


@pytest.mark.parametrize("name", ONE_OF_EACH)
@pytest.mark.slow
def test_every_command_is_heard_from_at_least_one_voice_and_never_as_another(whisper, name):
    words = f"{ENGLISH.ways(BY_NAME[name])[0].capitalize()}."
    heard = [commands(whisper, spoken(words, voice)) for voice in ("John", "Linda")]
    assert [name] in heard
    assert all(each in ([], [name]) for each in heard)


@pytest.mark.parametrize(
    ("words", "context", "name"),
    [
        ("Okay, next card.", "play", "flip"),
        ("Flip it, please.", "play", "flip"),
        ("What's at twelve o'clock?", "play", "pile 12"),
        ("Where is the queen of hearts?", "play", "where QH"),
        ("Yes.", "confirm", "yes"),
        ("No, thanks.", "offer", "no"),
        ("It's seven o'clock.", "hour", "hour 7"),
        ("Um, seven.", "hour", "hour 7"),
        ("In the middle.", "hour", "hour 13"),
        ("I don't know.", "hour", "don't know"),
        ("Queen of hearts.", "card", "card QH"),
        ("Diamonds.", "card", "suit D"),
        ("Start listening.", "asleep", "start listening"),
    ],
)
def test_phrases(whisper, words, context, name):
    assert commands(whisper, spoken(words), context) == [name]


@pytest.mark.parametrize(
    ("words", "context"),
    [
        ("Can you flip the pancakes?", "play"),
        ("Stop hitting your brother.", "play"),
        ("Go and wash your hands.", "play"),
        ("Seven.", "play"),
        ("Queen of hearts.", "play"),
        ("No one has seen it.", "confirm"),
        ("Next card.", "asleep"),
        ("Change voice.", "child"),
    ],
)
def test_what_is_not_a_command(whisper, words, context):
    assert commands(whisper, spoken(words), context) == []


def test_twice_in_a_breath_is_once_and_twice_with_a_pause_is_twice(whisper):
    assert commands(whisper, scene("Next card.", 0.3, "Next card.")) == ["flip"]
    assert commands(whisper, scene("Next card.", 0.8, "Next card.", 0.8, "Status.")) == [
        "flip",
        "flip",
        "status",
    ]


def test_a_rank_waits_for_its_suit(whisper):
    assert commands(whisper, scene("Seven", 0.35, "of diamonds."), "card") == ["card 7D"]


def test_talk_gives_nothing_at_all_but_a_louder_player_gets_through(whisper):
    radio = talk() / 6
    assert list(Listener(Looker(whisper, grammar_for("play"))).listen(Samples(radio))) == []
    word = spoken("Next card.", "Linda")
    radio[48000 : 48000 + len(word)] += word
    assert commands(whisper, radio) == ["flip"]


def test_a_lone_word_that_is_no_command_is_reported(whisper):
    [heard] = Listener(Looker(whisper, grammar_for("play"))).listen(Samples(spoken("Banana.")))
    assert not heard.is_command


def test_the_question_may_change_between_the_two_looks(whisper):
    audio = AudioData(to_pcm(scene(0.2, "Faster.", 0.1)).tobytes(), 16000, 2)
    first = whisper.first_look(audio, grammar_for("play"))
    assert name_of(first) == "faster"
    assert whisper.second_look(audio, grammar_for("confirm"), first, noisy=False).intent is None


def test_a_quiet_microphone(whisper):
    assert commands(whisper, spoken("Next card.") / 25) == ["flip"]


def looks(name, plain, primed, own_choice):
    intent = BY_NAME[name]
    unprimed = Scores({intent: plain}, own_choice, {intent: name})
    shown = Scores({intent: primed}, primed, {intent: name})
    return Looks(unprimed, unprimed, shown, Spotted({}, {}), 0.8, noisy=False)


def test_the_bar_follows_the_cost_of_a_mistake():
    def bar(name):
        scores = np.arange(-9, 0, 0.02)
        return next(
            at
            for at in scores
            if judge(looks(name, at, -1, -2), grammar_for("play")).certainty == Certainty.LIKELY
        )

    assert bar("stop") < bar("faster") < bar("new game")


def test_a_word_that_whisper_plainly_wrote_otherwise_is_not_obeyed_however_it_is_primed():
    assert judge(looks("status", -10, -0.5, -0.2), grammar_for("play")).certainty < Certainty.LIKELY


@pytest.mark.parametrize("written", ["What's that 11 o'clock?", "What's it eleven the clock?"])
def test_an_unstressed_word_may_be_written_as_it_sounds(written):
    assert grammar_for("play").command(letters(written)).name == "pile 11"


@pytest.mark.parametrize(
    ("name", "heard"), [("where QH", [Heard(BY_NAME["where QH"], Certainty.DOUBTFUL)]), (None, [])]
)
def test_a_long_phrase_is_answered_only_if_it_is_like_a_command(name, heard):
    guess = Guess(BY_NAME.get(name), Certainty.DOUBTFUL if name else Certainty.NONE)
    unsure = SimpleNamespace(
        hears_over_talk=True, first_look=lambda *_, **__: guess, second_look=lambda *_: guess
    )
    said = spoken("Where is the queen of hearts today, please?")
    assert list(Listener(Looker(unsure, grammar_for("play"))).listen(Samples(said))) == heard


def test_sphinx_hears_commands_and_rejects_the_rest(sphinx):
    said = scene("Next card.", 1, "Status.", 1, "Can you flip the pancakes?", 1, talk())
    assert commands(sphinx, said) == ["flip", "status"]
    assert commands(sphinx, spoken("Yes."), "confirm") == ["yes"]


def test_any_sound_turns_one_card_for_each_clap_or_word_and_still_takes_commands(whisper):
    said = scene(clap(), 1, clap(), 0.1, clap(), 1, "Banana.", 1.5, "Status.", 1.5, "Next card.")
    assert commands(whisper, said, any_sound=True) == ["flip", "flip", "flip", "status", "flip"]


def test_any_sound_ignores_steady_noise_and_talk(whisper):
    fan = np.random.default_rng(0).normal(0, 0.05, 16000 * 6)
    assert commands(whisper, scene(fan, 4, talk()), any_sound=True) == []
