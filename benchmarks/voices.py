"""All 52 announcements in each voice, transcribed freely by Whisper small."""

import json
import re
from contextlib import closing
from functools import cache
from pathlib import Path

import ctranslate2
import numpy as np
import soxr
from huggingface_hub import snapshot_download

from tests.support.decks import WIN
from tests.support.english import ENGLISH
from tests.support.speech import scene
from voiceclock.desktop.speech import natural_voices
from voiceclock.desktop.speech.engines import PlainVoice
from voiceclock.desktop.speech.synthesis import Synthesiser, sentences
from voiceclock.game.rules import Game
from voiceclock.hearing.whisper import model as models
from voiceclock.hearing.whisper.conversion import convert
from voiceclock.hearing.whisper.features import log_mel

from . import SCRATCH

START = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]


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
    model = ctranslate2.models.Whisper(str(SCRATCH), compute_type="int8", intra_threads=1)
    filters = np.float32(json.loads((SCRATCH / "preprocessor_config.json").read_bytes())["mel_filters"])
    natural_voices.fetch(natural_voices.DEFAULT, lambda percent: None)

    @cache
    def understood(synthesiser, voice, sentence):
        """One sentence at a time: given "Six of clubs. Six o'clock." Whisper drops half as a stutter."""
        samples = scene(0.3, soxr.resample(synthesiser.render(sentence, voice, 175), 48000, 16000), 0.3)
        features = log_mel(samples + np.random.default_rng(0).normal(0, 0.002, len(samples)), filters, 10)
        [result] = model.generate(
            ctranslate2.StorageView.from_array(features), [START], beam_size=1, max_length=30
        )
        heard = "".join(result.sequences[0]).replace("Ġ", " ")
        if plain(heard) != plain(sentence):
            print(f"  {sentence} was heard as:{heard}")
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
