"""Amounts that no cook can have meant, whether the source or our reading of it is at fault."""

from core.food.lines import quantities
from core.food.table import food_table
from core.recipe import Ingredient, Recipe
from core.scaling.measures import size_of

# Grams or millilitres, and things counted. A turkey or a pan of frying oil may be for one.
_FOR_ANY_DISH, _FOR_A_SERVING = 8000, 1000
_SEASONING_FOR_ANY_DISH, _SEASONING_FOR_A_SERVING = 800, 25
_MOST_THINGS, _THINGS_A_SERVING = 150, 25
# At most: a guess comes from the weights, so a wild weight would excuse itself.
_GUESSED_SERVINGS = 12


def is_absurd(line: Ingredient, recipe: Recipe) -> bool:
    guessed = "servings" in recipe.estimated
    servings = min(recipe.servings, _GUESSED_SERVINGS) if guessed else recipe.servings
    most = max(_FOR_ANY_DISH, _FOR_A_SERVING * servings)
    things = max(_MOST_THINGS, _THINGS_A_SERVING * servings)
    for found in quantities(line.text):
        if found.amount == line.amount and not found.unit and _is_weighed(line):
            found = found._replace(unit=line.unit)  # `200 butter`
        top = found.upper or found.amount
        if top * size_of(found.unit or "") > most if found.measured else top > things:
            return True
    if line.food and food_table()[line.food].aisle == "Herbs and spices":
        most = max(_SEASONING_FOR_ANY_DISH, _SEASONING_FOR_A_SERVING * servings)
    return (line.grams or 0) > most


def _is_weighed(line: Ingredient) -> bool:
    """Whether its bare number can only be a measure. `400 eggs` might be a slip for 4."""
    return line.unit in ("g", "ml") and food_table()[line.food or ""].plural == line.food
