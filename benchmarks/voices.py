"""All 52 announcements in each voice, transcribed freely by Whisper small."""

import re
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import soxr
from huggingface_hub import snapshot_download

from tests.support.decks import WIN
from tests.support.english import ENGLISH
from tests.support.speech import scene
from voiceclock.desktop.speech import natural_voices
from voiceclock.desktop.speech.engines import PlainVoice
from voiceclock.desktop.speech.synthesis import Synthesiser, sentences
from voiceclock.dialogue.intents import Context
from voiceclock.game.rules import Game
from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.recognisers import load_scorer
from voiceclock.hearing.whisper import model as models
from voiceclock.hearing.whisper.conversion import convert

from . import SCRATCH


def plain(text):
    """Digits and words sound alike, and so do "for" and "four"."""
    text = re.sub(
        r"\b1?\d\b", lambda number: ENGLISH.words("number", which=number[0], it=number[0]), text.lower()
    )
    for written, meant in {"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth"}.items():
        text = text.replace(written, meant)
    for written, meant in {"for": "four", "to": "two", "too": "two"}.items():
        text = re.sub(rf"\b{written}\b", meant, text)
    return re.sub(r"[^a-z]", "", text)


def main():
    convert(
        Path(snapshot_download("openai/whisper-small", allow_patterns=list(models.WHISPER.files))), SCRATCH
    )
    scorer, unprimed = load_scorer(SCRATCH), replace(ENGLISH.grammar(Context.PLAY), vocabulary=())
    natural_voices.fetch(natural_voices.DEFAULT, lambda percent: None)

    @cache
    def understood(synthesiser, voice, sentence):
        """One sentence at a time: given "Six of clubs. Six o'clock." Whisper drops half as a stutter."""
        samples = scene(0.3, soxr.resample(synthesiser.render(sentence, voice, 175), 48000, 16000), 0.3)
        window = at_once(scorer.encode(samples + np.random.default_rng(0).normal(0, 0.002, len(samples)), 10))
        heard = at_once(scorer.write_down(window, 5, unprimed))[0]
        if plain(heard) != plain(sentence):
            print(f"  {sentence} was heard as: {heard}")
        return plain(heard) == plain(sentence)

    texts = [
        sentences(ENGLISH.words("announcement", game=Game(WIN, flips), verbosity="normal"))
        for flips in range(1, 53)
    ]
    for label, voice, respellings in (
        ("eSpeak, as written", "", {}),
        ("eSpeak, respelt", "", ENGLISH.voices.respellings),
        ("Piper, as written", natural_voices.DEFAULT, {}),
        ("Piper, respelt", natural_voices.DEFAULT, ENGLISH.voices.respellings),
    ):
        with closing(
            Synthesiser(PlainVoice(ENGLISH.voices._replace(respellings=respellings)))
        ) as synthesiser:
            marks = [[understood(synthesiser, voice, sentence) for sentence in text] for text in texts]
        print(
            f"{label}: {sum(each[0] for each in marks)} of 52 cards, {sum(map(all, marks))} in full",
            flush=True,
        )


if __name__ == "__main__":
    main()
