"""A made-up catalogue whose features are independent, so that a planted bias has one cause."""

from functools import cache

import numpy as np
from hypothesis import strategies as st

from core.catalogue import Catalogue
from core.taste.crowd import learn_crowd
from core.taste.items import items_of
from core.taste.predictors import PREDICTORS
from core.taste.signals import Signals
from tests.support.catalogues import PLACES, dish

CATEGORIES = ("chicken", "fish", "pulses", "eggs")
FOODS = ("carrot", "leek", "pea", "spinach", "mushroom", "lemon", "rice", "ginger", "cabbage")
NONE = np.array([], np.intp)


@cache
def menu(count=240):
    rng = np.random.default_rng(0)
    catalogue = Catalogue.of(
        dish(
            f"Dish {i}",
            rng.choice(FOODS, rng.integers(2, 6), replace=False).tolist(),
            place=PLACES[rng.integers(4)],
            category=CATEGORIES[i % 4],
            spicy=rng.choice([0.0, 0.8]),
            minutes=None if i % 9 == 0 else int(rng.integers(10, 90)),
        )
        for i in range(count)
    )
    return catalogue, items_of(catalogue).without_prior()


def nobody(items):
    return learn_crowd(items, NONE, NONE, np.array([]))


def by_category(rows):
    """Loves chicken and pulses; dislikes fish and eggs."""
    return np.array([5.0, 1.0, 5.0, 2.0])[np.asarray(rows) % 4]


def rated(rows, values=None):
    rows = np.array(rows, np.intp)
    return Signals.rated(rows, by_category(rows) if values is None else np.array(values, float))


def taste_of(signals, crowd=None, predictor="default"):
    items = menu()[1]
    return PREDICTORS[predictor](items, crowd or nobody(items), signals)


def crowd_of(ratings):
    """From a (people, rows) table with NaN where there is no rating."""
    people, rows = np.nonzero(~np.isnan(ratings))
    return learn_crowd(menu()[1], people, rows, ratings[people, rows])


KINDS = st.sampled_from(["rating", "cooked", "plan_add", "dislike"])
ANY_SIGNALS = st.dictionaries(st.integers(0, 239), st.tuples(st.integers(1, 5), KINDS)).map(
    lambda given: Signals(
        np.array(list(given), np.intp),
        np.array([value for value, _ in given.values()], float),
        tuple(kind for _, kind in given.values()),
    )
)
