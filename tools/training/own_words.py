"""Fits `voiceclock/hearing/own_words/weights.json` to all the speakers, and gives figures for unseen ones.

usage: python -m tools.training.own_words RECORDINGS
"""

import json
import random
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import cycle
from pathlib import Path

from voiceclock.dialogue.intents import Context
from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.decide import TABLE, Way
from voiceclock.hearing.listener import Recorded, listen
from voiceclock.hearing.listening import Listening
from voiceclock.hearing.own_words import templates
from voiceclock.hearing.recognisers import load_scorer
from voiceclock.hearing.whisper import model
from voiceclock.hearing.whisper.recogniser import Whisper

from .clips import RATE, Played, listed
from .english import ENGLISH
from .fitting import Case, chances, fit

WORDS_TAUGHT = (1, 2, 3, 3, 3, 5, 5, 5)  # in each of a speaker's lessons
PENALTY = 0.003
UNTAUGHT = 3  # how much more it matters than a taught word that is missed


@cache
def whisper():
    return Whisper(load_scorer(model.prepare(False, print)))


def states_of(sound):
    return at_once(whisper().states(sound))


def cut(clip):
    recording = Listening(ENGLISH.grammar(Context.PLAY), recording=True)
    heard = listen(Played(clip.sound()), lambda: recording)
    return max((each.sound for each in heard if isinstance(each, Recorded)), key=len, default=None)


def lessons(rooms, talk, clips):
    """One speaker teaches a few words, and then says those and others. Gives each group and case."""
    chance, said, found = random.Random(clips[0].speaker), defaultdict(list), []
    for clip, room in zip(clips, cycle(rooms)):
        if (dry := cut(clip)) is not None and (near := cut(replace(clip, room=room))) is not None:
            said[clip.word].append((at_once(templates.take_of(dry, whisper().states)), states_of(near)))
    scraps = [states_of(clip.sound()[RATE : RATE * 9 // 5]) for clip in chance.sample(talk, 8)]
    teachable = [word for word in said if len(said[word]) > templates.TAKES]
    for count in WORDS_TAUGHT:
        order = {word: chance.sample(sayings, len(sayings)) for word, sayings in said.items()}
        taught = chance.sample(teachable, min(count, len(teachable)))
        own = templates.OwnWords(
            {word: [take for take, _ in order[word][: templates.TAKES]] for word in taught}
        )
        found += [("talk", Case(dict([own.match(scrap)]), "", UNTAUGHT)) for scrap in scraps]
        for word, sayings in order.items():
            for take, near in sayings[templates.TAKES :] if word in taught else sayings[:2]:
                heard = {"taught": take[0], "taught-near": near} if word in taught else {"untaught": take[0]}
                found += [
                    (group, Case(dict([own.match(states)]), word, 1 if word in taught else UNTAUGHT))
                    for group, states in heard.items()
                ]
    return found


def gather(folder):
    speakers, clips = defaultdict(list), list(listed(folder))
    for clip in clips:
        if clip.group in ("own-words", "accents"):
            speakers[clip.group, clip.speaker].append(clip)
    rooms = [clip.path for clip in clips if clip.group == "rooms-near"]
    talk = [clip for clip in clips if clip.path.parent.name == "librispeech"]
    with ProcessPoolExecutor() as pool:
        return dict(zip(speakers, pool.map(partial(lessons, rooms, talk), speakers.values()), strict=True))


def fit_without(found, speaker=None):
    return fit([case for other, cases in found.items() if other != speaker for _, case in cases], PENALTY)


def report(found):
    results = defaultdict(list)
    for speaker, cases in found.items():
        weights = fit_without(found, speaker)
        for group, case in cases:
            [(word, chance)] = chances(case.candidates, weights).items()
            obeyed = chance >= TABLE[Way.OWN_WORD].bars.small
            results[speaker[0], group].append((obeyed and word == case.right, obeyed and word != case.right))
    for (source, group), each in sorted(results.items()):
        right, wrong = (sum(column) / len(each) for column in zip(*each, strict=True))
        print(f"{source:10} {group:12} {len(each):4} tries: {right:.1%} right, {wrong:.1%} wrong")


if __name__ == "__main__":
    found = gather(Path(sys.argv[1]))
    templates.FILE.write_text(json.dumps(fit_without(found), indent=1) + "\n")
    report(found)
