"""Trains the spotter, on synthetic speech alone. `tools/training/train-spotter` runs it.

What is synthesised is kept in the cache, so a second fit is quick. Afterwards, fit the judgement again.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from math import ceil
from pathlib import Path

from voiceclock.system import folders

from ..english import ENGLISH
from . import network, voices
from .sayings import encoded

PLAN = {"kokoro": (33, 10), "flite": (20, 3), "espeak": (20, 2)}  # batches, and places for each
ROUNDS = 10

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the batches, for a trial")
    parser.add_argument("--output", type=Path, default=ENGLISH.folder / "spotter.npz")
    options, folder, sayings = parser.parse_args(), folders.cache() / "spotter", []
    voices.fetch(folder)
    with ProcessPoolExecutor() as pool:
        for engine, (batches, places) in PLAN.items():
            for place in range(places):
                batch = partial(encoded, folder, engine, copy=place)
                sayings += chain.from_iterable(pool.map(batch, range(ceil(batches * options.share))))
    network.save(*network.train(sayings, ROUNDS), options.output)
    print(f"Trained on {len(sayings)} sayings.")
