import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.catalogue import Catalogue
from core.explore.view import adventure_from, best
from tests.support.catalogues import PLACES, dish

CATALOGUE = Catalogue.of(
    dish("Dish", place=place, category=category)
    for place, category in zip(PLACES, ["fish", "pulses", "beef", "eggs"], strict=True)
    for _ in range(5)
)


@given(st.lists(st.tuples(st.integers(0, 4), st.booleans())), st.integers(1, 6))
def test_best_is_the_head_of_a_stable_sort(entries, count):
    scores, among = np.array(entries, float).reshape(-1, 2).T
    expected = sorted(np.flatnonzero(among), key=lambda row: -scores[row])[:count]
    assert best(scores, among > 0, count).tolist() == expected


@pytest.mark.parametrize("share", [0, 0.0005, 0.02, 1])
@pytest.mark.parametrize(("levels", "count"), [(3, 10), (10**6, 1), (500, 1500)])
def test_best_is_the_same_among_so_many_that_it_samples_them(share, levels, count):
    rng = np.random.default_rng(0)
    scores, among = rng.integers(levels, size=30_000).astype(float), rng.random(30_000) < share
    order = np.argsort(-scores, kind="stable")
    assert best(scores, among, count).tolist() == order[among[order]][:count].tolist()


def test_liking_many_kinds_is_more_adventurous_than_liking_many_of_one_kind():
    narrow = adventure_from(CATALOGUE, [0, 1, 2, 3, 4, 5, 10, 15], [5] * 5 + [1] * 3)
    broad = adventure_from(CATALOGUE, [0, 1, 2, 3, 4, 5, 10, 15], [5, 5, 1, 1, 1, 5, 5, 5])
    assert 0 < narrow < 0.5 < broad < 1


def test_few_ratings_say_little():
    assert adventure_from(CATALOGUE, [], []) == adventure_from(CATALOGUE, [0, 5], [3, 3]) == 0.5
    assert adventure_from(CATALOGUE, [0], [5]) < adventure_from(CATALOGUE, range(20), [5] * 20)
