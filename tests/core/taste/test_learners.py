from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.taste.learners import LEARNERS
from core.taste.paper import uncovered
from tests.support.raters import ANY_SIGNALS, crowd_of, menu, nobody, rated

CATALOGUE, ITEMS = menu()


def ask(name, signals, allowed=range(240), crowd=None, items=ITEMS, size=5, seed=0):
    candidates = np.isin(np.arange(240), list(allowed))
    candidates[signals.rows] = False
    rng = np.random.default_rng(seed)
    return LEARNERS[name](items, crowd or nobody(items), signals, candidates, rng, size)


@pytest.mark.parametrize("name", LEARNERS)
@settings(max_examples=25)
@given(ANY_SIGNALS, st.sets(st.integers(0, 239)), st.integers(0, 8))
def test_a_batch_is_full_distinct_allowed_and_repeatable(name, signals, allowed, size):
    rows, left = ask(name, signals, allowed, size=size).rows.tolist(), allowed - {*signals.rows}
    assert len(set(rows)) == len(rows) == min(size, len(left))
    assert set(rows) <= left
    assert ask(name, signals, allowed, size=size).rows.tolist() == rows


@pytest.mark.parametrize("name", LEARNERS)
def test_equal_ratings_select_no_feature_and_still_get_a_batch(name):
    batch = ask(name, rated(range(10), [4] * 10))
    assert (len(batch.rows), batch.features) == (5, ())


def test_the_papers_learner_asks_first_about_values_that_it_has_not_seen():
    batch = ask("personalised", rated([row for row in range(60) if row % 4 < 2]))
    assert batch.features[0] == "category"
    rng, rows = np.random.default_rng(0), np.arange(240)
    asked = uncovered(ITEMS.paper[:1], np.array([0, 4, 1]), rows > 4, rng, 4) % 4
    assert (set(asked[:2]), 0 in asked) == ({2, 3}, False)


def test_entropy_asks_about_the_dishes_that_divide_people():
    ratings = np.full((6, 240), 3.0)
    ratings[:3, 50:55], ratings[0, 52] = 5, 1
    rows = ask("entropy", rated([]), crowd=crowd_of(ratings)).rows
    assert (rows[0], set(rows)) == (52, set(range(50, 55)))


@pytest.mark.parametrize("name", ["default", "bayesian"])
def test_the_first_batch_is_varied(name):
    rows = ask(name, rated([])).rows
    assert len({CATALOGUE.category[row] for row in rows}) == 4
    assert len({CATALOGUE.cuisine[row] for row in rows}) >= 3


def test_the_bayesian_learner_follows_the_answers():
    batch = ask("bayesian", rated([row for row in range(24) if row % 4 < 2]))
    assert batch.features[0] == "main ingredient"
    assert {CATALOGUE.category[row] for row in batch.rows} >= {"pulses", "eggs"}


@pytest.mark.parametrize("name", ["default", "bayesian"])
def test_recognisable_dishes_are_preferred(name):
    items = replace(ITEMS, familiar=np.where(np.arange(240) < 40, 0.9, 0.3))
    assert ask(name, rated([]), items=items).rows.max() < 40


def test_the_default_is_the_papers_learner_over_recognisable_dishes():
    items = replace(ITEMS, familiar=np.where(np.arange(240) >= 120, 0.9, 0.3))
    signals = rated(range(20))
    ours = ask("default", signals, items=items)
    papers = ask("personalised", signals, range(120, 240), items=items)
    assert (ours.rows.tolist(), ours.features) == (papers.rows.tolist(), papers.features)
    assert ours.features[0] == "category"


@pytest.mark.parametrize("count", [0, 20])
def test_the_default_leaves_a_cuisine_whose_dishes_are_unknown(count):
    thai = CATALOGUE.cuisine.among(["Thai"])
    items, known = replace(ITEMS, familiar=np.ones(240)), rated(np.flatnonzero(~thai)[:count])

    def asked(signals):
        return sum(thai[ask("default", signals, items=items, seed=i).rows].sum() for i in range(8))

    assert asked(replace(known, unknown=np.flatnonzero(thai)[:1])) == 0 < asked(known)
