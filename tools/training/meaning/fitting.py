"""Fits the two models. Part of every line is hidden from each, so that no one word is relied on."""

from collections import Counter

import numpy as np
from scipy import sparse, special

from voiceclock.hearing.meaning.situations import labels_in
from voiceclock.hearing.meaning.word_weights import STEP, features, in_situation, share_of

from .examples import SITUATIONS

BATCH = 256
NEXT_BEST = 0.3  # what a label that is right, but not the first, is worth
WORD_ROUNDS, WORD_RATE, HIDDEN_FEATURES, SMALLEST = 8, 1.6, 0.35, 5
SENSE_ROUNDS, SENSE_RATE, HIDDEN_SENSE, WIDTH = 6, 0.003, 0.25, 384


class Teacher:
    """Knows which labels are offered for each example, and which are right."""

    def __init__(self, examples, labels):
        offered = {each: [label in labels_in(each) for label in labels] for each in SITUATIONS}
        self._closed = np.where([offered[each.situation] for each in examples], 0, -99).astype(np.float32)
        self._right = np.zeros_like(self._closed)
        for row, example in enumerate(examples):
            for place, label in enumerate(example.labels):
                self._right[row, labels.index(label)] = NEXT_BEST if place else 1
        counts = Counter(each.labels[0] for each in examples)
        self._counts = np.float32([max(1, (400 / counts[each.labels[0]]) ** 0.5) for each in examples])
        self.chance = np.random.default_rng(0)

    def batches(self, rounds):
        size = len(self._right)
        return [
            rows
            for _ in range(rounds)
            for rows in np.array_split(self.chance.permutation(size), size // BATCH)
        ]

    def slope(self, rows, scores):
        chances = special.softmax(scores + self._closed[rows], axis=1)
        wanted = (chances + 1e-6) * self._right[rows]
        return (chances - wanted / wanted.sum(axis=1, keepdims=True)) * self._counts[rows, None]


def word_weights(language, examples, labels, sentences):
    """`sentences` are the examples as written. A feature that only one of them has is not kept."""
    masked, negation = language.reader.masked, language.sentences["negation"]
    counts = Counter(
        each for text in {masked(each.text) for each in sentences} for each in features(text, negation, ())
    )
    known = {each for each, count in counts.items() if count > 1}
    of_text = {text: features(masked(text), negation, known) for text in {each.text for each in examples}}
    present = [of_text[each.text] | in_situation(masked(each.text), each.situation) for each in examples]
    crossed = Counter(each for line in present for each in line if each not in counts)
    names = sorted(known | {each for each, count in crossed.items() if count > 3})
    place = {name: column for column, name in enumerate(names)}
    cells = [
        (row, place[each], share_of(len(line)))
        for row, line in enumerate(present)
        for each in sorted(line)
        if each in place
    ]
    rows, columns, values = zip(*cells, strict=True)
    lines = sparse.csr_array((np.float32(values), (rows, columns)), (len(examples), len(names)))
    teacher, weights = Teacher(examples, labels), np.zeros((len(names), len(labels)), np.float32)
    squares, batches = np.full(len(names), 1e-3, np.float32), teacher.batches(WORD_ROUNDS)
    for done, rows in enumerate(batches):
        batch = lines[rows]
        used, columns = np.unique(batch.indices, return_inverse=True)
        shown = (
            batch.data
            * (teacher.chance.random(batch.nnz) > HIDDEN_FEATURES)
            / np.float32(1 - HIDDEN_FEATURES)
        )
        batch = sparse.csr_array((shown, columns, batch.indptr), (len(rows), len(used)))
        slope = batch.T @ teacher.slope(rows, batch @ weights[used])
        squares[used] += (slope**2).sum(axis=1)
        rate = WORD_RATE * min(1, 3 * (1 - done / len(batches)))
        weights[used] -= slope * (rate / np.sqrt(squares[used]))[:, None]
    steps = np.round(weights / STEP).clip(-127, 127).astype(int)
    stored = {
        name: bytes(
            part for label in np.flatnonzero(abs(row) >= SMALLEST) for part in (label, row[label] + 128)
        )
        for name, row in zip(names, steps, strict=True)
    }
    return {name: pairs for name, pairs in stored.items() if pairs or name.startswith("w ")}


def sense_weights(embed, examples, labels):
    senses = {text: embed(text) for text in {each.text for each in examples}}
    lines, teacher = np.float32([senses[each.text] for each in examples]), Teacher(examples, labels)
    where, scale = np.eye(len(SITUATIONS), dtype=np.float32), lines.shape[1] ** 0.5
    lines = np.hstack((scale * lines, 4 * where[[SITUATIONS.index(each.situation) for each in examples]]))
    chance, batches = teacher.chance, teacher.batches(SENSE_ROUNDS)
    layers = [
        np.float32(chance.normal(0, 0.03, shape)) for shape in ((lines.shape[1], WIDTH), (WIDTH, len(labels)))
    ]
    means, squares = ([np.zeros_like(each) for each in layers] for _ in range(2))

    def hiding(values):
        return (
            values * (chance.random(values.shape, np.float32) > HIDDEN_SENSE) / np.float32(1 - HIDDEN_SENSE)
        )

    for done, rows in enumerate(batches, 1):
        shown = lines[rows]
        shown[:, : -len(where)] = hiding(shown[:, : -len(where)])
        hidden = hiding(np.maximum(shown @ layers[0], 0))
        slope = teacher.slope(rows, hidden @ layers[1])
        slopes = shown.T @ ((slope @ layers[1].T) * (hidden > 0)), hidden.T @ slope
        rate = SENSE_RATE * (1 - done / len(batches))
        for layer, mean, square, each in zip(layers, means, squares, slopes, strict=True):  # This is AdamW.
            mean += 0.1 * (each - mean)
            square += 0.01 * (each**2 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-6) + 0.3 * layer)
    parts = {"in": scale * layers[0][: -len(where)], "out": layers[1]}
    parts |= {str(each): 4 * row for each, row in zip(SITUATIONS, layers[0][-len(where) :], strict=True)}
    return {name: each.astype(np.float16) for name, each in parts.items()}
