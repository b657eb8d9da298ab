"""This listener beside stock SpeechRecognition, on the same clips.

FOLDER holds manifest.tsv, with the columns path and expect (a command's name, or empty for a clip that
must be ignored), and optionally context and group.
"""

import argparse
import csv
import statistics
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import speech_recognition

from tests.support.english import grammar_for
from tests.support.hearing import heard_from, name_of
from tests.support.speech import Samples
from voiceclock.dialogue.events import Command
from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.recognisers import load_whisper
from voiceclock.languages.grammar import letters
from voiceclock.sound.samples import FRAME, HEARING_RATE, from_pcm
from voiceclock.sound.sources import SoundFile, frames

from . import SCRATCH

DICTIONARY = (
    Path(speech_recognition.__file__).parent / "pocketsphinx-data/en-US/pronounciation-dictionary.dict"
)


class Timed(Samples):
    """Keeps the time that a live microphone would: a frame cannot be read before it has been spoken."""

    def __init__(self, samples):
        super().__init__(samples)
        self.word_end = 1 + np.flatnonzero(np.abs(samples) >= np.abs(samples).max() / 20)[-1] / HEARING_RATE
        self._spoken, self._clock, self._last_read = 0.0, 0.0, time.perf_counter()
        self.ended = False

    def read(self, size=FRAME):
        self._spoken += FRAME / HEARING_RATE
        self._clock, self._last_read = max(self._now(), self._spoken), time.perf_counter()
        chunk = super().read()
        self.ended = not chunk
        return chunk

    def _now(self):
        return self._clock + time.perf_counter() - self._last_read

    def delay(self):
        return self._now() - self.word_end


def ours(context):
    recogniser = load_whisper(None, False, lambda percent: None)
    at_once(recogniser.prepare(grammar_for(context)))
    return lambda source: (
        name_of(each) for each in heard_from(source, recogniser, context) if isinstance(each, Command)
    )


def stock(context):
    grammar, known = grammar_for(context), set(DICTIONARY.read_text().split())
    phrases = [way.lower() for ways in grammar.ways.values() for way in ways]
    rule = " | ".join(phrase for phrase in phrases if set(phrase.split()) <= known)
    (SCRATCH / "game.gram").write_text(f"#JSGF V1.0;\ngrammar game;\npublic <game> = {rule};\n")

    def hear(source):
        recogniser = speech_recognition.Recognizer()
        while not source.ended:
            audio = recogniser.listen(source)
            if source.ended and not np.abs(from_pcm(audio.frame_data or b"\0\0")).max() > 0.01:
                return
            (SCRATCH / "game.fsg").unlink(missing_ok=True)  # it crashes on finding its own cached file
            try:
                words = recogniser.recognize_sphinx(audio, grammar=str(SCRATCH / "game.gram"))
            except speech_recognition.UnknownValueError:
                continue
            if name := grammar.command(letters(words)):
                yield name

    return hear


def report(rows, hear):
    right, false, delays = 0, 0, []
    for row in rows:
        source = Timed(from_pcm(b"".join(frame.heard for frame in frames(SoundFile(row["file"])))))
        heard = [(name, source.delay()) for name in hear(source)]
        if [name for name, _ in heard] == [row["expect"]]:
            right += 1
            delays.append(heard[0][1])
        else:
            false += bool(heard)
    wanted = sum(bool(row["expect"]) for row in rows)
    accuracy = f"{right / wanted:.1%} right, " if wanted else ""
    delay = f", median delay {statistics.median(delays) * 1000:.0f} ms" if delays else ""
    return f"{accuracy}{false} of {len(rows)} gave a false command{delay}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("groups", nargs="*")
    options = parser.parse_args()
    groups = defaultdict(list)
    with (options.folder / "manifest.tsv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            key = (row.get("group", "all"), row.get("context", "play"))
            groups[key].append(row | {"file": options.folder / row["path"]})
    for (group, context), rows in groups.items():
        if group in options.groups or not options.groups:
            for listener in (ours, stock):
                print(
                    f"{group} ({context}), {listener.__name__}: {report(rows, listener(context))}", flush=True
                )


if __name__ == "__main__":
    main()
