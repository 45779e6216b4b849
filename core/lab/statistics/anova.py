"""Do conditions differ? ANOVA, Tukey's test and effect sizes, within or between subjects."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from core.arrays import Floats

ALPHA = 0.05
NO_SPREAD = 1e-12  # below this, a spread is rounding error


@dataclass(frozen=True, slots=True)
class Anova:
    f: float
    df: tuple[int, int]  # of the conditions and of the error
    p: float
    p_corrected: float  # by Greenhouse and Geisser, which does not assume sphericity
    partial_eta_squared: float


@dataclass(frozen=True, slots=True)
class Pair:
    """Tukey's test of two conditions. `p` and the 95% interval allow for all the pairs."""

    first: str
    second: str
    difference: float  # first less second
    low: float
    high: float
    p: float
    dz: float | None  # Cohen's: the mean of people's differences over their deviation, if any


@dataclass(frozen=True, slots=True)
class Comparison:
    people: int
    anova: Anova
    tukey: tuple[Pair, ...]


def repeated_measures(scores: Mapping[str, ArrayLike]) -> Comparison | None:
    """One-way repeated-measures ANOVA, and Tukey's test on its error term.

    `scores[condition]` has one value a person, in the same order for every condition. Anyone
    with a NaN is left out. None when there is nothing to test: fewer than two conditions or
    two people, or people who all differ between the conditions in exactly the same way.
    """
    if len(scores) < 2:
        return None
    table = np.column_stack([np.asarray(values, float) for values in scores.values()])
    table = table[~np.isnan(table).any(axis=1)]
    if len(table) < 2 or _residuals(table).std() < NO_SPREAD:
        return None
    return Comparison(len(table), _anova(table), _tukey(table, list(scores)))


def independent_groups(groups: Mapping[str, Floats]) -> Comparison | None:
    """One-way ANOVA and the Tukey–Kramer test. `dz` holds Cohen's d, on the pooled deviation."""
    samples = list(groups.values())
    people = sum(map(len, samples))
    df = len(samples) - 1, people - len(samples)
    deviation = (sum(len(sample) * sample.var() for sample in samples) / df[1]) ** 0.5
    if deviation < NO_SPREAD:
        return None
    f, p = map(float, stats.f_oneway(*samples))
    pairs = []
    for (first, a), (second, b) in combinations(groups.items(), 2):
        gap, error = float(a.mean() - b.mean()), deviation * (0.5 / len(a) + 0.5 / len(b)) ** 0.5
        pairs.append(_tukey_pair((first, second), gap, error, len(groups), df[1], gap / deviation))
    return Comparison(people, Anova(f, df, p, p, f * df[0] / (f * df[0] + df[1])), tuple(pairs))


def _anova(table: Floats) -> Anova:
    """SciPy's ANOVA of (people, conditions) less each person's mean, which costs the error one
    degree of freedom a person. statsmodels' AnovaRM agrees, but takes minutes for thousands."""
    people, k = table.shape
    between, error = k - 1, (people - 1) * (k - 1)
    own = table - table.mean(axis=1, keepdims=True)
    f = float(stats.f_oneway(*own.T).statistic) * error / (table.size - k)
    p = float(stats.f.sf(f, between, error))
    spread = np.cov(_residuals(table), rowvar=False)
    epsilon = np.trace(spread) ** 2 / (between * np.square(spread).sum())
    corrected = float(stats.f.sf(f, epsilon * between, epsilon * error))
    return Anova(f, (between, error), p, corrected, f * between / (f * between + error))


def _tukey_pair(
    names: tuple[str, str], gap: float, error: float, k: int, df: int, effect: float | None
) -> Pair:
    """Two of `k` conditions, where `gap / error` is the studentised range."""
    margin = _critical_range(k, df) * error
    q = abs(gap) / error
    # For two the range is √2 t, which needs no slow integration.
    p = 2 * stats.t.sf(q / 2**0.5, df) if k == 2 else stats.studentized_range.sf(q, k, df)
    return Pair(*names, gap, gap - margin, gap + margin, float(p), effect)


def _tukey(table: Floats, names: list[str]) -> tuple[Pair, ...]:
    """SciPy's and statsmodels' ready-made tests take groups as independent, so q is formed here."""
    people, k = table.shape
    df = (people - 1) * (k - 1)
    error = float(np.sqrt(np.square(_residuals(table)).sum() / df / people))
    pairs = []
    for i, j in combinations(range(k), 2):
        gaps = table[:, i] - table[:, j]
        gap, deviation = float(gaps.mean()), float(gaps.std(ddof=1))
        dz = gap / deviation if deviation > NO_SPREAD else None
        pairs.append(_tukey_pair((names[i], names[j]), gap, error, k, df, dz))
    return tuple(pairs)


@cache
def _critical_range(conditions: int, df: int) -> float:
    return float(stats.studentized_range.isf(ALPHA, conditions, df))


def _residuals(table: Floats) -> Floats:
    """What neither the person nor the condition explains."""
    own = table - table.mean(axis=1, keepdims=True)
    return np.asarray(own - own.mean(axis=0))
