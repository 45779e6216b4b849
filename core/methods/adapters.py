"""Other shapes of method: a scikit-learn regressor, and a strategy of one critique at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from core.arrays import Floats
from core.explore.critique import Bound, Critique
from core.explore.diversitybite import beyond
from core.explore.view import Round, View
from core.taste.crowd import USUAL, Crowd
from core.taste.items import Items
from core.taste.signals import Signals

_FEWEST = 5  # signals: scikit-learn's usual number of neighbours, and of folds
_BLOCK = 10_000  # items made dense at once


def as_predictor(method: Any) -> Any:
    return Regression(method) if hasattr(method, "fit") and hasattr(method, "predict") else method


def as_strategy(method: Any) -> Any:
    """Only an `apply` whose parameter is called `critiques` is given several."""
    code = getattr(method.apply, "__code__", None)
    several = code and "critiques" in code.co_varnames[: code.co_argcount]
    return method if several else OneAtATime(method)


@dataclass(frozen=True)
class Regression:
    """Fits a fresh copy to one person's signals, on the columns that their dishes have."""

    regressor: Any

    def __call__(self, items: Items, crowd: Crowd, signals: Signals) -> Floats:
        from sklearn.base import clone

        rated = items.matrix[signals.rows]
        columns = np.unique(rated.indices)
        if len(signals) < _FEWEST or not len(columns):
            return np.full(len(items), signals.ratings.mean() if len(signals) else USUAL)
        model = clone(self.regressor, safe=False)
        model.fit(rated[:, columns].toarray(), signals.ratings)
        table = items.matrix[:, columns]
        blocks = (table[at : at + _BLOCK].toarray() for at in range(0, len(items), _BLOCK))
        return np.concatenate([np.ravel(model.predict(block)) for block in blocks])


@dataclass(frozen=True)
class OneAtATime:
    """For an `apply` that takes a critique or None. Any further ones narrow its search space."""

    strategy: Any

    def __getattr__(self, call: str) -> Any:
        return getattr(self.strategy, call)

    def apply(
        self, view: View, row: int, critiques: Sequence[Critique], bounds: tuple[Bound, ...]
    ) -> Round:
        first, others = next(iter(critiques), None), critiques[1:]
        among, further = beyond(view, row, others)
        narrowed = replace(view, mask=among) if others else view
        result: Round = self.strategy.apply(narrowed, row, first, bounds)
        return replace(result, bounds=(*result.bounds, *further)) if others else result
