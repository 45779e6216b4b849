import pytest

from core.food.analysis import analyse
from core.recipe import Draft


def dish(*lines):
    return analyse(Draft("Dish", lines))


@pytest.mark.parametrize(
    "lines",
    [
        ("Feel free to vary these amounts", "1 onion"),
        ("Base", "1 onion", "1 leek", "Topping", "1 carrot", "1 lemon"),
        ("Zorblat:", "1 onion", "1 leek"),
        ("2 tbsp zorblat sauce (see below)", "For the zorblat sauce:", "1 onion", "1 leek"),
        ("1 onion", "Any toppings you like"),
        ("1 onion", "Toppings, such as chives"),
        ("1 cupgranulated sugar", "1 onoin"),
        ("3 Zorblat or other hard pears",),
        ("1 leek (if it burns the sauce will split)",),
    ],
)
def test_a_line_that_brings_no_further_food_is_understood(lines):
    recipe = dish(*lines)
    assert (recipe.understood, recipe.allergens) == (True, frozenset())


@pytest.mark.parametrize(
    "lines",
    [
        ("1 onion", "Sauce", "1 carrot", "1 lemon"),
        ("1 onion", "You will also need zorblat"),
        ("1 onion", "Zorblat:", "1 leek"),
        ("2 tbsp zorblat sauce (see below)", "For the salad:", "1 onion", "1 leek"),
        ("4 chicken balls", "For the chicken:", "1 onion", "1 leek"),
        ("1 onion", "Poppy seed filling, as desired"),
        ("1 leek (you can also use zorblat)",),
        ("1 cup rice (I always stir zorblat through it)",),
        ("1 cup zorblat cabbage",),
        ("fruit, such as a bounty",),
        ("2 tomatoes (caprese)",),
        ("2 potatoes, one big slider each",),
        ("1 leek (I think zorblat works too)",),
    ],
)
def test_a_line_that_may_bring_one_is_not(lines):
    assert not dish(*lines).understood


def test_the_examples_of_a_free_choice_still_count():
    assert "tree_nuts" in dish("1 apple", "Toppings, such as walnuts").allergens
