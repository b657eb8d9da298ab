"""Fits the weights in `voiceclock/hearing/judgement.json`, from recordings that are not in this project.

usage: uv run python -m tests.fit_hearing MANIFEST
MANIFEST is a table with tabs, and the columns path, context, expect (empty for what must be ignored) and
speaker. Whisper's scores are kept beside it, so a second fit is quick.
"""

import csv
import json
import pickle
import sys
import zlib
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import numpy as np
from scipy import optimize, special

from voiceclock.hearing import judgement, models
from voiceclock.hearing.guesses import Guess
from voiceclock.hearing.listener import Listener
from voiceclock.hearing.looking import Looker
from voiceclock.hearing.whisper import Whisper
from voiceclock.sound.sources import SoundFile

from .support.english import grammar_for, name_of

PENALTY = 0.3
STRAY_WORDS = {False: 2.5, True: 2}  # how much a word that must be ignored counts, in quiet and in noise


class Watched(Whisper):
    def judge(self, looks, grammar):
        self.looks.append(looks)
        return Guess()


@cache
def listener_for(context):
    return Listener(Looker(Watched(models.prepare(False, print)), grammar_for(context)))


def look_at(row):
    """What was clear at a glance, and the looks at whatever was not."""
    listener = listener_for(row["context"])
    listener.looker.recogniser.looks = []
    clear = [name_of(heard) for heard in listener.listen(SoundFile(Path(row["path"]))) if heard.is_command]
    return clear, listener.looker.recogniser.looks


def cases(rows, looked):
    """For each utterance: its row, and the evidence for each command."""

    def like(row, each):
        return each[row["expect"]].signs["primed score"] if row["expect"] in each else -9

    for row, (clear, all_looks) in zip(rows, looked, strict=True):
        found = [judgement.evidence(looks, grammar_for(row["context"])) for looks in all_looks]
        found = [{intent.name: evidence for intent, evidence in each.items()} for each in found if each]
        if not row["expect"]:
            yield from ((row, each) for each in found)
        elif found and not clear:
            yield row, max(found, key=partial(like, row))


def fit(chosen, signs_of, fixed=lambda evidence: 0):
    """A command's log odds are its weighed `signs_of`, and what is `fixed`."""
    names = list(next(filter(None, (signs_of(one) for _, each in chosen for one in each.values()))))
    signs = np.zeros((len(chosen), 1 + max(len(each) for _, each in chosen), len(names)))
    given, truth = np.full(signs.shape[:2], -99.0), np.zeros(len(chosen), int)
    for place, (row, each) in enumerate(chosen):  # the first of each row stands for "none of them"
        for column, one in enumerate(each.values(), 1):
            signs[place, column] = list(signs_of(one).values()) or 0
        given[place, : 1 + len(each)] = [0, *map(fixed, each.values())]
        truth[place] = 1 + list(each).index(row["expect"]) if row["expect"] in each else 0
    noisy = [next(iter(each.values())).signs["noisy"] for _, each in chosen]
    counts = np.where([row["expect"] != "" for row, _ in chosen], 1, [STRAY_WORDS[each] for each in noisy])
    rows = np.arange(len(chosen))

    def loss(weights):
        logs = special.log_softmax(signs @ weights + given, axis=1)
        slope = counts @ (np.einsum("uc,ucs->us", np.exp(logs), signs) - signs[rows, truth])
        return PENALTY * weights @ weights / 2 - counts @ logs[rows, truth], slope + PENALTY * weights

    best = optimize.minimize(loss, np.zeros(len(names)), jac=True).x
    return dict(zip(names, best.round(2).tolist(), strict=True))


def fit_in_turn(chosen):
    """The decoder is fitted alone first, because most phrases are unknown to the spotter."""
    weights = {"decoder": fit(chosen, lambda one: one.signs)}
    weights["joint"] = fit(
        chosen,
        lambda one: {} if one.spotted is None else judgement.joint_signs(one, one.spotted, weights),
        lambda one: judgement.decoder_odds(one, weights) if one.spotted is None else 0,
    )
    return weights


def kind_of(row):
    return "answer" if grammar_for(row["context"]).for_child else "command"


def fit_both(chosen):
    kinds = ("command", "answer")
    return {kind: fit_in_turn([case for case in chosen if kind_of(case[0]) == kind]) for kind in kinds}


def share_right(chosen, weights):
    def said(row, each):
        odds = {name: judgement.log_odds(one, weights[kind_of(row)]) for name, one in each.items()}
        return max(odds, key=odds.get) if max(odds.values()) > 0 else ""

    return np.mean([said(row, each) == row["expect"] for row, each in chosen])


def load(manifest):
    with manifest.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    if not (kept := manifest.with_suffix(".looks")).exists():
        with ProcessPoolExecutor() as pool:
            kept.write_bytes(pickle.dumps(list(pool.map(look_at, rows, chunksize=8))))
    return rows, pickle.loads(kept.read_bytes())


if __name__ == "__main__":
    every = list(cases(*load(Path(sys.argv[1]))))
    halves = [
        [case for case in every if zlib.crc32(case[0]["speaker"].encode()) % 2 == half] for half in (0, 1)
    ]
    unseen = np.mean([share_right(halves[half], fit_both(halves[1 - half])) for half in (0, 1)])
    judgement.WEIGHTS.write_text(json.dumps(weights := fit_both(every), indent=1) + "\n")
    print(f"Of {len(every)} unclear utterances, {share_right(every, weights):.1%} were judged rightly.")
    print(f"With weights from the other half of the speakers: {unseen:.1%}.")
