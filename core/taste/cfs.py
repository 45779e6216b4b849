"""Correlation-based feature selection (Hall 1999): equations 1 and 2 of Freyne et al.

The class is nominal. Choices that the paper leaves open follow Weka 3.6's defaults.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints, Mask

_PATIENCE = 5  # subsets expanded without improvement before the search stops
_Correlation = Callable[[int, int], float]


@dataclass(frozen=True)
class Selection:
    features: tuple[int, ...]  # columns, the most predictive first
    correlations: tuple[float, ...]  # of each with the class
    merit: float  # of the search's best subset


class Column(NamedTuple):
    """A nominal variable."""

    codes: Ints  # from 1, with 0 for unknown
    values: int
    complete: bool
    entropy: float

    @classmethod
    def of(cls, column: Floats) -> "Column":
        unknown = np.isnan(column)
        values, counts = np.unique(column[~unknown], return_counts=True)
        codes = np.where(unknown, 0, np.searchsorted(values, column) + 1)
        return cls(codes, len(values), not unknown.any(), float(_entropy(counts)))


def cfs(table: Floats, nominal: Mask, target: Floats, locally: bool = True) -> Selection:
    """Select columns of the (m, features) table, in which NaN is unknown and nominals are codes.

    With `locally`, a feature left out by the search is added if it says more about the class than
    about any feature already selected.
    """
    classes = Column.of(target)
    columns = [
        Column.of(column if named else _binned(column, classes.codes))
        for column, named in zip(table.T, nominal, strict=True)
    ]

    @cache
    def between(i: int, j: int) -> float:
        if i > j:
            return between(j, i)
        # A feature with no information must not look usefully independent of the others.
        idle = not (relevance[i] and relevance[j])
        return symmetrical_uncertainty(columns[i], columns[j]) or float(idle)

    relevance = [symmetrical_uncertainty(column, classes) for column in columns]
    subset, merit = _best_first(relevance, between)
    order = sorted(range(len(columns)), key=lambda i: -relevance[i])
    for i in order if locally else ():
        if i not in subset and all(between(i, j) <= relevance[i] for j in subset):
            subset |= {i}
    features = tuple(i for i in order if i in subset)
    return Selection(features, tuple(relevance[i] for i in features), merit)


def symmetrical_uncertainty(x: Column, y: Column) -> float:
    """Equation 2, 2 g(X, Y) / (h(X) + h(Y))."""
    width = x.values + 1
    cells = np.bincount(y.codes * width + x.codes, minlength=(y.values + 1) * width)
    if x.complete and y.complete:
        apart, together = x.entropy + y.entropy, _entropy(cells[cells > 0])
    else:
        counts = _spread_unknowns(cells.reshape(-1, width).astype(float))
        apart = float(_entropy(counts.sum(0)) + _entropy(counts.sum(1)))
        together = _entropy(counts.ravel())
    uncertainty = 2 - 2 * float(together) / apart if apart > 1e-9 else 0.0
    return round(uncertainty, 10) if uncertainty > 1e-9 else 0.0


def merit_of(subset: frozenset[int], relevance: list[float], between: _Correlation) -> float:
    """Equation 1, with its means multiplied out into sums."""
    redundancy = sum(between(i, j) for i in subset for j in subset if i < j)
    return float(sum(relevance[i] for i in subset) / (len(subset) + 2 * redundancy) ** 0.5)


def _best_first(relevance: list[float], between: _Correlation) -> tuple[frozenset[int], float]:
    merit = cache(lambda subset: round(merit_of(subset, relevance, between), 10))
    best, best_merit, stale = frozenset[int](), 0.0, 0
    queue = [best]
    while queue and stale < _PATIENCE:
        parent = queue.pop(0)
        children = [parent | {i} for i in range(len(relevance)) if i not in parent]
        stale += 1
        for child in children:
            if merit(child) > best_merit + 1e-5:
                best, best_merit, stale = child, merit(child), 0
        queue = sorted(queue + children, key=merit, reverse=True)[:_PATIENCE]
    return best, best_merit


def _spread_unknowns(counts: Floats) -> Floats:
    """Share the first row and column, the unknowns, among the known values by their frequency."""
    known, no_x, no_y = counts[1:, 1:], counts[0], counts[:, 0]
    if not (no_x.any() or no_y.any()):
        return known
    xs, ys = counts[1:].sum(1), counts[:, 1:].sum(0)
    if not (xs.any() and ys.any()):
        return counts
    spread = np.outer(xs / xs.sum(), no_x[1:]) + np.outer(no_y[1:], ys / ys.sum())
    shared: Floats = known + spread + known / max(known.sum(), 1) * counts[0, 0]
    return shared


def _entropy(counts: Floats | Ints) -> Floats:
    """Bits, along the last axis."""
    shares = counts / counts.sum(-1, keepdims=True)
    bits: Floats = -(shares * np.log2(shares + (shares == 0))).sum(-1)
    return bits


def _binned(column: Floats, classes: Ints) -> Floats:
    order = np.argsort(column)[: np.count_nonzero(~np.isnan(column))]
    members = (classes[order, None] == np.unique(classes)).astype(float)
    bins = np.searchsorted(_cuts(column[order], members), column)
    return np.where(np.isnan(column), np.nan, bins)


def _cuts(numbers: Floats, members: Floats) -> list[float]:
    """Fayyad and Irani's cuts of sorted numbers: each must save more bits than it costs to state.

    `members` is (m, classes), 1 at each number's class.
    """
    places = np.flatnonzero(np.diff(numbers) > 0) + 1
    if not len(places):
        return []
    m, whole = len(numbers), members.sum(0)
    below = members.cumsum(0)[places - 1]
    remaining = (places * _entropy(below) + (m - places) * _entropy(whole - below)) / m
    best = int(remaining.round(12).argmin())
    parts = np.array([whole, below[best], whole - below[best]])
    present, bits = np.count_nonzero(parts, axis=1), _entropy(parts)
    cost = np.log2(len(places)) + np.log2(3.0 ** present[0] - 2) - (present * bits) @ [1, -1, -1]
    if bits[0] - remaining[best] <= max(cost / m, 0):
        return []
    at = places[best]
    cut = float(numbers[at - 1] + numbers[at]) / 2
    return [*_cuts(numbers[:at], members[:at]), cut, *_cuts(numbers[at:], members[at:])]
