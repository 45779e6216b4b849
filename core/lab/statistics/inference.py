"""The papers' tests, each with the least data that it needs. None means that there is less."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from core.arrays import Floats
from core.lab.statistics.anova import Anova, Comparison, repeated_measures, tukey_pair
from core.lab.statistics.intervals import Interval, interval

FEWEST = 5  # units in each condition
LEAST_EXPECTED = 5  # Cochran's rule: in four cells of five, and at least 1 in all
_SHUFFLES = 9999
_NO_SPREAD = 1e-12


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


def scores(
    rows: pd.DataFrame, column: str, by: str, conditions: list[str], *, within: bool
) -> dict[str, Floats]:
    """Each condition's values, one a unit: the mean of its rows. Within subjects, only of units
    that have them all."""
    wide = rows[column].astype(float).groupby([rows.unit, rows[by]]).mean().unstack()
    wide = wide.reindex(columns=conditions)
    wide = wide.dropna() if within else wide
    return {name: wide[name].dropna().to_numpy(float) for name in conditions}


def is_enough(groups: Mapping[str, Floats]) -> bool:
    return min(map(len, groups.values())) >= FEWEST


def compare(groups: Mapping[str, Floats], *, within: bool) -> Comparison | None:
    if len(groups) < 2 or not is_enough(groups):
        return None
    return repeated_measures(groups) if within else _independent(groups)


def _independent(groups: Mapping[str, Floats]) -> Comparison | None:
    """One-way ANOVA and the Tukey–Kramer test. `dz` holds Cohen's d, on the pooled deviation."""
    samples = list(groups.values())
    people = sum(map(len, samples))
    df = len(samples) - 1, people - len(samples)
    deviation = (sum(len(sample) * sample.var() for sample in samples) / df[1]) ** 0.5
    if deviation < _NO_SPREAD:
        return None
    f, p = map(float, stats.f_oneway(*samples))
    pairs = []
    for (first, a), (second, b) in combinations(groups.items(), 2):
        gap, error = float(a.mean() - b.mean()), deviation * (0.5 / len(a) + 0.5 / len(b)) ** 0.5
        pairs.append(tukey_pair((first, second), gap, error, len(groups), df[1], gap / deviation))
    return Comparison(people, Anova(f, df, p, p, f * df[0] / (f * df[0] + df[1])), tuple(pairs))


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
    if len(x) < FEWEST or min(x.std(), y.std()) < _NO_SPREAD:
        return None
    result = stats.pearsonr(x, y)
    low, high = result.confidence_interval()
    return Interval(result.statistic, low, high, len(x)), float(result.pvalue)


def difference(gaps: Floats) -> Difference | None:
    """The paired t test, given each person's difference."""
    if len(gaps) < FEWEST or gaps.std() < _NO_SPREAD:
        return None
    t, p = map(float, stats.ttest_1samp(gaps, 0))
    return Difference(interval(gaps), t, p, t / len(gaps) ** 0.5)


def proportion(count: int, total: int) -> Interval:
    """With Wilson's interval."""
    low, high = stats.binomtest(count, total).proportion_ci(method="wilson")
    return Interval(count / total, low, high, total)
