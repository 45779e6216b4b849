"""M5P (Quinlan 1992; Wang and Witten 1996): a regression tree with linear models at its leaves.

Choices that those papers leave open follow Weka 3.6's defaults.
"""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.taste.leaves import Linear, fit_linear

_PURE = 0.05  # a node is not split once its deviation is this share of the whole table's
_POWER = 0.4  # splits lower this power of the standard deviation, which favours pure branches
SMALLEST_SPLIT = 4
SMOOTHING = 15.0


@dataclass(frozen=True, eq=False)
class Encoding:
    """Turns a table into numbers only. A nominal feature's values are ordered by their mean target,
    and it becomes one indicator for each way of cutting that order in two.
    """

    fills: Floats  # (features,) the mean or commonest value, which stands in for an unknown one
    means: dict[int, tuple[Floats, Floats]]  # by nominal feature: its values and their ranks
    unseen: Floats  # (features,) the rank of a value that training did not have
    sources: Ints  # (columns,) the feature behind each column
    cuts: Floats  # (columns,) the rank above which an indicator is 1; NaN for a number

    @classmethod
    def learn(cls, table: Floats, nominal: Mask, target: Floats) -> "Encoding":
        fills = np.array([_fill(*pair) for pair in zip(table.T, nominal, strict=True)])
        table = np.where(np.isnan(table), fills, table)
        means, unseen = {}, np.zeros(len(fills))
        cuts: list[list[float]] = [[np.nan] for _ in fills]
        for feature in np.flatnonzero(nominal).tolist():
            values, codes = np.unique(table[:, feature], return_inverse=True)
            averages = np.bincount(codes, target) / np.bincount(codes)
            means[feature] = (values, averages.argsort(kind="stable").argsort().astype(float))
            unseen[feature] = np.count_nonzero(averages < target.mean()) - 0.25
            cuts[feature] = [rank + 0.5 for rank in range(len(values) - 1)]
        sources = np.repeat(np.arange(len(cuts)), [len(each) for each in cuts])
        return cls(fills, means, unseen, sources, np.array([c for each in cuts for c in each]))

    def __call__(self, table: Floats, columns: Ints) -> Floats:
        """(m, columns) those columns of the encoded table."""
        table = np.where(np.isnan(table), self.fills, table)
        for feature, (values, ranks) in self.means.items():
            at = np.searchsorted(values, table[:, feature]).clip(max=len(values) - 1)
            seen = values[at] == table[:, feature]
            table[:, feature] = np.where(seen, ranks[at], self.unseen[feature])
        picked, cuts = table[:, self.sources[columns]], self.cuts[columns]
        return np.where(np.isnan(cuts), picked, picked > cuts)


@dataclass(frozen=True, eq=False)
class Node:
    size: int
    model: Linear
    error: float  # the subtree's sum of squared errors in training
    parameters: int
    tested: frozenset[int] = frozenset()  # columns split on here or below, before any pruning
    column: int = -1
    threshold: float = 0.0
    children: tuple["Node", ...] = ()  # at or below the threshold, then above


@dataclass(frozen=True, eq=False)
class ModelTree:
    encoding: Encoding
    root: Node
    smoothing: float

    def predict(self, table: Floats) -> Floats:
        columns = np.array(sorted(self._used(self.root)), int)
        data = dict(zip(columns.tolist(), self.encoding(table, columns).T, strict=True))
        return self._descend(self.root, data, np.arange(len(table)))

    def _used(self, node: Node) -> set[int]:
        below = ({node.column} | self._used(child) for child in node.children)
        return set(node.model.columns).union(*below)

    def _descend(self, node: Node, data: dict[int, Floats], rows: Ints) -> Floats:
        """Each branch's prediction p is smoothed with the node's own q: (np + kq) / (n + k)."""
        predictions = np.full(len(rows), node.model.intercept)
        for column, slope in zip(node.model.columns, node.model.slopes, strict=True):
            predictions += slope * data[column][rows]
        for above, child in enumerate(node.children):
            side = (data[node.column][rows] > node.threshold) == above
            share = child.size / (child.size + self.smoothing)
            predictions[side] += share * (
                self._descend(child, data, rows[side]) - predictions[side]
            )
        return predictions


def m5p(
    table: Floats,
    nominal: Mask,
    target: Floats,
    smallest_split: int = SMALLEST_SPLIT,
    smoothing: float = SMOOTHING,
    prune: bool = True,
) -> ModelTree:
    """Fit the (m, features) table, in which NaN is unknown and nominals are codes."""
    encoding = Encoding.learn(table, nominal, target)
    deviation = float(target.std())

    def grow(data: Floats, y: Floats) -> Node:
        mixed = len(y) >= smallest_split and y.std() > _PURE * deviation
        split = _best_split(data, y) if mixed else None
        if split is None:
            mean = float(y.mean())
            return Node(len(y), Linear((), (), mean), float(((y - mean) ** 2).sum()), 1)
        column, threshold = split
        low = data[:, column] <= threshold
        left, right = grow(data[low], y[low]), grow(data[~low], y[~low])
        tested = left.tested | right.tested | {column}
        model, error = fit_linear(data, y, sorted(tested))
        leaf = Node(len(y), model, error, len(model.columns) + 1, tested)
        totals = (left.error + right.error, left.parameters + right.parameters + 1)
        tree = Node(len(y), model, *totals, tested, column, threshold, (left, right))
        good = _expected_error(leaf) <= max(_expected_error(tree), 1e-5 * deviation)
        return leaf if prune and good else tree

    data = encoding(table, np.arange(len(encoding.sources)))
    return ModelTree(encoding, grow(data, target), smoothing)


def _fill(column: Floats, nominal: bool) -> float:
    known = column[~np.isnan(column)]
    if not len(known):
        return 0.0
    values, counts = np.unique(known, return_counts=True)
    return float(values[counts.argmax()] if nominal else known.mean())


def _best_split(data: Floats, y: Floats) -> tuple[int, float] | None:
    """The column and threshold that most reduce the deviation, with over a fifth on each side."""
    m, margin = len(y), max(len(y) // 5, 1)
    order = data.argsort(0)
    numbers, ys = np.take_along_axis(data, order, 0), (y - y.mean())[order]
    window = slice(margin, m - margin - 1)
    allowed = np.diff(numbers, axis=0)[window] > 1e-6
    if not allowed.any():
        return None
    sums, squares, left = ys.cumsum(0), (ys**2).cumsum(0), np.arange(1, m + 1)[window, None]
    impurity = _impurity(sums[window], squares[window], left)
    impurity += _impurity(sums[-1] - sums[window], squares[-1] - squares[window], m - left)
    impurity = np.where(allowed, impurity / m, np.inf).T
    column, place = np.unravel_index(np.argmax(impurity <= impurity.min() + 1e-9), impurity.shape)
    return int(column), float(numbers[margin + place : margin + place + 2, column].mean())


def _impurity(sums: Floats, squares: Floats, sizes: Ints) -> Floats:
    variances = squares / sizes - (sums / sizes) ** 2
    return sizes * np.where(variances > 1e-12, variances, 0) ** (_POWER / 2)


def _expected_error(node: Node) -> float:
    """The training error, raised for the parameters that were spent on it."""
    n, v = node.size, node.parameters
    return float((node.error / n) ** 0.5 * ((n + 2 * v) / (n - v) if n > v else 10))
