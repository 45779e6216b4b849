import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist

from core.explore.space import ALL, REPRESENTATIONS
from core.food.table import food_table
from tests.support.catalogues import dish, random_dishes, space_of

SPACE = space_of(random_dishes(60))
lists = st.lists(st.integers(0, 59), min_size=2, max_size=12, unique=True)


def test_equation_2_1_worked_by_hand():
    foods = [("onion", "garlic"), ("onion", "tomato"), ("lemon",)]
    space = space_of([dish(str(own), own) for own in foods])
    assert space.diversity([0, 1, 2], "ingredients") == pytest.approx((0.5 + 1 + 1) / 3)
    assert space.diversity([0], ALL) == space.diversity([], ALL) == 0


@given(lists)
def test_ingredient_diversity_agrees_with_scipy(rows):
    expected = pdist(SPACE.catalogue.foods[rows].toarray(), "cosine").mean()
    assert SPACE.diversity(rows, "ingredients") == pytest.approx(expected, abs=1e-5)


@given(lists, st.sampled_from([*REPRESENTATIONS, ALL]))
def test_distances_are_symmetric_and_from_0_to_1(rows, representation):
    distances = SPACE.distances(rows, representation)
    assert np.allclose(distances, distances.T)
    assert ((distances >= 0) & (distances <= 1)).all()
    assert not distances.diagonal().any()


@pytest.mark.parametrize("representation", REPRESENTATIONS)
def test_retrieval_uses_the_same_cosine_as_distance(representation):
    likeness = SPACE.vectors(representation).likeness(7)
    assert likeness == pytest.approx(1 - SPACE.distances(range(60), representation)[7], abs=1e-5)


def test_a_large_catalogue_gives_the_same_likeness(monkeypatch):
    small = SPACE.kin.likeness(7)
    monkeypatch.setattr("core.explore.space._LARGE", 0)
    assert SPACE.kin.likeness(7) == pytest.approx(small, abs=1e-6)


@pytest.mark.parametrize("representation", REPRESENTATIONS)
def test_centrality_is_the_cosine_with_the_centroid(representation):
    vectors = SPACE.vectors(representation)
    every, among = vectors.take(np.arange(60)), np.arange(60) % 3 == 0
    centroid = every[among].mean(axis=0)
    expected = every @ centroid / np.linalg.norm(centroid)
    assert vectors.centrality(among) == pytest.approx(expected, abs=1e-5)


def test_each_representation_sees_only_its_own_features():
    space = space_of(
        [dish("Plain"), dish("Hot", spicy=1), dish("Rich", fat=80), dish("Other", ["lemon"])]
    )
    differs = {
        name: (space.distances(range(4), name)[0, 1:] > 1e-4).tolist()
        for name in (*REPRESENTATIONS, ALL)
    }
    assert differs == {
        "flavour": [True, False, False],
        "nutrition": [False, True, False],
        "ingredients": [False, False, True],
        "both": [True, True, False],
        ALL: [True, True, True],
    }


def test_milligrams_weigh_no_more_than_grams():
    space = space_of([dish("Plain"), dish("Salty", sodium=1400), dish("Fibrous", fibre=12)])
    _, salty, fibrous = space.distances([0, 1, 2], "nutrition")[0]
    assert salty == pytest.approx(fibrous, rel=1e-3)


def test_a_rare_food_is_near_its_parent_and_siblings():
    foods = ["cheddar", "cheese", "parmesan", "lemon"]
    assert "cheese" in food_table().ancestors("cheddar")
    space = space_of([dish(food, [food]) for food in foods] + [dish("Filler")] * 400)
    _, parent, sibling, stranger = space.kin.likeness(0)[:4]
    assert min(parent, sibling) > 0.3
    assert stranger == 0
    assert space.distances([0, 1], "ingredients")[0, 1] == 1


def test_sharing_the_main_food_counts_for_more_than_sharing_salt():
    foods = [("chickpea", "salt"), ("chickpea", "lemon"), ("salt", "lemon")]
    _, main, salt = space_of([dish(str(own), own) for own in foods]).kin.likeness(0)
    assert main > 3 * salt


def test_versions_of_a_title_share_a_name():
    titles = ["Chilli", "chilli II", "Chilli (vegan)", "Chilli oil", "Chicken 65", "Chicken"]
    names = space_of([dish(title) for title in titles]).names.tolist()
    assert [names.index(name) for name in names] == [0, 0, 0, 3, 4, 5]
