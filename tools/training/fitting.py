"""Logistic regression for a choice among candidates, of which none may be right."""

from typing import NamedTuple

import numpy as np
from scipy import optimize, special


class Case(NamedTuple):
    candidates: dict[str, dict[str, float]]  # the signs of each
    right: str
    counts: float = 1.0


def fit(cases, penalty):
    names = sorted({name for case in cases for signs in case.candidates.values() for name in signs})
    signs = np.zeros((len(cases), 1 + max(len(case.candidates) for case in cases), len(names)))
    absent, truth = np.full(signs.shape[:2], -99.0), np.zeros(len(cases), int)
    for row, (candidates, right, _) in enumerate(cases):  # the first column is "none of them"
        for column, each in enumerate(candidates.values(), 1):
            signs[row, column] = [each.get(name, 0) for name in names]
        absent[row, : 1 + len(candidates)] = 0
        truth[row] = 1 + list(candidates).index(right) if right in candidates else 0
    counts, rows = np.array([case.counts for case in cases]), np.arange(len(cases))

    def loss(weights):
        logs = special.log_softmax(signs @ weights + absent, axis=1)
        slope = counts @ (np.einsum("uc,ucs->us", np.exp(logs), signs) - signs[rows, truth])
        return penalty * weights @ weights / 2 - counts @ logs[rows, truth], slope + penalty * weights

    best = optimize.minimize(loss, np.zeros(len(names)), jac=True).x
    return dict(zip(names, best.round(2).tolist(), strict=True))


def chances(candidates, weights):
    odds = [
        sum(weights.get(name, 0) * value for name, value in signs.items()) for signs in candidates.values()
    ]
    return dict(zip(candidates, special.softmax([0, *odds])[1:], strict=True))
