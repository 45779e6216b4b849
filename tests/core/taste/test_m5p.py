import numpy as np
import pytest
from sklearn.utils.estimator_checks import parametrize_with_checks

from core.taste.estimators import CFSSelector, M5PRegressor

RNG = np.random.default_rng(0)
X = RNG.uniform(-1, 1, (200, 2))


@parametrize_with_checks([M5PRegressor(smallest_split=20), CFSSelector()])
def test_scikit_learns_contract(estimator, check):
    check(estimator)


def test_a_plane_is_pruned_to_one_linear_leaf():
    model = M5PRegressor().fit(X, 3 * X[:, 0] + 1)
    assert not model.tree_.root.children
    assert model.predict([[2, 0]]) == pytest.approx(7)
    assert M5PRegressor(prune=False).fit(X, 3 * X[:, 0] + 1).tree_.root.children


def test_smoothing_draws_a_leaf_towards_its_parent():
    y = np.where(X[:, 0] > 0, 5.0, 1.0)
    assert M5PRegressor(smoothing=0).fit(X, y).predict([[0.05, 0]]) == pytest.approx(5)
    assert 4.5 < M5PRegressor().fit(X, y).predict([[0.05, 0]])[0] < 4.9


def test_nominal_values_are_split_in_the_order_of_their_means():
    codes = np.arange(60.0)[:, None] % 6
    model = M5PRegressor(nominal=[0]).fit(codes, np.where(codes[:, 0] % 2, 5.0, 1.0))
    assert model.predict([[0], [1], [4], [5]]) == pytest.approx([1, 5, 1, 5])
    assert np.isfinite(model.predict([[99], [np.nan]])).all()
