"""What free words mean. docs/hearing.md explains it."""

import re
from itertools import pairwise
from pathlib import Path

import numpy as np
from safetensors import safe_open

from ...dialogue.commands import FAMILIES, row_for
from ...dialogue.intents import NO, STOP, YES, Action, Answer, Context, Intent, NameFact, NoCommand
from ...languages.language import Language
from ...sound.samples import Samples
from ..decide import TABLE, Way
from ..sessions import open_session
from .model import MINI_LM
from .sentences import Meaning

NEGATED = "negated"  # the weights that tell "don't go faster" from "don't go so fast"
SURE = 0.999  # only a set phrase is certain
# The contexts whose commands are told apart by weights of their own. The rest borrow these.
FITTED = (Context.PLAY, Context.CONFIRM, Context.HOUR, Context.CARD)
OTHER_ANSWERS = {
    Context.NUMBER: "number N",
    Context.COLOUR: "colour C",
    Context.SIDE: "side S",
    Context.TIME: "time T",
}


class Embedder:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        words, network = (folder / name for name in MINI_LM.files)
        self._session = open_session(network)
        tokenizer = Tokenizer.from_str(words.read_text("utf-8"))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()

    def __call__(self, text: str) -> Samples:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Samples = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


def terms(text: str) -> set[str]:
    """Words and pairs of words, which tell apart the opposites that an embedding finds alike."""
    words = text.split()
    return {*words, *map(" ".join, pairwise(["^", *words, "$"]))}


class Interpreter:
    def __init__(self, folder: Path, language: Language) -> None:
        self._embed, self._reader = Embedder(folder), language.reader
        self._negation = language.sentences["negation"]
        with safe_open(str(language.meanings), "numpy") as file:
            self._weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
            lists = {name: text.split("|") for name, text in file.metadata().items()}
        self._classes, self._terms = lists, {term: row for row, term in enumerate(lists["terms"])}

    def meaning(self, text: str, context: Context) -> Meaning:
        """Of tidy words, taken as one request."""
        features = self._embed(text), [self._terms[term] for term in terms(text) if term in self._terms]
        if context in (Context.OFFER, Context.WELCOME):
            answer = self._best(text, features, Context.CONFIRM)
            command = self._best(text, features, Context.PLAY)
            plain = answer.intent in (YES, NO) and (
                answer.chance >= TABLE[Way.TYPED].bars.awaited
                or not command.intent
                or answer.chance > command.chance
            )
            meaning = answer if plain else command
        elif context == Context.REAL_CARDS and (card := self._reader.fill("card CARD", text)):
            meaning = Meaning(card, 0.8)
        elif family := OTHER_ANSWERS.get(context):
            meaning = self._best(text, features, Context.HOUR)
            # These have no examples of their own, so words that only name an answer are that answer.
            if named := self._reader.fill(family, text):
                meaning = Meaning(named, 0.75)
            elif isinstance(meaning.intent, NameFact):
                meaning = Meaning()
        else:
            meaning = self._best(text, features, context if context in FITTED else Context.PLAY)
        intent = meaning.intent
        if intent and context not in row_for(intent).spoken:
            return Meaning()
        if intent in (None, STOP, NO) or isinstance(intent, Answer) or not re.search(self._negation, text):
            return meaning
        denied = self._class(features, NEGATED)[0] == NoCommand.DECLINED
        return Meaning(None, meaning.chance, NoCommand.DECLINED) if denied else meaning

    def _class(self, features: tuple[Samples, list[int]], weights: str) -> tuple[str, float]:
        embedding, present = features
        dense, sparse = self._weights[f"{weights} embedding"], self._weights[f"{weights} terms"]
        scores = np.append(embedding, 1) @ dense + sparse[present].sum(axis=0, dtype=np.float32)
        chances = np.exp(scores - scores.max())
        return self._classes[weights][chances.argmax()], min(SURE, float(chances.max() / chances.sum()))

    def _best(self, text: str, features: tuple[Samples, list[int]], context: Context) -> Meaning:
        family, chance = self._class(features, context)
        if family not in FAMILIES:
            return Meaning(None, chance, NoCommand(family))
        intent = self._intent(family, text)
        return Meaning(intent, chance) if intent else Meaning()

    def _intent(self, family: str, text: str) -> Intent | None:
        return (
            Action(family)
            if FAMILIES[family].intents == (Action(family),)
            else self._reader.fill(family, text)
        )
