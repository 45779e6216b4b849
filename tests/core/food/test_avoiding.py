import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.food.avoiding import read_limits
from core.food.table import food_table


@pytest.mark.parametrize(
    ("text", "allergens", "diets", "foods"),
    [
        ("no mushrooms", "", "", ["mushroom"]),
        ("Mushrooms, olives & eggplant", "", "", ["mushroom", "olive", "aubergine"]),
        ("I'm vegetarian and allergic to nuts", "peanuts tree_nuts", "vegetarian", []),
        ("gluten-free dairy-free", "gluten milk", "", []),
        ("tree nuts", "tree_nuts", "", []),
        ("coconut milk", "", "", ["coconut milk"]),
        ("I don’t eat pork or shellfish", "crustaceans molluscs", "no_pork", []),
    ],
)
def test_limits_in_a_persons_words(text, allergens, diets, foods):
    limits, unknown = read_limits(text)
    assert limits.allergens == set(allergens.split()) and limits.diets == set(diets.split())
    assert limits.foods == set(foods) and not unknown


def test_a_word_that_is_not_understood_is_never_passed_over():
    limits, unknown = read_limits("mushrooms blorp, zzyx")
    assert limits.foods == {"mushroom"} and unknown == ["blorp", "zzyx"]


@given(st.text(max_size=60))
def test_any_text_gives_only_known_foods(text):
    assert read_limits(text)[0].foods <= food_table().index.keys()
