from dataclasses import replace

import numpy as np
import pytest

from core.catalogue import Catalogue
from core.taste.crowd import learn_crowd
from core.taste.items import items_of
from core.taste.predictors import bayesian
from core.taste.prior.appeal import Prior, guess_appeal, table
from core.taste.prior.terms import named
from tests.support.catalogues import dish
from tests.support.raters import nobody, rated


@pytest.mark.parametrize(
    ("liked", "less"),
    [
        ("Double chocolate fudge cake", "Boiled turnip tops"),
        ("CRISPY FRIED CHICKEN!", "Stewed tripe"),
        ("Ham pizza", "Cabbage water"),
    ],
)
def test_appeal_carries_to_dishes_that_nobody_labelled(liked, less):
    assert not {liked, less} & table("common_foods").keys()
    first, second = guess_appeal(named([liked, less]))
    assert first > second + 0.5


def test_any_title_gets_a_guess_on_the_scale():
    titles = ["", "김치", "🍕", "raw liver " * 200, "a\nb\0"]
    guesses = guess_appeal(Catalogue.of(map(dish, titles)))
    assert len(guesses) == 5 and np.all((guesses >= 1) & (guesses <= 5))
    assert len(Prior.of(Catalogue.of([])).appeal) == 0


def test_a_stated_appeal_beats_the_guess_and_real_ratings_beat_both():
    items = items_of(Catalogue.of([dish("Pizza", appeal=2.0), dish("Tripe", appeal=4.5)]))
    assert np.diff(nobody(items).appeal) > 1
    people, rows = np.divmod(np.arange(200), 2)
    assert np.diff(learn_crowd(items, people, rows, 5.0 - 2 * rows).appeal) < -1.7


def test_a_liking_for_one_cuisine_carries_to_those_that_go_with_it():
    names = ("Indian", "Thai", "German", "Irish")
    items = items_of(Catalogue.of(replace(dish("Stew"), cuisine=name) for name in names))
    before, after = (
        bayesian(items, nobody(items), signals).liking
        for signals in (rated([]), rated([0, 2], [5, 1]))
    )
    assert (after - before)[1] > (after - before)[3] + 0.3
