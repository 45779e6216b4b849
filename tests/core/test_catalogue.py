from dataclasses import replace

import numpy as np

from core.catalogue import Catalogue
from core.food.analysis import analyse
from core.food.table import food_table
from core.forms import NEIGHBOURS
from core.recipe import FORMS, Draft
from tests.support.catalogues import dish


def test_facts_are_columns():
    roast = dish("Roast", form="roast", equipment=("oven", "hob"), traits=("special",), appeal=4)
    soup = dish("Soup", form="soup", equipment=("hob",), traits=("special", "light"), ahead="soak")
    catalogue = Catalogue.of([roast, soup, replace(soup, equipment=frozenset(), ahead=None)])
    assert catalogue.form.among(["soup"]).tolist() == [False, True, True]
    assert catalogue.needing(["oven", "grill"]).tolist() == [True, False, False]
    assert catalogue.having(["special", "light"]).tolist() == [False, True, True]
    assert catalogue.having([]).all() and not catalogue.needing([]).any()
    assert catalogue.ahead.tolist() == [False, True, False]
    np.testing.assert_equal(catalogue.measure("appeal"), [4, np.nan, np.nan])


def test_grams_are_a_servings_and_add_up_over_lines():
    lines = ("300 g rice", "100 g butter", "20 g butter, to finish", "parsley")
    catalogue = Catalogue.of([analyse(Draft("Rice", lines, servings=2))])
    names = [food_table().foods[column].name for column in catalogue.grams.indices]
    assert dict(zip(names, catalogue.grams.data, strict=True)) == {
        "rice": 150,
        "butter": 60,
        "parsley": 0,
    }


def test_every_form_has_neighbours_that_return_the_favour():
    assert all(NEIGHBOURS[form] and form not in NEIGHBOURS[form] for form in FORMS)
    assert all(form in NEIGHBOURS[other] for form in FORMS for other in NEIGHBOURS[form])
