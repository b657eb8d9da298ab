"""The real detector and recognisers, on synthetic speech."""

from itertools import cycle
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
import soxr
from speech_recognition import AudioFile

from tools.training.script import ONE_OF_EACH
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.events import Command, Unsure
from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.decide import Guess, Obey, Way, decide
from voiceclock.hearing.listener import listen
from voiceclock.hearing.listening import Listening
from voiceclock.hearing.whisper.judgement import Evidence, judge
from voiceclock.hearing.whisper.scores import WIDE, Scores
from voiceclock.languages.grammar import letters

from ..support.english import ENGLISH, grammar_for
from ..support.hearing import commands, heard_from, heard_in, name_of
from ..support.speech import Samples, clap, scene, spoken, talk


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
        ("Change voice.", "hour"),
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
    assert heard_in(radio, whisper) == []
    word = spoken("Next card.", "Linda")
    radio[48000 : 48000 + len(word)] += word
    assert commands(whisper, radio) == ["flip"]


def test_a_lone_word_that_is_no_command_is_reported(whisper):
    [heard] = heard_in(spoken("Banana."), whisper)
    assert isinstance(heard, Unsure)


def test_the_question_may_change_at_any_moment(whisper):
    questions = cycle(Listening(grammar_for(context), whisper) for context in ("play", "confirm", "hour"))
    heard = listen(
        Samples(scene("Faster.", 1, "Faster.", 1.03, "Faster.", 1.06, "Faster.")), lambda: next(questions)
    )
    assert {name_of(each) for each in heard if isinstance(each, Command)} == {"faster"}


@pytest.mark.parametrize(
    ("rate", "subtype"), [(16000, "PCM_16"), (44100, "PCM_16"), (48000, "PCM_32"), (22050, "PCM_U8")]
)
def test_it_listens_to_speech_recognitions_own_sources(whisper, tmp_path, rate, subtype):
    soundfile.write(
        tmp_path / "a.wav", soxr.resample(scene(0.3, "Next card.", 1, "Status."), 16000, rate), rate, subtype
    )
    assert list(map(name_of, heard_from(AudioFile(str(tmp_path / "a.wav")), whisper))) == ["flip", "status"]


def test_each_window_is_encoded_once_and_talk_is_not_given_to_the_spotter(whisper, free_words, monkeypatch):
    encode, windows = whisper.scorer.encode, []
    at_once(whisper.prepare(grammar_for("play")))
    monkeypatch.setattr(whisper.scorer, "encode", lambda *given: windows.append(given) or encode(*given))
    heard_in(spoken("Banana."), whisper, free_words=free_words)
    assert len({(sound.tobytes(), *rest) for sound, *rest in windows}) == len(windows) > 3
    windows.clear()
    heard_in(scene(talk(), 0.4, "and", 0.15, "then", 0.15, talk()), whisper, free_words=free_words)
    assert [width for _, width, _ in windows] == [WIDE]  # Only its first sentence could be a wordy request.


def test_a_quiet_microphone(whisper):
    assert commands(whisper, spoken("Next card.") / 25) == ["flip"]


def obeyed(name, plain, primed, own_choice):
    intent, grammar = BY_NAME[name], grammar_for("play")
    unprimed = Scores({intent: plain}, own_choice, {intent: "status"})
    passes = [unprimed, unprimed, Scores({intent: primed}, primed, {intent: "status"})]
    guess = judge(
        Evidence(
            Way.CAREFUL,
            passes,
            {},
            0.8,
            SimpleNamespace(noisy=False, surely_a_voice=True, talk_level=None),
            grammar,
        )
    )
    return isinstance(decide([guess], grammar.context), Obey)


def test_the_bar_follows_the_cost_of_a_mistake():
    def bar(name):
        return next(at for at in np.arange(-9, 0, 0.02) if obeyed(name, at, -1, -2))

    assert bar("stop") < bar("faster") < bar("new game")


def test_a_word_that_whisper_plainly_wrote_otherwise_is_not_obeyed_however_it_is_primed():
    assert not obeyed("status", -10, -0.5, -0.2)


@pytest.mark.parametrize("written", ["What's at 8:00?", "Pile ate."])
def test_a_word_may_be_written_in_another_way_that_sounds_the_same(written):
    assert grammar_for("play").command(letters(written)).name == "pile 8"


@pytest.mark.parametrize(("name", "heard"), [("where QH", [Unsure(BY_NAME["where QH"])]), (None, [])])
def test_a_long_phrase_is_answered_only_if_it_is_like_a_command(name, heard):
    async def guess():
        return Guess(Way.CAREFUL, BY_NAME.get(name), 0.3)

    unsure = SimpleNamespace(attempts=lambda *_: {Way.CAREFUL: guess})
    said = spoken("Where is the queen of hearts today, please?")
    assert heard_in(said, unsure) == heard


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
