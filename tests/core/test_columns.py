import weakref

import numpy as np
import pytest

from core.catalogue import Catalogue
from core.columns import containing, count_of, per_catalogue
from tests.support.catalogues import dish

DISHES = [dish("Dal", ["red lentil", "onion"]), dish("Pilaf", ["rice", "onion"])]


def test_a_column_is_made_once_for_each_catalogue_and_cannot_be_changed():
    made = []

    @per_catalogue
    def column(catalogue, value):
        made.append(value)
        return np.full(len(catalogue), value)

    both, one = Catalogue.of(DISHES), Catalogue.of(DISHES[:1])
    asked = [(both, 1), (both, 2), (both, 1), (one, 1)]
    assert [column(*each).tolist() for each in asked] == [[1, 1], [2, 2], [1, 1], [1]]
    assert made == [1, 2, 1]
    with pytest.raises(ValueError, match="read-only"):
        column(both, 1)[0] = 0


def test_a_replaced_catalogue_is_freed_at_once_with_its_columns():
    column = per_catalogue(lambda catalogue: np.zeros(len(catalogue)))
    catalogue = Catalogue.of(DISHES)
    held = [weakref.ref(catalogue), weakref.ref(column(catalogue))]
    del catalogue
    assert [each() for each in held] == [None, None]


def test_foods_are_counted_and_found_by_their_kinds():
    catalogue = Catalogue.of(DISHES)
    weights = np.random.default_rng(0).integers(-1, 2, catalogue.foods.shape[1]).astype(float)
    assert count_of(catalogue, weights).tolist() == (catalogue.foods @ weights).tolist()
    assert count_of(catalogue, 0 * weights).tolist() == [0, 0]
    assert containing(catalogue, ["lentil"]).tolist() == [True, False]
