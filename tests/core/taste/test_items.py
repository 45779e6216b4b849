import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from core.catalogue import Catalogue
from core.taste.features import Numeric
from core.taste.items import items_of, paper_features
from tests.support.catalogues import dish
from tests.support.raters import menu


def test_the_papers_features_as_text():
    nowhere = dish("Stew", ("salt", "leek", "carrot"), place=(None, None), category="beef")
    catalogue = Catalogue.of([nowhere, dish("Soup", ("carrot",))])
    assert {each.name: each.cells(np.array([0, 1])) for each in paper_features(catalogue)} == {
        "category": ["beef", "other"],
        "general_cuisine": ["International", "Asian"],
        "specific_cuisine": ["", "Thai"],
        "number_of_ingredients": ["3", "1"],
        "number_of_steps": ["1", "1"],
        "ingredients": ["carrots|leeks", "carrots"],
    }


def test_taking_rows_keeps_their_features():
    items, rows = menu()[1], np.array([7, 3, 100])
    for whole, part in zip(items.features, items.take(rows).features, strict=True):
        assert part.cells(np.arange(3)) == whole.cells(rows)


def test_an_outlier_has_no_leverage_and_an_unknown_number_no_say():
    column = Numeric.of("x", np.array([1, 2, 3, 1e9, np.nan])).design().toarray().ravel()
    assert column == pytest.approx([-0.75, -0.25, 0.25, 0.75, 0])


def test_well_known_and_plainly_named_meals_are_the_most_recognisable():
    dishes = [
        dish("Gravy", course="sauce"),
        dish("My aunt's very best slow-cooked midweek onion surprise"),
        dish("Onion tart"),
        replace(dish("Onion soup"), well_known=True),
    ]
    assert items_of(Catalogue.of(dishes)).by_familiarity.tolist() == [3, 2, 1, 0]


def test_the_bots_path_loads_no_slow_library():
    used = "core.taste.learners, core.taste.portrait, core.explore.strategies, core.plan.choices"
    code = f"import sys, {used}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "core.taste.m5p" in loaded
    assert not loaded & {"sklearn", "scipy.stats", "matplotlib", "pandas"}
