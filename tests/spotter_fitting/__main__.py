"""Trains `voiceclock/languages/en/spotter.safetensors`, on synthetic speech alone.

usage: uv run --with torch python -m tests.spotter_fitting FOLDER
FOLDER/voices holds the .bin voices of Kokoro 1.0, which come with npm's kokoro-js. Flite and eSpeak NG
must be installed. What is synthesised is kept in FOLDER, so a second fit is quick.
Afterwards, run `tests/fit_hearing.py`.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

from voiceclock.languages.en import ENGLISH

from . import network
from .sayings import encoded

PLAN = {"kokoro": (33, 10), "flite": (20, 3), "espeak": (20, 2)}  # batches, and places for each
ROUNDS = 10

if __name__ == "__main__":
    sayings = []
    with ProcessPoolExecutor() as pool:
        for engine, (batches, places) in PLAN.items():
            for place in range(places):
                batch = partial(encoded, Path(sys.argv[1]), engine, copy=place)
                sayings += chain.from_iterable(pool.map(batch, range(batches)))
    network.save(*network.train(sayings, ROUNDS), ENGLISH.folder / "spotter.safetensors")
