"""Fits what a language's free words mean, from the sentences in its `examples` folder.

usage: python -m tools.training.meaning CODE
"""

import sys
from collections import defaultdict

import msgspec
from safetensors.numpy import save_file

from voiceclock.hearing.meaning import embedding_files
from voiceclock.hearing.meaning.word_weights import WordWeights
from voiceclock.languages.language import SENSE_WEIGHTS, WORD_WEIGHTS

from ..english import ENGLISH
from . import fitting
from .examples import fingerprint, practice, written


def fit(language):
    sentences, examples = written(language), practice(language)
    labels = sorted({label for each in examples for label in each.labels})
    alike = defaultdict(list)
    for situation, either in sorted({(each.situation, each.labels) for each in sentences if each.labels[1:]}):
        alike[situation].append(list(either))
    weights = fitting.word_weights(language, examples, labels, sentences)
    stored = msgspec.msgpack.encode(WordWeights(fingerprint(language), labels, dict(alike), weights))
    (language.folder / WORD_WEIGHTS).write_bytes(stored)
    if language is ENGLISH:  # The embedding knows no other language.
        embedding = embedding_files.load(embedding_files.prepare(None, False, print))
        save_file(fitting.sense_weights(embedding.of, examples, labels), language.folder / SENSE_WEIGHTS)
    print(f"{len(sentences)} sentences, {len(labels)} labels, {len(weights)} features, {len(stored)} bytes")


if __name__ == "__main__":
    fit(ENGLISH.called(sys.argv[1]))
