"""CFS and M5P as scikit-learn estimators, for pipelines and cross-validation.

Both take a numeric table in which NaN is unknown. `nominal` lists the columns that hold codes.
"""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.feature_selection import SelectorMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from core.arrays import Floats, Mask
from core.taste.cfs import cfs
from core.taste.m5p import SMALLEST_SPLIT, SMOOTHING, m5p

_TABLE = {"dtype": float, "ensure_all_finite": "allow-nan"}


class _Tabular(BaseEstimator):  # type: ignore[misc]
    nominal: Sequence[int]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.target_tags.required = True
        return tags

    def _training(self, X: ArrayLike, y: ArrayLike) -> tuple[Floats, Mask, Floats]:
        table, target = validate_data(self, X, y, y_numeric=True, **_TABLE)
        return table, self._among(self.nominal), target.astype(float)

    def _among(self, columns: Sequence[int]) -> Mask:
        mask = np.zeros(self.n_features_in_, bool)
        mask[list(columns)] = True
        return mask


class M5PRegressor(RegressorMixin, _Tabular):  # type: ignore[misc]
    """A model tree. After fitting, `tree_` is the `core.taste.m5p.ModelTree`."""

    def __init__(
        self,
        nominal: Sequence[int] = (),
        smallest_split: int = SMALLEST_SPLIT,
        smoothing: float = SMOOTHING,
        prune: bool = True,
    ) -> None:
        self.nominal = nominal
        self.smallest_split = smallest_split
        self.smoothing = smoothing
        self.prune = prune

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self.tree_ = m5p(*self._training(X, y), self.smallest_split, self.smoothing, self.prune)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        check_is_fitted(self)
        return self.tree_.predict(validate_data(self, X, reset=False, **_TABLE))


class CFSSelector(SelectorMixin, _Tabular):  # type: ignore[misc]
    """Each distinct target is a class. After fitting, `selection_` has the order and the merit."""

    def __init__(self, nominal: Sequence[int] = (), locally: bool = True) -> None:
        self.nominal = nominal
        self.locally = locally

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self.selection_ = cfs(*self._training(X, y), self.locally)
        return self

    def _get_support_mask(self) -> Mask:
        check_is_fitted(self)
        return self._among(self.selection_.features)
