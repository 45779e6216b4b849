"""The papers' tests, each with the least data that it needs. None means that there is less."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from core.arrays import Floats
from core.lab.statistics.anova import Anova, Comparison, Pair, repeated_measures
from core.lab.statistics.intervals import Interval, interval

FEWEST = 5  # people in each condition
LEAST_EXPECTED = 5  # Cochran's rule: in four cells of five, and at least 1 in all
_NO_SPREAD = 1e-12


class Association(NamedTuple):
    chi_squared: float
    df: int
    p: float
    cramers_v: float


class Difference(NamedTuple):
    interval: Interval
    t: float
    p: float
    dz: float


def scores(
    rows: pd.DataFrame, column: str, by: str, conditions: list[str], *, within: bool
) -> dict[str, Floats]:
    """Each condition's values, one a person. Within subjects, only of people who have them all."""
    wide = rows.pivot(index="participant", columns=by, values=column).reindex(columns=conditions)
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
    names, samples = list(groups), list(groups.values())
    people = sum(map(len, samples))
    df = len(samples) - 1, people - len(samples)
    deviation = (sum(len(sample) * sample.var() for sample in samples) / df[1]) ** 0.5
    if deviation < _NO_SPREAD:
        return None
    f, p = map(float, stats.f_oneway(*samples))
    tukey = stats.tukey_hsd(*samples)
    bounds, pairs = tukey.confidence_interval(), []
    for i, j in combinations(range(len(names)), 2):
        gap, low, high = (float(m[i, j]) for m in (tukey.statistic, bounds.low, bounds.high))
        pairs.append(Pair(names[i], names[j], gap, low, high, tukey.pvalue[i, j], gap / deviation))
    return Comparison(people, Anova(f, df, p, p, f * df[0] / (f * df[0] + df[1])), tuple(pairs))


def association(counts: Floats) -> Association | None:
    """Pearson's chi-square test of a table with no empty row or column."""
    chi_squared, p, df, expected = stats.chi2_contingency(counts, correction=False)
    if expected.min() < 1 or np.mean(expected < LEAST_EXPECTED) > 0.2:
        return None
    v = (chi_squared / counts.sum() / (min(counts.shape) - 1)) ** 0.5
    return Association(float(chi_squared), int(df), float(p), float(v))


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
