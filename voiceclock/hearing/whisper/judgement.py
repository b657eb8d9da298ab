"""From Whisper's scores to the chance that a command was said. `tools/training` fits the weights."""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...dialogue.intents import Intent
from ...languages.grammar import Grammar
from ..decide import ONLY_ASKED, Guess, Way
from ..segmenting.utterances import Utterance
from .likeness import likeness
from .scores import UNSURE, Scores
from .spotter import Spotted

Weights = dict[str, dict[str, float]]  # for each `Evidence.kind`, the weight of each sign

FILE = Path(__file__).with_name("judgement.json")
UNHEARD = -10.0  # a natural logarithm
SECONDS_A_LETTER = 0.1


class Evidence(NamedTuple):
    way: Way
    passes: list[Scores]  # the decoder's: on a narrow window, on a wide one, and on that after some examples
    spotted: Spotted
    seconds: float
    utterance: Utterance
    grammar: Grammar

    @property
    def kind(self) -> str:
        return f"{self.way.name.lower()} {'answer' if self.grammar.at_a_question else 'command'}"

    def signs(self) -> dict[Intent, dict[str, float]]:
        return {intent: self._signs_of(intent, phrase) for intent, phrase in self.phrases().items()}

    def phrases(self) -> dict[Intent, str]:
        """For each command that anything has hinted at."""
        hinted = {intent: word for word, (intent, chance) in self.spotted.items() if chance > 0.02}
        phrases: dict[Intent, str] = {}
        for scores in self.passes[-2:]:  # the longer counts, since a pass may stop at "next" in "next card"
            phrases |= {
                each: max(way, phrases.get(each, ""), key=len) for each, way in scores.phrases.items()
            }
        return hinted | self.passes[0].phrases | phrases

    def _signs_of(self, intent: Intent, phrase: str) -> dict[str, float]:
        noisy, rare = self.utterance.noisy, phrase in self.grammar.rare
        signs = {
            "base": 1.0,
            "noisy": noisy,
            "over talk": self.utterance.talk_level is not None,
            "faint": not self.utterance.surely_a_voice,
            "rare word": rare,
            "rare word in noise": rare and noisy,
            "favoured": intent in self.grammar.favoured,
            "phrase": " " in phrase,
            "seconds to spare": self.seconds - SECONDS_A_LETTER * len(phrase),
        }
        if phrase in self.spotted:
            chance = self.spotted[phrase][1]
            signs |= {"spotted": 1.0, "spotter": math.log((chance + 1e-4) / (1 + 1e-4 - chance))}
        for name, scores in zip(("narrow", "wide", "primed"), self.passes, strict=False):
            score = max(scores.commands.get(intent, UNHEARD), UNHEARD)
            signs[f"{name} score"], signs[f"{name} chance"] = score, math.exp(score)
            signs[f"{name} shortfall"] = min(0, score - max(scores.own_choice, UNSURE))
            if self.way == Way.CAREFUL and self.grammar.at_a_question:
                signs[f"{name} likeness"] = likeness(scores.written, (phrase, self.grammar.ways[intent][0]))
        return signs


@cache
def _weights_in(file: Path) -> Weights:
    weights: Weights = json.loads(file.read_bytes())
    return weights


def judge(evidence: Evidence, weights: Weights | None = None) -> Guess:
    weights = weights or _weights_in(evidence.grammar.judgement or FILE)
    odds = {
        intent: math.exp(sum(weights[evidence.kind].get(name, 0) * value for name, value in signs.items()))
        for intent, signs in evidence.signs().items()
    }
    if not (best := max(odds, key=odds.__getitem__, default=None)):
        return Guess(evidence.way)
    chance = odds[best] / (1 + sum(odds.values()))  # the 1 is "none of them"
    phrase = evidence.phrases()[best]
    chance = min(chance, ONLY_ASKED) if phrase in evidence.grammar.asked_about else chance
    return Guess(evidence.way, best, chance, in_a_sentence=len(phrase.split()) > 2)
