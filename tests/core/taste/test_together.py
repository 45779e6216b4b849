import numpy as np
import pytest

from core.catalogue import Catalogue
from core.food.analysis import analyse
from core.recipe import Draft
from core.taste.together import can_leave_out, shared_liking, with_dislikes


def test_a_dish_that_one_person_hates_loses_to_one_that_all_accept():
    hated, accepted = shared_liking([np.array([5, 3.4]), np.array([5, 3.4]), np.array([1, 3.4])])
    assert hated < 3 < accepted == pytest.approx(3.4)


def test_a_dislike_covers_a_foods_kinds_and_costs_one_point():
    lines = [("90 g shiitake", "90 g chestnut mushrooms"), ("90 g rice",)]
    catalogue = Catalogue.of(analyse(Draft("Dish", each)) for each in lines)
    assert with_dislikes(catalogue, np.array([4.0, 4.0]), ["mushroom"]).tolist() == [3, 4]


@pytest.mark.parametrize(
    ("title", "line", "food", "expected"),
    [
        ("Chicken rice", "100 g mushrooms, sliced", "mushroom", True),
        ("Chicken rice", "50 g black olives", "olive", True),
        ("Mushroom rice", "100 g mushrooms, sliced", "mushroom", False),
        ("Chicken rice", "900 g mushrooms, sliced", "mushroom", False),
        ("Chicken rice", "100 g mushrooms, finely chopped", "mushroom", False),
        ("Chicken rice", "1 onion", "onion", False),
    ],
)
def test_only_a_small_part_in_pieces_can_be_left_out(title, line, food, expected):
    recipe = analyse(Draft(title, ("500 g chicken breast", "300 g rice", line)))
    assert can_leave_out(recipe, food) is expected
