"""What everyone's ratings say before a person has rated anything: item means and shared taste."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.taste.items import Items

USUAL = 3.4  # the mean rating in the paper's Table I


@dataclass(frozen=True, eq=False)
class Crowd:
    mean: float  # the usual person's usual rating
    appeal: Floats  # (n,) how far above that the usual person rates each item
    factors: Floats  # (n, r): `factors @ factors.T` is the covariance of tastes between items
    raters: Ints  # (n,)
    entropy: Floats  # (n,) bits, of each item's ratings


def learn_crowd(items: Items, people: Ints, rows: Ints, ratings: Floats) -> Crowd:
    n = len(items)
    raters = np.bincount(rows, minlength=n)
    appeal = np.bincount(rows, ratings - USUAL, n) / (raters + 5)
    return Crowd(
        USUAL, appeal.astype(np.float32), np.zeros((n, 0), np.float32), raters, np.zeros(n)
    )
