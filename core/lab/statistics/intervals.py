"""Means with 95% confidence intervals."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtrit


class Interval(NamedTuple):
    """A mean of `n` values. The bounds are NaN with fewer than two, and so is the mean of none."""

    mean: float
    low: float
    high: float
    n: int


def interval(values: ArrayLike) -> Interval:
    """Student's t interval for the mean, leaving out NaN.

    Give one value a person: a person's repeated runs are not independent. For a paired
    comparison, give each person's difference.
    """
    sample = np.asarray(values, float).ravel()
    sample = sample[~np.isnan(sample)]
    n = len(sample)
    mean = float(sample.mean()) if n else np.nan
    margin = float(stdtrit(n - 1, 0.975) * sample.std(ddof=1) / n**0.5) if n > 1 else np.nan
    return Interval(mean, mean - margin, mean + margin, n)
