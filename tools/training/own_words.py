"""Fits `voiceclock/hearing/own_words/weights.json` to all the speakers, and gives figures for unseen ones.

usage: python -m tools.training.own_words RECORDINGS
What is not taken for an own word goes on to the stock ways. "Unwary" is with those trusted as for anyone.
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
from types import SimpleNamespace
from typing import NamedTuple

from voiceclock.dialogue.events import Command
from voiceclock.dialogue.intents import Context
from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.decide import TABLE, Guess, Way
from voiceclock.hearing.listener import Recorded, listen
from voiceclock.hearing.listening import Listening
from voiceclock.hearing.meaning.better_interpreter import BetterInterpreter
from voiceclock.hearing.own_words import templates
from voiceclock.hearing.whisper import model
from voiceclock.hearing.whisper.recogniser import Whisper

from .clips import RATE, Played, listed
from .english import ENGLISH
from .fitting import Case, chances, fit
from .remembering import RememberingScorer

WORDS_TAUGHT = (1, 2, 3, 3, 3, 5, 5, 5)  # in each of a speaker's lessons
PENALTY = 0.003
UNTAUGHT = 3  # how much more it matters than a taught word that is missed
ORDINARY = ("commands", "accents", "child-hours")  # which a player may say without having taught them
NEVER_SAID = SimpleNamespace(guess=lambda states: Guess(Way.OWN_WORD))


class Scorer(RememberingScorer):
    async def language_chance(self, window, grammar):
        key = (window.key, "language", grammar.code)
        return self.recall(key, lambda: at_once(self.real.language_chance(window.real, grammar)))


@cache
def whisper():
    return Whisper(Scorer(model.prepare(False, print)))


@cache
def free_words():
    ready = BetterInterpreter(ENGLISH, None)
    ready.get_ready(False, print)
    return ready


def stock(clip, context):
    """What the stock ways obey: for a player with own words, and for anyone else."""

    def obeyed(own):
        now = Listening(ENGLISH.grammar(Context(context)), whisper(), free_words(), own)
        heard = listen(Played(clip.sound()), lambda: now)
        return [each.intent.name for each in heard if isinstance(each, Command)]

    with whisper().scorer.about(clip):
        return obeyed(NEVER_SAID), obeyed(None)


def states_of(sound):
    return at_once(whisper().states(sound))


def cut(clip):
    recording = Listening(ENGLISH.grammar(Context.PLAY), recording=True)
    heard = listen(Played(clip.sound()), lambda: recording)
    return max((each.sound for each in heard if isinstance(each, Recorded)), key=len, default=None)


class Try(NamedTuple):
    group: str
    case: Case
    stock: tuple = ([], [])  # It is found only for what was said close to the microphone.


def lessons(rooms, talk, clips):
    """One speaker teaches a few words, and then says those and others. Gives each `Try`."""
    chance, said, found = random.Random(clips[0].speaker), defaultdict(list), []
    for clip, room in zip(clips, cycle(rooms)):
        if (dry := cut(clip)) is not None and (near := cut(replace(clip, room=room))) is not None:
            with whisper().scorer.about(clip):
                take, distant = at_once(templates.take_of(dry, whisper().states)), states_of(near)
            said[clip.word].append((take, distant, stock(clip, "play")))
    scraps = [states_of(clip.sound()[RATE : RATE * 9 // 5]) for clip in chance.sample(talk, 8)]
    teachable = [word for word in said if len(said[word]) > templates.TAKES]
    for count in WORDS_TAUGHT:
        order = {word: chance.sample(sayings, len(sayings)) for word, sayings in said.items()}
        taught = chance.sample(teachable, min(count, len(teachable)))
        own = templates.OwnWords(
            {word: [take for take, *_ in order[word][: templates.TAKES]] for word in taught}
        )
        found += [Try("talk", Case(dict([own.match(scrap)]), "", UNTAUGHT)) for scrap in scraps]
        for word, sayings in order.items():
            for take, near, obeyed in sayings[templates.TAKES :] if word in taught else sayings[:2]:
                case = Case(dict([own.match(take[0])]), word, 1 if word in taught else UNTAUGHT)
                found.append(Try("taught" if word in taught else "untaught", case, obeyed))
                if word in taught:
                    found.append(Try("taught-near", Case(dict([own.match(near)]), word)))
    return found


def gather(clips):
    speakers = defaultdict(list)
    for clip in clips:
        if clip.group in ("own-words", "accents"):
            speakers[clip.group, clip.speaker].append(clip)
    rooms = [clip.path for clip in clips if clip.group == "rooms-near"]
    talk = [clip for clip in clips if clip.path.parent.name == "librispeech"]
    with ProcessPoolExecutor() as pool:
        return dict(zip(speakers, pool.map(partial(lessons, rooms, talk), speakers.values()), strict=True))


def fit_without(found, speaker=None):
    return fit([each.case for other, tries in found.items() if other != speaker for each in tries], PENALTY)


def report(found):
    results = defaultdict(list)
    for speaker, cases in found.items():
        weights = fit_without(found, speaker)
        for group, case, (wary, unwary) in cases:
            [(word, chance)] = chances(case.candidates, weights).items()
            obeyed = chance >= TABLE[Way.OWN_WORD].bars.small
            right = obeyed and word == case.right
            wrong = [not right and bool(obeyed or others) for others in ([], wary, unwary)]
            results[speaker[0], group].append((right, *wrong))
    for (source, group), each in sorted(results.items()):
        right, own, wrong, unwary = (sum(column) / len(each) for column in zip(*each, strict=True))
        print(
            f"{source:10} {group:12} {len(each):4} tries: {right:.1%} right, {wrong:.1%} wrong "
            f"({own:.1%} as own words; {unwary:.1%} unwary)"
        )


def report_ordinary(clips):
    for group in ORDINARY:
        said = [clip for clip in clips if clip.group == group]
        heard = [[each == [clip.expect] for each in stock(clip, clip.context)] for clip in said]
        wary, unwary = map(sum, zip(*heard, strict=True))
        print(f"{group:23} {len(said):4} clips: {wary} right ({unwary} unwary)")


if __name__ == "__main__":
    clips = list(listed(Path(sys.argv[1])))
    found = gather(clips)
    templates.FILE.write_text(json.dumps(fit_without(found), indent=1) + "\n")
    report(found)
    report_ordinary(clips)
