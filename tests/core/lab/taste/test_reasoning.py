import numpy as np
import pytest

from core.lab.taste.raters import simulate
from core.lab.taste.rating_table import Sampling, Survey
from core.lab.taste.reasoning import agreement, reasoning
from tests.support.raters import by_category, menu

CATALOGUE, ITEMS = menu()


def test_equations_3_to_5():
    assert agreement("ab", "bcde") == pytest.approx((1 / 2, 1 / 4, 1 / 3))
    assert agreement("", "a") == (0, 0, 0)


def test_two_people_with_opposite_tastes_need_a_tree_each():
    rows = np.arange(40)
    ratings = np.concatenate([by_category(rows), 6 - by_category(rows)])
    survey = Survey.of("a test", ITEMS, np.repeat([0, 1], 40), np.tile(rows, 2), ratings)
    result = reasoning(survey, Sampling(repeats=1), lambda *_: None)
    assert result.predictors == {1: 2}
    assert result.combinations[1] == [(("category",), 2, 1.0, {"category": 1.0})]
    assert "the curves take 40" in result.note
    assert (result.curves["f1"][1][40].mean, result.curves["count_error"][1][40].mean) == (1, 0)
    assert result.m5p_mae["per_person"].mean < 0.3 < 1.5 < result.m5p_mae["global"].mean


def test_planted_biases_are_mostly_found():
    survey = simulate(ITEMS, np.arange(60), 6, np.random.default_rng(0))
    assert survey.description()["simulated"]
    result = reasoning(survey, Sampling(repeats=1), lambda *_: None)
    assert result.depth == 60
    by_chance = np.mean([len(features) for features in survey.planted]) / len(ITEMS.paper)
    assert result.planted["precision"].mean > by_chance
    assert result.planted["recall"].mean > 0.5
