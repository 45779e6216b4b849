from dataclasses import replace
from itertools import count, pairwise

import numpy as np
import pytest

from core.catalogue import Catalogue, Entry
from core.errors import Refusal
from core.explore.strategies import STRATEGIES
from core.lab.diversity.baselines import Crossed, mmr, shuffled
from core.lab.diversity.diners import Population
from core.lab.diversity.exploration import Turn, explore, measured, plans
from tests.support.catalogues import dish, random_dishes, space_of

DISHES = random_dishes(200)
POPULATION = Population.of(Catalogue.of(DISHES))
SPACE = POPULATION.space
DINER = POPULATION.diner(0, 0)


def session(strategy, rounds=16, diner=DINER):
    return explore(SPACE, diner, STRATEGIES[strategy], rounds, count().__next__)


def test_a_diner_explores_one_region_less_their_profile():
    for number in range(10):
        diner = POPULATION.diner(0, number)
        region = SPACE.catalogue.region.among([diner.region])
        assert not (diner.mask & ~region).any()
        assert 0.6 * region.sum() < diner.mask.sum() < region.sum()


def test_diners_depend_on_the_seed_alone():
    assert (POPULATION.diner(0, 0).liking == DINER.liking).all()
    assert (POPULATION.diner(1, 0).taste != DINER.taste).any()


def test_predicted_liking_follows_true_taste():
    diners = [POPULATION.diner(0, number) for number in range(10)]
    assert np.mean([np.corrcoef(d.liking, d.taste)[0, 1] for d in diners]) > 0.3


def test_recipes_with_no_region_are_explored_as_one():
    nowhere = Catalogue.of(replace(recipe, region=None) for recipe in DISHES)
    assert Population.of(nowhere).diner(0, 0).region == "anywhere"


def test_sauces_and_private_recipes_do_not_count_toward_the_least_catalogue():
    entries = [Entry.of(recipe, id, owner=id // 30) for id, recipe in enumerate(DISHES, 1)]
    entries.append(Entry.of(dish("Gravy", course="sauce"), 999))
    with pytest.raises(Refusal, match="at least 30 dishes and found 29"):
        Population.of(Catalogue.load(entries))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_round_takes_the_dish_nearest_the_profile_and_no_week_repeats_one(strategy):
    turns = session(strategy)
    for before, turn in pairwise(turns):
        assert DINER.affinity[turn.card] == DINER.affinity[before.rows].max()
    assert [len(set(week)) for week in plans(turns)] == [7, 7]
    assert any(turn.critique for turn in turns) == (strategy != "similarity")


def test_a_session_ends_when_the_dishes_do():
    turns = session("similarity", diner=replace(DINER, mask=np.arange(200) < 3))
    assert [len(turn.rows) for turn in turns] == [2, 1, 0]
    assert plans(turns) == [[turn.card for turn in turns]]


def test_a_list_is_measured_without_its_card():
    foods = [("onion", "garlic"), ("onion", "tomato"), ("lemon",)]
    space = space_of([dish(str(own), own) for own in foods])
    figures = measured(space, DINER, Turn(0, None, np.array([1, 2]), 0.002))
    assert (figures.list_diversity, figures.similarity, figures.ms) == pytest.approx((1, 0.25, 2))
    assert np.isnan(measured(space, DINER, Turn(0, None, np.array([1]), 0)).list_diversity)


def test_mmr_lies_between_the_nearest_and_the_random():
    static = STRATEGIES["static"]
    likeness = []
    for ranking in static.apply, mmr, shuffled:
        turns = explore(SPACE, DINER, Crossed(static, static, ranking), 16, count().__next__)
        likeness.append(np.mean([measured(SPACE, DINER, turn).similarity for turn in turns]))
    assert likeness[0] > likeness[1] > likeness[2]
