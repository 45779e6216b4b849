"""Briefs for the planner over made-up dishes, with no noise in the choice."""

from datetime import date

import numpy as np

from core.plan.brief import Brief, Weights
from core.plan.filling import compose
from core.plan.household import Household
from core.plan.week import DAY, Slot
from tests.support.catalogues import space_of

MONDAY = date(2027, 1, 4)
DINNERS = [Slot(MONDAY + n * DAY) for n in range(7)]
FOUR = Household(size=4)


def brief_of(dishes, liking=None, **fields):
    liking = np.full(len(dishes), 3.5) if liking is None else np.array(liking, float)
    plain = {"mask": np.ones(len(dishes), bool), "household": FOUR, "planned": {}, "today": MONDAY}
    return Brief(space_of(dishes), liking=liking, weights=Weights(chance=0), **{**plain, **fields})


def menu_of(dishes, wanted=DINNERS[:1], liking=None, seed=0, **fields):
    return compose(brief_of(dishes, liking, **fields), wanted, np.random.default_rng(seed))


def chosen(dishes, wanted=DINNERS[:1], liking=None, **fields):
    """The titles, in the order of the days."""
    return [dishes[row].title for row in menu_of(dishes, wanted, liking, **fields).dishes.values()]
