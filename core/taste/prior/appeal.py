"""The prior: each dish's appeal to the usual person, and how tastes in cuisine go together.

`python -m tests.benchmarks.prior --write` makes both tables. `effects.csv` is a ridge regression on
model-labelled appeal: the cookbook's and that of `common_foods.csv`. `cuisines.csv` is from
FiveThirtyEight's Food World Cup survey of 2014 (CC BY 4.0).
"""

import csv
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from core.arrays import Floats, Ints
from core.catalogue import Catalogue
from core.food.cuisine import CUISINES
from core.taste.prior.terms import parts

TYPICAL = 3.4  # the label of a dish that is neither a favourite nor a trial
_LABELS = 1.2  # points of rating for a point of labelled appeal
_MOST = 0.6  # points that fame can add: it must not outweigh what the person says
_SURVEY = 0.25  # for a point of a cuisine's mean, which the labels have mostly allowed for


@dataclass(frozen=True, eq=False)
class Prior:
    appeal: Floats  # (n,) how far above their usual rating the usual person rates each item
    factors: Floats  # (n, r): `factors @ factors.T` is the covariance of tastes between items

    @classmethod
    def blank(cls, n: int) -> "Prior":
        return cls(np.zeros(n, np.float32), np.zeros((n, 0), np.float32))

    @classmethod
    def of(cls, catalogue: Catalogue) -> "Prior":
        labels = catalogue.measure("appeal")
        if (unstated := np.isnan(labels)).any():
            labels = np.where(unstated, guess_appeal(catalogue), labels)
        cuisines = np.array([*map(_cuisine, (*catalogue.cuisine.names, ""))], np.float32)
        surveyed = cuisines[catalogue.cuisine.codes]
        appeal = _LABELS * (labels - TYPICAL) + _SURVEY * surveyed[:, 0]
        appeal = np.where(appeal > 0, _MOST * np.tanh(appeal / _MOST), appeal)
        return cls(appeal.astype(np.float32), surveyed[:, 1:])

    def take(self, rows: Ints) -> "Prior":
        return Prior(self.appeal[rows], self.factors[rows])


def guess_appeal(catalogue: Catalogue) -> Floats:
    """(n,) from 1 to 5: the label that each dish's name, foods and kind suggest."""
    effects = {term: effect for term, (effect,) in table("effects").items()}
    guess = np.full(len(catalogue), TYPICAL)
    for part in parts(catalogue):
        sums = [sum(effects.get(term, 0.0) for term in terms) for terms in part.terms]
        guess += part.shares * (part.uses @ np.array(sums, np.float32))
    return guess.clip(1, 5)


@cache
def table(name: str) -> dict[str, list[float]]:
    """The numbers of one of this folder's tables, by its first column."""
    with (files("core.taste.prior") / f"{name}.csv").open(encoding="utf-8") as lines:
        _, *rows = csv.reader(lines)
    return {key: [*map(float, numbers)] for key, *numbers in rows}


def _cuisine(name: str) -> Floats:
    """Its mean and loadings. One that the survey lacks is the average of its region."""
    surveyed = table("cuisines")
    near = (
        [name] if name in surveyed else [c for c in surveyed if CUISINES[c] == CUISINES.get(name)]
    )
    if not near:
        return np.zeros(len(surveyed["Italian"]))
    return np.asarray(np.mean([surveyed[each] for each in near], axis=0))
