import numpy as np
import pytest

from tests.support.raters import by_category, crowd_of, rated, taste_of


def unrated(people):
    return np.full((people, 240), np.nan)


def test_a_newcomer_starts_from_what_others_like_even_among_dishes_that_nobody_rated():
    ratings = unrated(20)
    ratings[:, :40] = by_category(range(40))
    liking = taste_of(rated([]), crowd_of(ratings)).liking
    assert np.abs(liking - by_category(range(240)))[40:].mean() < 0.5


def test_a_few_ratings_place_a_person_among_tastes_that_no_feature_explains():
    camp = np.random.default_rng(0).choice([-1.5, 1.5], 240)
    crowd = crowd_of(3 + np.outer([1, -1] * 15, camp))
    for side in (1, -1):
        liking = taste_of(rated(range(5), 3 + side * camp[:5]), crowd).liking
        assert np.corrcoef(liking[5:], side * camp[5:])[0, 1] > 0.9


@pytest.mark.parametrize(("others", "most"), [(0, 1e-6), (1, 0.1), (2, 0.2)])
def test_the_first_users_are_not_heard_twice(others, most):
    rng = np.random.default_rng(1)
    ratings = unrated(1 + others)
    for person in range(1 + others):
        ratings[person, 10 * person : 10 * person + 10] = rng.integers(1, 6, 10)
    signals = rated(range(10), ratings[0, :10])
    shift = taste_of(signals, crowd_of(ratings)).liking
    ratings[0] = np.nan
    shift -= taste_of(signals, crowd_of(ratings)).liking
    assert np.abs(shift).mean() < most


def test_one_busy_rater_is_not_a_crowd():
    ratings = unrated(6)
    ratings[0], ratings[1:, :2] = by_category(range(240)), 3
    assert np.abs(crowd_of(ratings).appeal).max() < 0.05


def test_entropy_is_in_bits():
    ratings = unrated(4)
    ratings[:, :3] = [[1, 5, 3], [2, 5, 3], [3, 1, 3], [4, 1, 3]]
    assert crowd_of(ratings).entropy[:4].tolist() == [2, 1, 0, 0]
