"""Runs a release and the working tree in turn, in the virtual room, and gives the ratios.

usage: python -m benchmarks.against_release COMMIT [RECORDINGS OF TALK...]
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil

from tests.support.program import COMMAND, Running, until
from tests.support.room import Room
from tests.support.speech import scene, talk
from tools.training.clips import read

from . import SCRATCH

RELEASE, ROUNDS = sys.argv[1], 3
AUDIBLE = 0.012
WORDS = {"flip, ms": "Flip.", "free words, ms": "Can I have the next card?"}


def released():
    folder, root = SCRATCH / RELEASE, Path(__file__).parents[1]
    subprocess.run(["git", "clone", "--quiet", root, folder], check=True)
    subprocess.run(["git", "-C", folder, "checkout", "--quiet", RELEASE], check=True)
    subprocess.run(["uv", "sync", "--quiet", "--no-dev", "--project", folder], check=True)
    return [folder / ".venv/bin/voiceclock"]


def share_of_a_core(game, meanwhile):
    def used():
        return sum(sum(each.cpu_times()[:2]) for each in (psutil.Process(game.process.pid), *game.workers()))

    before, began = used(), time.time()
    meanwhile()
    return 100 * (used() - before) / (time.time() - began)


def first_sound(recording):
    already = len(recording())
    until(lambda: np.abs(recording()[already:]).max(initial=0) > AUDIBLE)
    return time.time()


def answer_time(room, game, recording, microphone, words):
    """Timed from the microphone, because the program that plays the words takes a while to start."""
    said = scene(0.3, words)
    room.play(said, wait=False)
    ends = first_sound(microphone) + np.ptp(np.flatnonzero(np.abs(said) > AUDIBLE)) / 16000
    delay = first_sound(recording) - ends
    game.wait_until_quiet()
    time.sleep(1)
    return 1000 * delay


def measure(command, radio):
    with Room() as room:
        microphone = room.record("microphone")
        recording, began = room.record_loudspeaker(), time.time()
        with Running("--deal", "1", "--no-sounds", "--rate", "350", command=command, env=room.env) as game:
            found = {"first word, s": first_sound(recording) - began}
            game.wait_until_listening()
            time.sleep(3)
            found["idle, % of a core"] = share_of_a_core(game, lambda: time.sleep(8))
            for name, words in WORDS.items():
                found[name] = statistics.median(
                    answer_time(room, game, recording, microphone, words) for _ in range(3)
                )
            found["radio, % of a core"] = share_of_a_core(game, lambda: room.play(radio))
    return found


if __name__ == "__main__":
    old, books = released(), [read(Path(name)) for name in sys.argv[2:]]
    radio = scene(*(book / 2 / np.abs(book).max() for book in books)) if books else talk()
    scene(*WORDS.values())
    rounds = [(measure(old, radio), measure(COMMAND, radio)) for _ in range(ROUNDS)]
    for name in rounds[0][1]:
        then, now = (statistics.median(each[side][name] for each in rounds) for side in (0, 1))
        print(f"{name}: {then:.2f} at {RELEASE}, {now:.2f} now, a ratio of {now / then:.2f}")
