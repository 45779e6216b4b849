"""Likeness as a cook judges it: course and form first, then the foods, cuisine and effort."""

from functools import cache
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import Catalogue, Labels
from core.columns import of_courses, per_catalogue
from core.explore.view import View
from core.explore.zoom import akin_courses

# Forms that can stand in for each other.
_SIBLINGS = (
    {"curry", "stew"}, {"stew", "soup"}, {"pasta", "noodles"}, {"noodles", "stir-fry"},
    {"roast", "traybake"}, {"roast", "grill", "chops or fillets"}, {"fried", "chops or fillets"},
    {"traybake", "chops or fillets"}, {"bake", "pie"}, {"bake", "traybake"}, {"pie", "pastry"},
    {"pie", "pizza"}, {"burger or sandwich", "tacos or wraps"}, {"salad", "vegetables"},
    {"dip", "sauce"}, {"cake", "pastry"}, {"cake", "biscuits"}, {"cake", "pudding"},
    {"pudding", "frozen dessert"}, {"biscuits", "sweets"},
)  # fmt: skip

# Likeness is the sum of these.
FORM, SIBLING_FORM = 0.4, 0.15
COURSE = 0.15
CATEGORY = 0.12
CUISINE, REGION = 0.12, 0.08
KIN = 0.6  # times the kinship of the foods
LONGER, SHORTER = -0.14, -0.03  # for each doubling or halving of the time
UNTIMED = -0.06  # for a time that nobody knows
AHEAD = -0.1  # for needing a start hours earlier, if the card does not
TITLE = 0.3  # times the share of the titles' words in common

NEAR = 0.64  # from here on, before times and titles count, a dish is of the card's kind
_SPARE_MINUTES = 30  # a near dish takes no longer than twice the card's time, or this much more


class Judged(NamedTuple):
    score: Floats
    near: Mask  # open, and the same kind of dish as the card


class Likeness:
    """Of every recipe to one card."""

    def __init__(self, view: View, row: int) -> None:
        catalogue = view.space.catalogue
        self._catalogue, self._row = catalogue, row
        self._form, courses = _forms(catalogue.form, row), akin_courses(catalogue.course[row] or "")
        self.kin = view.space.kin.likeness(row)  # (n,) of the foods alone
        # (n,) in the search space, and of the card's course or one akin to it.
        self.open = view.unplanned() & of_courses(catalogue, courses)
        self.open[row] = False

    def of_all(self) -> Judged:
        return self._of(slice(None))

    def of_near(self) -> tuple[Ints, Floats]:
        """The near rows and their scores, found without judging the dishes of other forms."""
        rows = np.flatnonzero(self.open & (self._form > 0))
        score, near = self._of(rows)
        return rows[near], score[near]

    def _of(self, rows: Ints | slice) -> Judged:
        catalogue, row, form = self._catalogue, self._row, self._form[rows]
        score = KIN * self.kin[rows] + form
        labels = catalogue.course, catalogue.category, catalogue.cuisine, catalogue.region
        for label, worth in zip(labels, (COURSE, CATEGORY, CUISINE, REGION), strict=True):
            if label.codes[row] >= 0:
                score += (label.codes[rows] == label.codes[row]) * np.float32(worth)
        slower, in_time = _time(catalogue, row, rows)
        near = self.open[rows] & in_time & (form > 0) & (score >= NEAR)
        return Judged(score + slower, near)


def _forms(forms: Labels, row: int) -> Floats:
    worth = [_as_forms(name, forms[row]) for name in (*forms.names, None)]
    return np.array(worth, np.float32).take(forms.codes)


@cache
def _as_forms(one: str | None, other: str | None) -> float:
    return FORM if one == other else SIBLING_FORM * any({one, other} <= g for g in _SIBLINGS)


def _time(catalogue: Catalogue, row: int, rows: Ints | slice) -> tuple[Floats, Mask]:
    """(rows,) what a change of time costs, and where it is no great one."""
    minutes, (distinct, places) = catalogue.measure("minutes"), _times(catalogue)
    own = float(minutes[row])
    doublings = np.log2(np.maximum(distinct, 1) / max(own, 1))
    cost = LONGER * np.fmax(doublings, 0) + SHORTER * np.fmax(-doublings, 0)
    cost += np.isnan(distinct) * np.float32(UNTIMED)
    cost = cost.take(places[rows])
    if not catalogue.ahead[row]:
        cost += catalogue.ahead[rows] * np.float32(AHEAD)
    return cost, ~(minutes[rows] > own + max(own, _SPARE_MINUTES))


@per_catalogue
def _times(catalogue: Catalogue) -> tuple[Floats, Ints]:
    """The few distinct times that recipes take, and (n,) which of them each has."""
    return np.unique(catalogue.measure("minutes"), return_inverse=True)
