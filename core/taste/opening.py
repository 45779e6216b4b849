"""A newcomer's first questions: dishes that differ in the things that divide people most."""

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.taste.crowd import Crowd
from core.taste.features import Feature, Nominal, Numeric
from core.taste.items import Items
from core.taste.questions import sample
from core.taste.signals import Signals

_POOL = 150
_HOT = 0.4
# The cost of repeating a value. The paper's people chose by main ingredient, and then by cuisine.
_REPEATS = {
    "category": 3.0, "food group": 2.0, "specific_cuisine": 2.0, "general_cuisine": 0.7,
    "form": 2.0, "spicy": 1.5,
}  # fmt: skip
_DIVISIVE = ("fish", "beef", "chicken")  # and evident, as the prawns in a pad Thai are not


def opening(
    items: Items,
    crowd: Crowd,
    signals: Signals,
    candidates: Mask,
    rng: np.random.Generator,
    size: int,
) -> Ints:
    """Each has least in common with those before it; of such dishes, the one most disagreed on."""
    pool = sample(np.flatnonzero(candidates), rng, max(_POOL, size))
    rows = np.concatenate([pool, signals.rows])
    shared, worth = np.zeros((len(rows), len(pool))), 3 * items.familiar[pool]
    for feature in items.features:
        if feature.name in _REPEATS and (codes := _codes(feature, rows)) is not None:
            shared += _REPEATS[feature.name] * (codes[:, None] == codes[: len(pool)])
        if feature.name == "category" and isinstance(feature, Nominal):
            worth += np.isin(feature.cells(pool), _DIVISIVE)
    costs: Floats = shared[len(pool) :].sum(0) - np.linalg.norm(crowd.factors[pool], axis=1)
    # An answer about a common value says more.
    costs -= 2 * shared[: len(pool)].sum(0) / max(len(pool), 1)
    costs += 0.7 * rng.random(len(pool)) - worth
    chosen = []
    for _ in range(min(size, len(pool))):
        chosen.append(best := int(costs.argmin()))
        costs += shared[best]
        costs[best] = np.inf
    return pool[chosen]


def _codes(feature: Feature, rows: Ints) -> Ints | Mask | None:
    if isinstance(feature, Numeric):
        return feature.attribute[rows] > _HOT
    return feature.attribute[rows] if isinstance(feature, Nominal) else None
