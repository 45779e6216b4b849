import numpy as np
import pytest

from core.explore.critique import PAPER_MEASURES
from core.explore.diversity_goal import SIMULATION, STUDY, footprint, toward, walk
from core.explore.space import REPRESENTATIONS
from tests.support.catalogues import dish, random_dishes, space_of, view_of

SPACE = space_of(random_dishes(500))


@pytest.mark.parametrize("size", [11, 500])
@pytest.mark.parametrize("representation", REPRESENTATIONS)
def test_the_footprint_is_more_diverse_than_most_random_lists(size, representation):
    view = view_of(SPACE, mask=np.arange(500) < size, representation=representation)
    goal, rng = footprint(view, STUDY), np.random.default_rng(1)
    others = [SPACE.diversity(rng.choice(size, 10, False), representation) for _ in range(100)]
    assert len(set(goal)) == 10
    assert goal.max() < size
    assert SPACE.diversity(goal, representation) >= np.percentile(others, 85) - 1e-6


@pytest.mark.parametrize("size", [6, 50, 500])
@pytest.mark.parametrize("representation", REPRESENTATIONS)
def test_each_step_of_the_walk_goes_to_the_farthest_left(size, representation):
    view = view_of(SPACE, mask=np.arange(500) < size, representation=representation)
    path, distances = [3, *walk(view, 3, 10)], SPACE.distances(range(size), representation)
    assert len(set(path)) == len(path) == min(size, 11)
    for step in range(1, len(path)):
        from_here = distances[path[step - 1]]
        farthest = np.delete(from_here, path[:step]).max()
        assert from_here[path[step]] == pytest.approx(farthest, abs=1e-5)


@pytest.mark.parametrize("suggest", [STUDY.dgf, STUDY.adg, SIMULATION.dgf, SIMULATION.adg])
def test_critiques_point_from_the_card_to_where_most_of_the_goal_lies(suggest):
    usual = [dish("Usual", spicy=0.8, fat=10, sour=0.9)] * 8
    unusual = [dish("Unusual", spicy=0.1, fat=60, sour=0.1)] * 2
    card = dish("Card", spicy=0.2, fat=50, sour=1.0)
    view = view_of(space_of([card, *usual, *unusual]), mask=np.arange(11) > 0)
    assert {critique.key for critique in suggest(view, 0)} == {"spicy+", "fat-"}


def test_the_simulations_goal_is_larger_and_gives_fewer_critiques():
    view = view_of(SPACE)
    assert len(set(footprint(view, SIMULATION))) == 100
    assert max(len(SIMULATION.dgf(view, row)) for row in range(10)) <= 3
    assert max(len(STUDY.dgf(view, row)) for row in range(10)) > 3


def test_only_the_eight_strongest_leanings_count():
    # The later a measure comes, the more of the goal lies above its threshold.
    goal = [
        dish("Goal", **{name: float(i <= 20 + k) for k, name in enumerate(PAPER_MEASURES)})
        for i in range(40)
    ]
    view = view_of(space_of([dish("Card", **dict.fromkeys(PAPER_MEASURES, 0)), *goal]))
    critiques = toward(view, 0, np.arange(1, 41), np.full(16, 0.5), STUDY.strongest)
    assert [c.key for c in critiques] == [f"{name}+" for name in PAPER_MEASURES[:7:-1]]
