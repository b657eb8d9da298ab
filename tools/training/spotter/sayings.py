"""Batches of sayings, and the encoder's states for them. Each is made once, and kept in a folder."""

import pickle
import zlib
from dataclasses import replace
from functools import cache, partial

import numpy as np
import soxr

from voiceclock.dialogue.intents import Context
from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.recognisers import load_scorer
from voiceclock.hearing.whisper import model as models
from voiceclock.hearing.whisper.scores import NARROW, SNUG
from voiceclock.languages.grammar import letters
from voiceclock.sound.samples import HEARING_RATE

from ..english import ENGLISH
from . import places, texts, voices

BATCH = 100
SHARE_SPOTTED = 0.6


def kept(file, make):
    if not file.exists():
        file.write_bytes(pickle.dumps(make(np.random.default_rng(zlib.crc32(file.name.encode())))))
    return pickle.loads(file.read_bytes())


def spoken(folder, engine, number):
    say = partial(voices.kokoro, folder=folder) if engine == "kokoro" else getattr(voices, engine)

    def make(chance):
        chosen = [texts.text(chance, SHARE_SPOTTED) for _ in range(BATCH)]
        return [(text, places.trimmed(soxr.resample(*say(text, chance), HEARING_RATE))) for text in chosen]

    return kept(folder / f"{engine}-{number}.said", make)


@cache
def scorer():
    return load_scorer(models.prepare(False, print))


def well_said(text, sound):
    """Kokoro often adds a vowel to a single word, and "flipper" must not be learned as "flip"."""
    primed = replace(ENGLISH.grammar(Context.PLAY), vocabulary=[text.capitalize()])
    window = at_once(scorer().encode(np.pad(sound, 3000), NARROW))
    written = at_once(scorer().write_down(window, 1, primed))[0]
    return letters(written) in (text, str(texts.NUMBERS.get(text)))


def sifted(folder, engine, number):
    def make(_):
        said = spoken(folder, engine, number)
        return [each for each in said if engine != "kokoro" or each[0] not in texts.WORDS or well_said(*each)]

    return kept(folder / f"{engine}-{number}.sifted", make)


def states(sound, chance):
    return at_once(scorer().encode(sound, SNUG, np.exp(chance.normal(-0.03, 0.15)))).states.astype(np.float16)


def encoded(folder, engine, number, copy):
    """Each copy of a batch puts its sayings in other places."""

    def make(chance):
        said = sifted(folder, engine, number)
        talk = np.concatenate([sound / places.strength(sound) for _, sound in said])
        return [(text, states(places.placed(sound, chance, talk), chance)) for text, sound in said]

    return kept(folder / f"{engine}-{number}-{copy}.encoded", make)
