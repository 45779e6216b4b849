"""The system of Freyne et al. on a person's ratings: CFS, then M5P or the personalised learner."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.taste.cfs import cfs
from core.taste.features import Feature, Numeric
from core.taste.items import Items
from core.taste.m5p import m5p
from core.taste.questions import sample
from core.taste.signals import Signals


def table_of(features: Sequence[Feature], rows: Ints | slice) -> tuple[Floats, Mask]:
    """(rows, features) with NaN where unknown, and which features are nominal."""
    nominal = np.array([not isinstance(feature, Numeric) for feature in features], bool)
    table = np.array([feature.attribute[rows] for feature in features], float).T
    return np.where(nominal & (table < 0), np.nan, table), nominal


def predictive(items: Items, signals: Signals) -> tuple[Feature, ...]:
    """The features that CFS selects, the most predictive first; none if none says anything."""
    if len(signals) < 2 or not items.paper:
        return ()
    selection = cfs(*table_of(items.paper, signals.rows), signals.ratings.round())
    pairs = zip(selection.features, selection.correlations, strict=True)
    return tuple(items.paper[column] for column, correlation in pairs if correlation > 0)


def predict(items: Items, signals: Signals, features: Sequence[Feature]) -> Floats:
    """(n,) M5P's rating of every item, given at least one signal."""
    if not features:
        return np.full(len(items), signals.ratings.mean())
    table, nominal = table_of([f for f in items.paper if f in features], slice(None))
    return m5p(table[signals.rows], nominal, signals.ratings).predict(table)


def uncovered(
    features: Sequence[Feature], rated: Ints, candidates: Mask, rng: np.random.Generator, size: int
) -> Ints:
    """Steps 2 to 5 of section 4.1: an item from each of the largest unrated value combinations.

    When those run out, the combinations with the fewest ratings follow.
    """
    combination = _combinations(features, len(candidates))
    sizes = np.bincount(combination)
    ratings = np.bincount(combination[rated], minlength=len(sizes))
    rows, chosen = np.flatnonzero(candidates), []
    theirs = combination[rows]
    available = np.bincount(theirs, minlength=len(sizes))
    ranking = rng.permutation(len(sizes))
    ranking = ranking[(available > 0)[ranking]]
    ranking = ranking[np.argsort(-sizes[ranking], kind="stable")]
    for _ in range(min(size, len(rows))):
        ranking = ranking[available[ranking] > 0]
        best = ranking[ratings[ranking].argmin()]
        at = sample(np.flatnonzero(theirs == best), rng, 1)[0]
        chosen.append(rows[at])
        theirs[at] = -1
        ratings[best] += 1
        available[best] -= 1
    return np.array(chosen, np.intp)


def _combinations(features: Sequence[Feature], n: int) -> Ints:
    """(n,) a number for each item's combination of values. A number's values are its quartiles."""
    combination: Ints = np.zeros(n, np.intp)
    for feature in features:
        codes = feature.quartiles if isinstance(feature, Numeric) else feature.attribute
        combination = combination * (int(codes.max()) + 2) + codes + 1
        if combination.max() > 8 * n:
            combination = np.unique(combination, return_inverse=True)[1]
    return combination
