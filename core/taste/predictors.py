"""Predictors by name: each turns one person's signals into a rating for every item."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats
from core.taste.crowd import Crowd
from core.taste.items import Items
from core.taste.signals import HIGHEST, LOWEST, Signals


@dataclass(frozen=True, eq=False)
class Taste:
    liking: Floats  # (n,) float32 predicted ratings
    signals: Signals
    crowd: Crowd
    weights: Floats


def bayesian(items: Items, crowd: Crowd, signals: Signals) -> Taste:
    signals = signals.latest(200)
    rated = items.matrix[signals.rows]
    gram = 0.08 * (rated @ rated.T).toarray() + 0.3 + np.diag(signals.noise)
    dual = np.linalg.solve(gram, signals.ratings - crowd.mean - crowd.appeal[signals.rows])
    weights = (0.08 * (rated.T @ dual)).astype(np.float32)
    liking = items.matrix @ weights + crowd.appeal + float(crowd.mean + 0.3 * dual.sum())
    return Taste(liking.clip(LOWEST, HIGHEST), signals, crowd, weights)


PREDICTORS: dict[str, Callable[[Items, Crowd, Signals], Taste]] = {
    "default": bayesian,
    "m5p": bayesian,
}
