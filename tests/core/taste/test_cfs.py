import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.taste.cfs import Column, cfs, merit_of, symmetrical_uncertainty


def uncertainty(x, y):
    return symmetrical_uncertainty(Column.of(np.array(x, float)), Column.of(np.array(y, float)))


def test_equation_2():
    assert uncertainty([0, 0, 1, 1], [5, 5, 2, 2]) == 1
    assert uncertainty([0, 0, 1, 1], [5, 2, 5, 2]) == 0
    assert uncertainty([0, 1, 2, 3], [5, 5, 2, 2]) == pytest.approx(2 * 1 / (2 + 1))


def test_equation_1():
    k, with_class, between = 3, 0.5, 0.2
    merit = merit_of(frozenset(range(k)), [0.4, 0.5, 0.6], lambda i, j: between)
    assert merit == pytest.approx(k * with_class / (k + k * (k - 1) * between) ** 0.5)


@given(st.lists(st.tuples(*[st.sampled_from([0, 1, 2, np.nan])] * 2), min_size=1, max_size=20))
def test_uncertainty_is_symmetrical_and_bounded(pairs):
    x, y = zip(*pairs, strict=True)
    assert 0 <= uncertainty(x, y) <= 1
    assert uncertainty(x, y) == pytest.approx(uncertainty(y, x))


def test_a_copy_and_noise_are_left_out_and_a_count_is_binned():
    rng = np.random.default_rng(0)
    kind, count = rng.integers(3, size=400), rng.integers(20, size=400)
    table = np.column_stack([rng.integers(3, size=400), count, kind, kind]).astype(float)
    selection = cfs(
        table, np.array([True, False, True, True]), 2.0 * kind + (count > 9), locally=False
    )
    assert selection.features == (2, 1)


def test_exactly_independent_features_are_not_taken_for_redundant():
    table = np.array([(a, b) for a in range(2) for b in range(2)] * 5, float)
    assert cfs(table, np.array([True, True]), table @ [2, 1]).features == (0, 1)
