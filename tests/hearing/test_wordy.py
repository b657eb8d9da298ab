"""Sentences that last longer than any set phrase."""

import pytest

from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.events import Unsure
from voiceclock.dialogue.intents import NoCommand
from voiceclock.hearing.segmenting.utterances import LONGEST
from voiceclock.sound.samples import FRAME

from ..support.hearing import commands, heard_in
from ..support.speech import scene, spoken, talk


def wordy(line):
    sound = spoken(line, "Linda", 1.2)
    assert len(sound) > (LONGEST + 5) * FRAME
    return sound


def test_a_wordy_question_is_answered(whisper, free_words):
    said = wordy("Would you be kind enough to tell me how many kings have come up so far?")
    assert commands(whisper, said, free_words=free_words) == ["kings"]


def test_a_wordy_request_for_a_change_is_only_asked_about_and_never_amid_talk(whisper, free_words):
    said = wordy("I would be very grateful if you could speak a good deal more slowly for me.")
    assert heard_in(said, whisper, free_words=free_words) == [Unsure(BY_NAME["slower"], by_meaning=True)]
    assert heard_in(scene(talk(), 0.7, said), whisper, free_words=free_words) == []


def test_a_wordy_call_for_help_is_heard(whisper, free_words):
    said = wordy("I have fallen down in the kitchen and I need somebody to call an ambulance.")
    assert heard_in(said, whisper, free_words=free_words) == [Unsure(why_not=NoCommand.EMERGENCY)]


@pytest.mark.parametrize("context", ["play", "hour"])
def test_a_long_remark_to_someone_else_gets_no_reply(whisper, free_words, context):
    said = wordy("The man from the garage said that the car should be ready by the weekend.")
    assert heard_in(said, whisper, context, free_words=free_words) == []
