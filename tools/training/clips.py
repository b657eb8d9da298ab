"""Other people's recordings, as `clips.tsv` names them, and harder versions of them."""

import csv
import hashlib
import zlib
from dataclasses import dataclass, replace
from itertools import cycle, pairwise, product
from pathlib import Path

import numpy as np
import soundfile
import soxr
from scipy import signal
from speech_recognition import AudioSource

from voiceclock.sound.samples import HEARING_RATE as RATE
from voiceclock.sound.samples import to_pcm

FOLDS = 5


@dataclass(frozen=True)
class Clip:
    path: Path
    group: str
    context: str
    expect: str  # empty for what must be ignored
    speaker: str
    word: str
    room: Path | None = None
    background: tuple[Path, int, int] | None = None  # from which second, and how many dB below the word
    language: str = "en"
    scrap: int | None = None  # Only this one of its stretches of voice is used.

    @property
    def fold(self):
        return zlib.crc32(self.speaker.encode()) % FOLDS

    def sound(self):
        sound = read(self.path)
        if self.scrap is not None:
            return np.pad(_scraps(sound)[self.scrap], RATE // 2)
        if self.room:
            return in_room(sound, read(self.room))
        return _over(sound, *self.background) if self.background else sound


class Played(AudioSource):
    SAMPLE_RATE, SAMPLE_WIDTH, CHUNK = RATE, 2, 1 << 20

    def __init__(self, sound):
        self.stream, self._rest = self, [to_pcm(sound).tobytes()]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def read(self, size):
        return self._rest.pop() if self._rest else b""


def read(path):
    sound, rate = soundfile.read(path, dtype="float32")
    return soxr.resample(sound, rate, RATE)


def _scraps(sound):
    """A sentence, cut at its quietest moments into pieces that are about as long as a word."""
    step = RATE // 100
    loudness = np.sqrt(np.convolve(sound**2, np.ones(4 * step) / (4 * step), "same")[::step])
    start, *_, end = np.flatnonzero(loudness > loudness.max() / 8)
    cuts = [max(0, start - 5)]
    while cuts[-1] + 35 < end:
        cuts.append(cuts[-1] + 35 + loudness[cuts[-1] + 35 :][:45].argmin())
    return [
        sound[a * step : b * step] * signal.windows.tukey((b - a) * step, 0.05) for a, b in pairwise(cuts)
    ]


def _chatter(clips):
    """Children's words that answer nothing. A sentence is left out if `word` names one in it that could."""
    for clip in clips:
        if clip.path.parts[-3] == "speechocean762" and not clip.word:
            for scrap in range(min(3, len(_scraps(read(clip.path))))):
                yield replace(clip, group="chatter-at-hour", context="hour", scrap=scrap)


def _peaking_at(sound, decibels):
    return sound * 10 ** (decibels / 20) / np.abs(sound).max()


def in_room(sound, response):
    # A second and a half before and one after, less the half of the response by which it is centred.
    wet = signal.fftconvolve(np.pad(sound, (3 * RATE // 2, RATE)), response, "same")
    return _peaking_at(wet, -14) + np.random.default_rng(0).uniform(-0.001, 0.001, len(wet))


def _over(sound, path, second, below):
    word = np.pad(_peaking_at(sound, -9), (2 * RATE, RATE))
    loud = np.flatnonzero(np.convolve(word**2, np.ones(320) / 320, "same") > 0.02**2)
    behind = np.tile(read(path), 4)[second * RATE :][: len(word)]
    return word + behind * word[loud[0] : loud[-1]].std() / behind.std() * 10 ** (-below / 20)


def listed(folder):
    with Path(__file__).with_name("clips.tsv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            path = folder / row.pop("path")
            if not hashlib.sha256(path.read_bytes()).hexdigest().startswith(row.pop("sha256")):
                raise SystemExit(f"{path} is not the recording that clips.tsv names")
            yield Clip(path, **row)


def trials(folder):
    """Everything that has a context, and the commonest words again in rooms, in noise and over talk."""
    clips = list(listed(folder))

    def of(group):
        return [clip for clip in clips if clip.group == group]

    made = [clip for clip in clips if clip.context]
    made += [replace(clip, group="noise-at-a-question", context="confirm") for clip in of("noise")]
    # "Tree" is how many children say "three", and "right" can mean yes.
    strays = zip((clip for clip in of("other-words") if clip.word != "tree"), cycle(("confirm", "hour")))
    made += [
        replace(clip, group=f"other-words-at-{context}", context=context)
        for clip, context in strays
        if clip.word != "right"
    ]
    made += _chatter(of("talk"))
    for distance in ("near", "far"):
        rooms = [room.path for room in of(f"rooms-{distance}")]
        rare = [clip for clip in clips if clip.word in ("flip", "auto")]
        made += [
            replace(clip, group=f"flip-auto-{distance}", room=room) for clip, room in product(rare, rooms)
        ]
        pairs = zip(of("commands")[::2], cycle(rooms))
        made += [replace(clip, group=f"commands-{distance}", room=room) for clip, room in pairs]
    kitchen = [clip.path for clip in of("kitchen")]
    phrases = [clip for clip in of("synthetic") if not clip.word and clip.context == "play"]
    for number, (clip, noise, room) in enumerate(zip(phrases, cycle(kitchen), cycle(rooms))):
        made.append(replace(clip, group="phrases-in-noise", background=(noise, number % 50, 15)))
        made.append(replace(clip, group="phrases-far", room=room))
    books = sorted(clip.path for clip in clips if clip.path.parent.name == "librispeech")
    for group in ("commands", "other-words"):
        for number, (clip, noise) in enumerate(zip(of(group), cycle(kitchen))):
            made.append(replace(clip, group=f"{group}-in-noise", background=(noise, number % 50, 10)))
    pairs = zip(of("commands"), cycle(books))
    return made + [
        replace(clip, group="commands-over-talk", background=(book, 1, 15)) for clip, book in pairs
    ]
