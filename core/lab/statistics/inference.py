"""The papers' tests, each with the least data that it needs. None means that there is less."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy import stats

from core.arrays import Floats
from core.lab.statistics.anova import NO_SPREAD
from core.lab.statistics.intervals import Interval, interval

FEWEST = 5  # units in each condition
LEAST_EXPECTED = 5  # Cochran's rule: in four cells of five, and at least 1 in all
_SHUFFLES = 9999


class Association(NamedTuple):
    chi_squared: float
    df: int
    p: float
    cramers_v: float
    shuffled: bool  # p is from random tables with the same totals


class Difference(NamedTuple):
    interval: Interval
    t: float
    p: float
    dz: float


def is_enough(groups: Mapping[str, Floats]) -> bool:
    return min(map(len, groups.values())) >= FEWEST


def association(counts: Floats) -> Association:
    """Pearson's chi-square test of a table with no empty row or column.

    Where counts are too small for the chi-square distribution, p is by permutation.
    """
    chi_squared, p, df, expected = stats.chi2_contingency(counts, correction=False)
    sparse = bool(expected.min() < 1 or np.mean(expected < LEAST_EXPECTED) > 0.2)
    if sparse:
        tables = stats.random_table(counts.sum(1), counts.sum(0), seed=0).rvs(_SHUFFLES)
        by_chance = (np.square(tables - expected) / expected).sum(axis=(1, 2))
        p = (1 + np.sum(by_chance >= chi_squared - 1e-9)) / (1 + _SHUFFLES)
    v = (chi_squared / counts.sum() / (min(counts.shape) - 1)) ** 0.5
    return Association(float(chi_squared), int(df), float(p), float(v), sparse)


def correlation(x: Floats, y: Floats) -> tuple[Interval, float] | None:
    """Pearson's r with its interval, and its p."""
    if len(x) < FEWEST or min(x.std(), y.std()) < NO_SPREAD:
        return None
    result = stats.pearsonr(x, y)
    low, high = result.confidence_interval()
    return Interval(result.statistic, low, high, len(x)), float(result.pvalue)


def difference(gaps: Floats) -> Difference | None:
    """The paired t test, given each person's difference."""
    if len(gaps) < FEWEST or gaps.std() < NO_SPREAD:
        return None
    t, p = map(float, stats.ttest_1samp(gaps, 0))
    return Difference(interval(gaps), t, p, t / len(gaps) ** 0.5)


def proportion(count: int, total: int) -> Interval:
    """With Wilson's interval."""
    low, high = stats.binomtest(count, total).proportion_ci(method="wilson")
    return Interval(count / total, low, high, total)
