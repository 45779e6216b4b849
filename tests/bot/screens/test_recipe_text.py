from bot.screens import recipe_text
from core.food.analysis import analyse
from core.recipe import Draft


def test_a_food_is_plural_only_when_there_are_several():
    recipe = analyse(Draft("Stew", ("1/2 savoy cabbage", "3 carrots", "1 onion", "200 g lentils")))
    named = set(recipe_text.main_foods(recipe).split(", "))
    assert named == {"savoy cabbage", "carrots", "onion", "lentils"}
