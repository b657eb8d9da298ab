"""From Whisper's scores to the chance that each command was said. `tests/fit_hearing.py` fits the weights."""

import json
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..dialogue.commands import row_for
from ..dialogue.intents import Cost, Intent
from ..languages.grammar import Grammar
from .guesses import Certainty, Guess
from .spotter import Spotted
from .whisper_scores import OUT_OF_REACH, Scores

Weights = dict[str, dict[str, float]]  # for the decoder alone, and for it jointly with the spotter

WEIGHTS = Path(__file__).with_name("judgement.json")
_WEIGHTS: dict[str, Weights] = json.loads(WEIGHTS.read_bytes())

CLEAR, UNHEARD = -1.6, -10.0  # natural logarithms of probabilities
ONE_WORD_SECONDS = 0.9  # with its margins
SLOWEST_START, SLOWEST_LETTER = 1.2, 0.1  # seconds, with the margins and a room's echo
PAIRS = (
    *(("rare word", other) for other in ("primed chance", "wide own choice", "wide shortfall", "noisy")),
    ("noisy", "primed score"),
)
# Chances.
PLAINLY_SPOTTED, SPOTTED, DISPUTED = 0.93, 0.5, 0.02
WORTH_ASKING = 0.15
LIKELY = {Cost.HARMLESS: 0.45, Cost.ANSWER: 0.7, Cost.SMALL: 0.5, Cost.SPOILS: 0.55}
LIKELY_ANSWER = 0.45  # an unclear answer is never counted as wrong


class Looks(NamedTuple):
    narrow: Scores
    wide: Scores
    primed: Scores  # shown some commands first, Whisper finds them in noise, but also where there are none
    spotted: Spotted
    seconds: float
    noisy: bool


class Evidence(NamedTuple):
    signs: dict[str, float]  # from the decoder's three looks
    spotted: float | None  # the spotter's chance, if the phrase is one of its words


def by_spotter(spotted: Spotted) -> Guess:
    for intent, chance in spotted.commands.items():
        if chance > SPOTTED:
            return Guess(intent, Certainty.CLEAR if chance > PLAINLY_SPOTTED else Certainty.DOUBTFUL)
    return Guess()


def at_a_glance(scores: Scores, spotted: Spotted, grammar: Grammar) -> Guess:
    """Clear, if the decoder is sure and undisputed. Of a rare word it seldom is, so there it may agree."""
    intent, hint = scores.best, by_spotter(spotted)
    if intent:
        best, next_best = sorted([*scores.commands.values(), UNHEARD], reverse=True)[:2]
        sure = best > CLEAR and scores.own_choice - best < 1 and best - next_best > OUT_OF_REACH
        disputed = scores.phrases[intent] in spotted.words and spotted.commands[intent] < DISPUTED
        agreed = scores.phrases[intent] in grammar.rare and hint == Guess(intent, Certainty.CLEAR)
        if (sure and not disputed) or agreed:
            return Guess(intent, Certainty.CLEAR)
    return Guess(hint.intent, Certainty.DOUBTFUL) if hint.intent else Guess(intent)


def evidence(looks: Looks, grammar: Grammar) -> dict[Intent, Evidence]:
    narrow, wide, primed = each_look = looks[:3]
    spotted = looks.spotted
    hinted = {intent: word for word, intent in spotted.words.items() if spotted.commands[intent] > DISPUTED}
    phrases = hinted | narrow.phrases | wide.phrases | primed.phrases
    found = {}
    for intent, phrase in phrases.items():
        too_long = looks.seconds > SLOWEST_START + SLOWEST_LETTER * len(phrase)
        if too_long and not grammar.for_child and intent != by_spotter(spotted).intent:
            continue  # a sentence, in which the primed look has found a word
        signs = {
            "base": 1.0,
            "noisy": looks.noisy,
            "seconds": min(looks.seconds, 1.3),
            "rare word": phrase in grammar.rare,
            "favoured": intent in grammar.favoured,
            "long phrase": max(0, looks.seconds - ONE_WORD_SECONDS) * (" " in phrase),
        }
        for name, scores in zip(Looks._fields, each_look, strict=False):
            score = max(scores.commands.get(intent, UNHEARD), UNHEARD)
            signs[f"{name} score"] = score / 3
            signs[f"{name} chance"] = math.exp(score)
            signs[f"{name} own choice"] = max(scores.own_choice, UNHEARD / 2) / 3
        signs["primed shortfall"] = min(0, signs["primed score"] - signs["primed own choice"])
        signs["wide shortfall"] = min(0, signs["wide score"] - signs["wide own choice"])
        for one, other in PAIRS:
            signs[f"{one} and {other}"] = signs[one] * signs[other]
        one_word = {phrase, wide.phrases.get(intent, phrase)} <= spotted.words.keys()
        found[intent] = Evidence(signs, spotted.commands[intent] if one_word else None)
    return found


def decoder_odds(found: Evidence, weights: Weights) -> float:
    return _weighed(found.signs, weights["decoder"])


def joint_signs(found: Evidence, spotted: float, weights: Weights) -> dict[str, float]:
    return {
        "base": 1.0,
        "noisy": found.signs["noisy"],
        "decoder": decoder_odds(found, weights),
        "spotter": math.log((spotted + 1e-4) / (1 + 1e-4 - spotted)),
    }


def log_odds(found: Evidence, weights: Weights) -> float:
    if found.spotted is None:
        return decoder_odds(found, weights)
    return _weighed(joint_signs(found, found.spotted, weights), weights["joint"])


def judge(looks: Looks, grammar: Grammar) -> Guess:
    if not (found := evidence(looks, grammar)):
        return Guess()
    weights = _WEIGHTS["answer" if grammar.for_child else "command"]
    odds = np.exp([log_odds(each, weights) for each in found.values()])
    intent, chance = list(found)[odds.argmax()], odds.max() / (1 + odds.sum())  # the 1 is "none of them"
    if chance >= (LIKELY_ANSWER if grammar.for_child else LIKELY[row_for(intent).cost]):
        return Guess(intent, Certainty.LIKELY)
    return Guess(intent, Certainty.DOUBTFUL) if chance >= WORTH_ASKING else Guess()


def _weighed(signs: dict[str, float], weights: dict[str, float]) -> float:
    return sum(weights[name] * value for name, value in signs.items())
