import numpy as np
import pytest
from hypothesis import given, settings

from core.catalogue import Catalogue
from core.taste.bayes import NOISE, embed
from core.taste.items import items_of
from core.taste.predictors import PREDICTORS
from core.taste.signals import Signals
from tests.support.catalogues import dish
from tests.support.raters import ANY_SIGNALS, by_category, crowd_of, menu, nobody, rated, taste_of

every_predictor = pytest.mark.parametrize("name", PREDICTORS)


def one(kind, value=0.0):
    return taste_of(Signals(np.array([0]), np.array([value]), (kind,))).liking


@every_predictor
@settings(max_examples=25)
@given(ANY_SIGNALS)
def test_every_recipe_gets_a_rating_on_the_scale(name, signals):
    liking = taste_of(signals, predictor=name).liking
    assert (liking.shape, liking.dtype) == ((240,), np.float32)
    assert ((liking >= 1) & (liking <= 5)).all()


@every_predictor
@pytest.mark.parametrize("count", [0, 1])
def test_the_smallest_catalogues(name, count):
    items = items_of(Catalogue.of([dish("Soup")] * count))
    liking = PREDICTORS[name](items, nobody(items), rated(range(count))).liking
    assert len(liking) == count
    assert (liking > 4).all()


@every_predictor
def test_a_bias_is_carried_to_unrated_dishes(name):
    liking = taste_of(rated(range(20)), predictor=name).liking
    assert np.abs(liking - by_category(range(240)))[20:].mean() < 0.45


def test_the_iterative_solution_is_the_exact_posterior_mean():
    rng, items = np.random.default_rng(0), menu()[1]
    crowd = crowd_of(rng.integers(2, 5, (12, 240)).astype(float))
    signals = rated(range(150), rng.integers(2, 5, 150))
    taste = taste_of(signals, crowd)
    vectors = embed(items, crowd, taste.belief.variances, np.arange(240)).astype(float)
    prior, covariance = crowd.mean + crowd.appeal, vectors @ vectors[:150].T
    duals = np.linalg.solve(covariance[:150] + NOISE * np.eye(150), signals.values - prior[:150])
    assert taste.liking[150:] == pytest.approx((prior + covariance @ duals)[150:], abs=0.01)


def test_the_kind_that_matters_gets_the_variance():
    items, belief = menu()[1], taste_of(rated(range(16))).belief
    strengths = dict(zip(items.kind_of, belief.variances / items.scales, strict=True))
    assert strengths.pop(items.kinds.index("main ingredient")) > 10 * max(strengths.values())


def test_taps_count_for_less_than_ratings_and_cooking_for_more():
    usual = taste_of(rated([])).liking[4]
    assert one("cooked", 5)[4] > one("rating", 5)[4] > one("plan_add")[4] > usual
    assert one("rating", 1)[4] < one("dislike")[4] < usual


def test_favourites_do_not_tie_at_the_top_of_the_scale():
    liking = taste_of(rated(range(60), [5] * 59 + [4])).liking
    assert liking.max() > 4.9
    assert np.count_nonzero(liking == liking.max()) < 3
