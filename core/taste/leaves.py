"""The linear models in an M5P tree: least squares, less the terms that do not earn their place."""

from typing import NamedTuple

import numpy as np

from core.arrays import Floats

_RIDGE = 1e-8
_COLLINEAR = 1.5  # a standardised slope above this is propped up by another column


class Linear(NamedTuple):
    columns: tuple[int, ...]
    slopes: tuple[float, ...]
    intercept: float


def fit_linear(data: Floats, y: Floats, columns: list[int]) -> tuple[Linear, float]:
    """A model of y on some of these columns, none of them constant, and its squared error."""
    x = data[:, columns]
    means, deviations = x.mean(0), x.std(0, ddof=1)
    x, centred = (x - means) / deviations, y - y.mean()
    gram, moments = x.T @ x + _RIDGE * np.eye(len(columns)), x.T @ centred

    def solve(kept: list[int]) -> tuple[Floats, float]:
        slopes = np.linalg.solve(gram[kept][:, kept], moments[kept])
        errors = centred - x[:, kept] @ slopes
        return slopes, float(errors @ errors)

    kept = list(range(len(columns)))
    slopes, error = solve(kept)
    limit = _COLLINEAR * y.std(ddof=1)
    while kept and np.abs(slopes).max() > limit:
        del kept[np.abs(slopes).argmax()]
        slopes, error = solve(kept)

    # Drop the weakest term for as long as that lowers Akaike's criterion.
    freedom, full_error = len(y) - len(kept) - 1, error
    while kept:
        weakest = int(np.abs(slopes).argmin())
        fewer = kept[:weakest] + kept[weakest + 1 :]
        simpler, worse = solve(fewer)
        if (worse - error) * freedom >= 2 * full_error:
            break
        kept, slopes, error = fewer, simpler, worse

    slopes = slopes / deviations[kept]
    intercept = float(y.mean() - slopes @ means[kept])
    return Linear(tuple(columns[i] for i in kept), tuple(slopes.tolist()), intercept), error
