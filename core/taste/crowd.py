"""What everyone's ratings say before a person has rated anything: item means and shared taste.

Both are estimated for every item, rated or not: an item's figure starts at the prior, and moves
with the ratings of items that share its features, and with its own, as far as their number allows.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Sparse
from core.taste.items import Items

USUAL = 3.4  # the mean rating in the paper's Table I, assumed until people have rated
_BLOCK = 5000  # items
_RANK = 10  # directions in which people's tastes differ
_FEW = 3.0  # so many people, or ratings of one person, weigh as much as the assumption
_SURVEYED = 100.0  # people who weigh as much as the prior's covariance of tastes
_AGREEMENT = 0.5  # how much people differ in following the item means, as a standard deviation
# Prior variances, against a rating's noise, of (a feature value's effect, an item's own effect).
_APPEAL = (0.06, 0.25)
_FACTOR = (0.001, 0.06)


@dataclass(frozen=True, eq=False)
class Crowd:
    mean: float  # the usual person's usual rating
    appeal: Floats  # (n,) how far above that the usual person rates each item
    factors: Floats  # (n, r): `factors @ factors.T` is the covariance of tastes between items
    raters: Ints  # (n,)
    praise: Floats  # (n,) each item's mean rating, 0 without any
    entropy: Floats  # (n,) of each item's ratings


def learn_crowd(items: Items, people: Ints, rows: Ints, ratings: Floats) -> Crowd:
    """From parallel arrays of ratings from 1 to 5; `people` holds any whole numbers."""
    n = len(items)
    raters = np.bincount(rows, minlength=n)
    praise = np.bincount(rows, ratings, n) / np.maximum(raters, 1)
    summary = (raters, praise.astype(np.float32), _entropy(rows, ratings, raters))
    person = np.unique(people, return_inverse=True)[1]
    counts = np.bincount(person)
    prior = items.prior
    if len(counts) < 2:
        factors = np.column_stack([prior.factors, _AGREEMENT * prior.appeal])
        return Crowd(USUAL, prior.appeal, factors, *summary)

    ratings = ratings - prior.appeal[rows]
    means = np.bincount(person, ratings) / counts
    mean = float(means.sum() + _FEW * USUAL) / (len(means) + _FEW)
    pool = _Pool(items, raters)
    appeal: Floats = np.zeros(n)
    for _ in range(2):  # whoever was shown the best dishes is not generous for rating them highly
        generosity = np.bincount(person, ratings - mean - appeal[rows]) / (counts + _FEW)
        residuals = ratings - mean - generosity[person]
        sums = np.bincount(rows, residuals, n).astype(float)
        appeal = pool.estimate(sums[pool.rated, None], *_APPEAL)[:, 0]

    places = (person, np.searchsorted(pool.rated, rows))
    tastes = sparse.csr_array((residuals - appeal[rows], places))
    factors = pool.estimate(tastes.T @ _types(tastes, pool.design), *_FACTOR)
    trust = np.float32(_trust(counts))
    appeal = prior.appeal + trust * appeal.astype(np.float32)
    assumed = prior.factors * (_SURVEYED / (_SURVEYED + len(counts))) ** 0.5
    factors = np.column_stack([trust * factors, assumed, _AGREEMENT * appeal])
    return Crowd(mean, appeal, factors, *summary)


class _Pool:
    """Random-effects regression of per-item sums on the items' features."""

    def __init__(self, items: Items, raters: Ints) -> None:
        self.items = items
        self.rated = np.flatnonzero(raters)
        self.counts = raters[self.rated, None]
        design = items.matrix[self.rated]
        # A value that no rated item has keeps a weight of zero, and is left out of the equations.
        self.used = np.flatnonzero(np.bincount(design.indices))
        self.design = design[:, self.used]

    def estimate(self, sums: Floats, of_value: float, of_item: float) -> Floats:
        """(n, t) posterior means, given (rated items, t) sums over each item's raters."""
        precision = self.counts / (self.counts * of_item + 1)
        averages = sums / self.counts
        moments = self.design.T @ (precision * averages).astype(np.float32)
        weights = np.zeros((len(self.items.values), sums.shape[1]), np.float32)
        weights[self.used] = np.linalg.solve(self._normal(precision, of_value), moments)
        estimates: Floats = self.items.matrix @ weights
        estimates[self.rated] += of_item * precision * (averages - estimates[self.rated])
        return estimates

    def _normal(self, precision: Floats, of_value: float) -> Floats:
        """(columns, columns) the weights' posterior precision, summed in blocks to spare memory."""
        normal = np.diag(np.full(self.design.shape[1], 1 / of_value))
        for start in range(0, len(precision), _BLOCK):
            block = self.design[start : start + _BLOCK]
            part = (block.T @ (block * precision[start : start + _BLOCK]).tocsr()).tocoo()
            normal[part.row, part.col] += part.data
        return normal


def _types(tastes: Sparse, design: Sparse) -> Floats:
    """(people, r) scores of variance 1 on the main directions of taste, by subspace iteration."""
    people = tastes.shape[0]
    # Evened out, or those who rate most would each take a direction for themselves.
    even = (tastes / np.sqrt(np.diff(tastes.indptr))[:, None]).tocsr()
    scores: Floats = np.random.default_rng(0).normal(size=(people, min(_RANK, people - 1)))
    for _ in range(8):
        # People are alike if they agree on the same items, or on items with the same features.
        loadings = (even.T @ scores).astype(np.float32)
        scores = np.linalg.qr(even @ (loadings + design @ (design.T @ loadings)))[0]
    return scores * float(np.sqrt(people))


def _trust(counts: Ints) -> float:
    """From 0, when nearly all ratings are one person's, towards 1.

    The person whose taste is predicted may be in the crowd, and must not be heard twice.
    """
    people = float(counts.sum() ** 2 / (counts**2).sum())  # Kish's effective sample size
    return (people - 1) ** 2 / ((people - 1) ** 2 + _FEW**2)


def _entropy(rows: Ints, ratings: Floats, raters: Ints) -> Floats:
    levels, level = np.unique(ratings.round(1), return_inverse=True)
    cells, counts = np.unique(rows * len(levels) + level, return_counts=True)
    items = cells // max(len(levels), 1)
    shares = counts / raters[items]
    return np.bincount(items, -shares * np.log2(shares), len(raters)).astype(np.float32)
