"""CFS and M5P against what Weka 3.6.14 made of the tables in weka.jsonl."""

import json

import numpy as np
import pytest

from tests.benchmarks.weka import FIXTURE, compare, error

CASES = [json.loads(line) for line in FIXTURE.read_text().splitlines()]


@pytest.fixture(scope="module")
def compared():
    return np.array([compare(case) for case in CASES])


def has_ties(case):
    """Whether two values of a nominal feature have the same mean, which Weka orders by chance."""
    table, y = np.array(case["table"], float), np.array(case["target"][: case["size"]])
    for column in table[:, case["nominal"]].T:
        seen = column[: case["size"]].copy()
        values, counts = np.unique(seen[~np.isnan(seen)], return_counts=True)
        seen[np.isnan(seen)] = values[counts.argmax()]
        means = [y[seen == value].mean() for value in values] + [y.mean()]
        if len(set(np.round(means, 9))) < len(means):
            return True
    return False


def test_cfs_selects_the_same_features_with_and_without_the_local_step(compared):
    assert compared[:, :2].all()
    assert any(case["local"] != case["search"] for case in CASES)


def test_m5p_predicts_the_same_unless_the_order_of_values_is_a_toss_up(compared):
    clear = ~np.array([has_ties(case) for case in CASES])
    assert clear.sum() >= 10
    assert compared[clear, 3].max() < 1e-4


def test_m5p_error_is_within_three_percent(compared):
    theirs = np.mean([error(case, case["predictions"]) for case in CASES])
    assert compared[:, 2].mean() == pytest.approx(theirs, rel=0.03)
