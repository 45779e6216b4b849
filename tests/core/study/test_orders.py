from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from core.study.orders import assign, orders, williams
from core.study.study_file import read_study
from tests.support.participants import example


@pytest.mark.parametrize("k", range(2, 9))
def test_every_arm_is_equally_often_in_each_place_and_after_each_other(k):
    square = williams("abcdefgh"[:k])
    places = Counter(pair for order in square for pair in enumerate(order))
    neighbours = Counter(pair for order in square for pair in pairwise(order))
    assert len(square) == k * (1 + k % 2)
    assert len(places) == k * k and len(set(places.values())) == 1
    assert len(neighbours) == k * (k - 1) and len(set(neighbours.values())) == 1


def test_one_arm_has_one_order():
    assert williams(["only"]) == [("only",)]


@pytest.mark.parametrize("name", ["critiques", "learners"])
def test_orders_never_differ_by_more_than_one_and_cannot_be_foreseen(name):
    study, rng, taken, drawn = read_study(example(name)), np.random.default_rng(0), Counter(), []
    for _ in range(48):
        drawn.append(assign(study, taken, rng))
        taken[drawn[-1]] += 1
        counts = [taken[order] for order in orders(study)]
        assert max(counts) - min(counts) <= 1
    assert len(set(drawn[:: len(orders(study))])) > 1
