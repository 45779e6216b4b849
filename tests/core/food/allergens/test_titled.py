import pytest

from core.food.allergens.titled import _needs
from core.food.analysis import analyse
from core.food.table import food_table
from core.recipe import Draft

FISHCAKES = ("300 g salmon", "500 g potatoes", "1 tbsp oil")
ICE = ("300 ml double cream", "200 g condensed milk", "1 tsp vanilla extract")
RAGU = ("500 g beef mince", "1 onion", "400 g tinned tomatoes")
PESTO = ("50 g basil", "30 g almonds", "4 tbsp olive oil", "1 garlic clove")
CAKE = ("200 g plain flour", "30 g cocoa powder", "100 g sugar")


def added(title, lines, step="Cook.", **more):
    recipe = analyse(Draft(title, lines, (step,), **more))
    return recipe.allergens.difference(*[food_table()[name].allergens for name in recipe.foods])


@pytest.mark.parametrize(
    ("title", "lines", "step"),
    [
        ("Salmon fishcakes", FISHCAKES, "Fry the fishcakes."),
        ("Vanilla ice cream", ICE, "Freeze the ice cream."),
        ("Beef bolognese", RAGU, "Simmer."),
        ("Beef in tomato sauce", RAGU, "Simmer."),
        ("Almond pesto", PESTO, "Blend."),
        ("Chocolate loaf", CAKE, "Bake."),
        ("Granola", ("300 g oats", "4 tbsp maple syrup", "2 tbsp oil"), "Bake."),
        ("Rösti", ("500 g potatoes", "2 tbsp oil"), "Fry."),
    ],
)
def test_a_title_adds_nothing_to_what_the_list_makes(title, lines, step):
    assert not added(title, lines, step)


@pytest.mark.parametrize(
    ("title", "lines", "step", "allergen"),
    [
        ("Fishcakes", FISHCAKES[1:], "Fry.", "fish"),
        ("Crab cakes", FISHCAKES, "Fry.", "crustaceans"),
        ("Peaches with ice cream", ICE, "Serve.", "eggs"),
        ("Ice cream sandwiches", ICE, "Freeze.", "eggs"),
        ("Beef with pesto", RAGU, "Simmer.", "tree_nuts"),
        ("Chocolate loaf", CAKE, "Melt the chocolate.", "soy"),
        ("Almond pesto", (*PESTO, "1 cup zorblat"), "Blend.", "milk"),
    ],
)
def test_a_food_that_the_list_may_lack_still_counts(title, lines, step, allergen):
    assert allergen in added(title, lines, step)


def test_an_incomplete_list_makes_nothing():
    assert "milk" in added("Almond pesto", PESTO, complete=False)


@pytest.mark.parametrize("shape", ["cut into wedges", "cut into thick chips", "in 3 cm cubes"])
def test_a_shape_is_no_food(shape):
    recipe = analyse(Draft("Dish", (f"2 potatoes, {shape}",)))
    assert (recipe.understood, recipe.allergens) == (True, frozenset())


def test_a_coating_is_no_shape():
    assert "gluten" in analyse(Draft("Dish", ("2 leeks, stirred into noodles",))).allergens


def test_the_rules_name_foods_of_the_table():
    named = {name for food, groups in _needs().items() for name in frozenset([food]).union(*groups)}
    assert named <= food_table().index.keys()
