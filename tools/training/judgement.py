"""Fits a language's `judgement.json` to all the clips, and gives figures for unseen speakers.

usage: python -m tools.training.judgement RECORDINGS [CODE]
"""

import json
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from voiceclock.dialogue.commands import can_be_asked_about
from voiceclock.dialogue.events import Command, Unsure
from voiceclock.dialogue.intents import Context
from voiceclock.dialogue.state import State
from voiceclock.hearing.decide import CLEAR, Guess
from voiceclock.hearing.listener import listen
from voiceclock.hearing.listening import Listening
from voiceclock.hearing.meaning.better_interpreter import BetterInterpreter
from voiceclock.hearing.whisper import judgement, model
from voiceclock.hearing.whisper.recogniser import Whisper

from . import other_languages
from .clips import FOLDS, Played, trials
from .english import ENGLISH
from .fitting import Case, chances, fit
from .remembering import RememberingScorer

PENALTY, PENALTY_FOR_FEW = 0.3, 1.0
STRAY_ANSWER = 0.12
# How much a clip counts, so that each group weighs about as it would in a home. The rest count once.
COUNTS = {"commands-over-talk": 0.15, "other-words": 2.5, "talk": 8, "asides": 2.5, "synthetic-decoys": 2.5}
COUNTS |= {"fr-commands": 3, "fr-sides": 2, "noise": 5, "noise-at-a-question": 5}
COUNTS |= {"flip-auto-near": 2, "flip-auto-far": 2}


@cache
def models(code):
    free_words = BetterInterpreter(ENGLISH, None)
    free_words.get_ready(False, print)
    larger = ENGLISH.called(code).grammar(Context.PLAY).larger_model
    whisper = Whisper(RememberingScorer(model.prepare(False, print, model.LARGER if larger else None)))
    whisper.larger = whisper.scorer
    return whisper, free_words


def heard_in(clip, judge, with_free_words=True):
    whisper, free_words = models(clip.language)
    whisper.judge = judge
    free_words.follow(State(language=clip.language))
    grammar = ENGLISH.called(clip.language).grammar(Context(clip.context))
    now = Listening(grammar, whisper, free_words if with_free_words else None)
    with whisper.scorer.about(clip):
        return list(listen(Played(clip.sound()), lambda: now))


def evidence_in(clip):
    """For each saying that the spotter did not settle: the candidates that each kind of judging had."""
    sayings = defaultdict(dict)

    def watch(evidence):
        signs = {intent.name: each for intent, each in evidence.signs().items()}
        sayings[evidence.utterance.start, evidence.seconds][evidence.kind] = signs
        return Guess(evidence.way)

    spotted = any(isinstance(each, Command) for each in heard_in(clip, watch, with_free_words=False))
    if not clip.expect:
        return list(sayings.values())

    def likeness(saying):
        return max(each.get(clip.expect, {}).get("narrow score", -99) for each in saying.values())

    return [] if spotted or not sayings else [max(reversed(sayings.values()), key=likeness)]


def counts(clip, kind):
    """An answer found only with care is never marked wrong, so there a stray word does little harm."""
    if kind == "careful answer" and not clip.expect:
        return STRAY_ANSWER
    return 1 if clip.language != "en" and not clip.expect else COUNTS.get(clip.group, 1)


def fit_all(examples):
    """What is clear after one pass never gets the others, so it is left out of their fit."""
    weights, penalty = {}, PENALTY if len(examples) > 1000 else PENALTY_FOR_FEW
    for sort in ("command", "answer"):
        sayings = [(clip, saying) for clip, found in examples for saying in found]
        for kind in (f"quick {sort}", f"careful {sort}"):
            sayings = [(clip, saying) for clip, saying in sayings if kind in saying]
            cases = [Case(each[kind], clip.expect, counts(clip, kind)) for clip, each in sayings]
            weights[kind] = fit([case for case in cases if case.candidates], penalty)
            sayings = [
                (clip, saying)
                for clip, saying in sayings
                if max(chances(saying[kind], weights[kind]).values(), default=0) < CLEAR
            ]
    return weights


def outcome(weights, clip):
    heard = heard_in(clip, partial(judgement.judge, weights=weights[clip.fold]))
    doubts = [each.nearly for each in heard if isinstance(each, Unsure) and each.nearly]
    asked = [intent.name for intent in doubts if can_be_asked_about(intent, Context(clip.context))]
    return [each.intent.name for each in heard if isinstance(each, Command)], asked


def report(clips, outcomes):
    groups = defaultdict(list)
    for clip, (obeyed, asked) in zip(clips, outcomes, strict=True):
        wanted = [clip.expect] if clip.expect else None
        asked_well = not obeyed and (asked == wanted if wanted else bool(asked))
        groups[clip.group].append((obeyed == wanted, obeyed not in ([], wanted), asked_well))
    for group, results in groups.items():
        right, wrong, asked = map(sum, zip(*results, strict=True))
        print(f"{group:22} {len(results):4} clips: {right:4} right, {wrong:3} wrong, {asked:3} asked about")


def main(folder, code="en"):
    clips = trials(folder) if code == "en" else other_languages.trials(folder, code)
    file = judgement.FILE if code == "en" else ENGLISH.called(code).folder / "judgement.json"
    with ProcessPoolExecutor() as pool:
        examples = list(zip(clips, pool.map(evidence_in, clips, chunksize=8), strict=True))
        file.write_text(json.dumps(fit_all(examples), indent=1) + "\n")
        others = [[each for each in examples if each[0].fold != fold] for fold in range(FOLDS)]
        unseen = partial(outcome, list(pool.map(fit_all, others)))
        report(clips, pool.map(unseen, clips, chunksize=8))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
