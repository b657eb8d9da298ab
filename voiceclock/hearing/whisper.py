"""Decides from Whisper's scores whether a command was said. docs/hearing.md explains the rules."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soxr
from speech_recognition import AudioData

from ..dialogue.commands import ROWS
from ..dialogue.events import Ear
from ..dialogue.intents import Cost, Intent
from ..languages.grammar import Grammar, letters
from ..sound.samples import HEARING_RATE, Samples, from_pcm
from .guesses import Certainty, Guess, Transcript
from .whisper_scores import Encoded, Scores, WhisperScorer

# Scores are natural logarithms of probabilities.
CLEAR, LIKELY, DOUBTFUL, UNHEARD = -1.6, -3.0, -5.0, -10.0
BEHIND_OWN_CHOICE = 2.0
AHEAD_OF_NEXT = {False: 1.0, True: 0.2}  # for a command, and for an answer, which costs nothing if unclear
HANDICAP = 0.8
ALLOWANCE = {Cost.HARMLESS: 0.5, Cost.ANSWER: 0.0, Cost.SMALL: 0.0, Cost.SPOILS: -0.5}  # taken off the bar
PER_SECOND = 2.0  # a long phrase has more ways to be spelt differently, and a child draws words out
ONE_WORD_SECONDS = 0.9  # with its margins
TRUST_IN_PRIMING = {False: 0.55, True: 0.8}  # in a quiet room, and when hearing is hard
UNCONVINCED = 2.0  # in noise: how many times over a command loses what it trails the primed choice by
CHILD_SLOWED = 0.88


class FirstLook(NamedTuple):
    encoded: Encoded
    scores: Scores


class Whisper:
    ear = Ear.WHISPER
    hears_over_talk = True

    def __init__(self, folder: Path) -> None:
        self._scorer = WhisperScorer(folder)

    def prepare(self, grammar: Grammar) -> None:
        """The first run is the slowest, so it is spent on silence."""
        grammar.begins("?")
        self._scorer.score(self._scorer.encode(np.zeros(1, np.float32)), grammar, enough=-np.inf)

    def first_look(self, audio: AudioData, grammar: Grammar) -> Guess:
        samples = _samples(audio)
        encoded = self._scorer.encode(samples)
        scores = self._scorer.score(encoded, grammar, enough=CLEAR)
        return replace(
            judge(scores, grammar, len(samples) / HEARING_RATE), evidence=FirstLook(encoded, scores)
        )

    def second_look(self, audio: AudioData, grammar: Grammar, first: Guess, noisy: bool) -> Guess:
        """Primed with some commands, Whisper finds them in noise, but also where there are none."""
        look, samples = first.evidence, _samples(audio)
        seconds = len(samples) / HEARING_RATE
        if not isinstance(look, FirstLook) or not look.scores.commands.keys() <= grammar.ways.keys():
            return Guess()  # the recogniser or the question has changed since the first look
        encoded, plain = look
        if grammar.for_child:  # slowing a child's voice brings it nearer to those that Whisper knows
            encoded = self._scorer.encode(soxr.resample(samples, HEARING_RATE * CHILD_SLOWED, HEARING_RATE))
        primed = self._scorer.score(encoded, grammar, _primer(grammar, first.intent))
        return replace(judge_both(plain, primed, grammar, seconds, noisy), evidence=look)

    def write_down(self, audio: AudioData, grammar: Grammar, first: Guess) -> Transcript:
        look, samples = first.evidence, _samples(audio)
        encoded = look.encoded if isinstance(look, FirstLook) else self._scorer.encode(samples)
        return self._scorer.write_down(encoded, len(samples) / HEARING_RATE, grammar.vocabulary)


def judge_both(plain: Scores, primed: Scores, grammar: Grammar, seconds: float, noisy: bool) -> Guess:
    trust = TRUST_IN_PRIMING[noisy or grammar.for_child]
    blended = {}
    for intent in (*plain.commands, *primed.commands):
        alone, prompted = plain.commands.get(intent, UNHEARD), primed.commands.get(intent, UNHEARD)
        if noisy and not grammar.for_child:
            prompted -= UNCONVINCED * max(0, primed.own_choice - prompted)
        blended[intent] = max(alone, (1 - trust) * alone + trust * prompted)
    guess = judge(Scores(blended, plain.own_choice, plain.wordy | primed.wordy), grammar, seconds)
    if not guess.intent and (suspected := judge(primed, grammar, seconds)).certainty == Certainty.CLEAR:
        return Guess(suspected.intent, Certainty.DOUBTFUL)  # alone, Whisper seldom expects a word like "auto"
    return Guess(guess.intent, min(guess.certainty, Certainty.LIKELY))


def judge(scores: Scores, grammar: Grammar, seconds: float) -> Guess:
    if not scores.commands:
        return Guess()
    fair = {
        intent: score - HANDICAP * (intent in grammar.favoured) for intent, score in scores.commands.items()
    }
    intent = max(fair, key=fair.__getitem__)
    best, next_best = sorted([*fair.values(), UNHEARD], reverse=True)[:2]
    allowance = 0.0 if grammar.for_child else ALLOWANCE[ROWS[intent].cost]
    allowance += (
        PER_SECOND * max(0, seconds - ONE_WORD_SECONDS) * (grammar.for_child or intent in scores.wordy)
    )
    behind = scores.own_choice - best
    if best > CLEAR and behind < 1 and best - next_best > 2:
        return Guess(intent, Certainty.CLEAR)
    if (
        best + allowance > LIKELY
        and behind < BEHIND_OWN_CHOICE
        and best - next_best > AHEAD_OF_NEXT[grammar.for_child]
    ):
        return Guess(intent, Certainty.LIKELY)
    if best + allowance > DOUBTFUL and behind < 2 * BEHIND_OWN_CHOICE:
        return Guess(intent, Certainty.DOUBTFUL)
    return Guess()


def _primer(grammar: Grammar, suspected: Intent | None) -> tuple[str, ...]:
    """A suspected command joins the examples, so that a rare one is not at a disadvantage."""
    covered = {grammar.command(letters(example)) for example in grammar.examples}
    if suspected is None or suspected in covered or grammar.for_child:
        return tuple(grammar.examples)
    return (grammar.ways[suspected][0].capitalize(), *grammar.examples)


def _samples(audio: AudioData) -> Samples:
    return from_pcm(audio.get_raw_data(HEARING_RATE, 2))
