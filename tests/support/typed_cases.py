"""Model-written messages about limits and wishes, each with what it excludes and what it wants."""

import json
from pathlib import Path

from core.food.table import food_table
from core.food.text.names import food_named
from core.limits import Limits
from core.recipe import ALLERGENS

SETS = Path(__file__).parents[1] / "core" / "language" / "messages"


def cases(path):
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return [{"excluded": [], "wanted": [], "plain": False} | json.loads(line) for line in lines]


def as_limits(name):
    """A label as the limit that would keep it out."""
    if name in ALLERGENS:
        return Limits(allergens=frozenset([name]))
    if name.startswith("diet:"):
        return Limits(diets=frozenset([name.removeprefix("diet:")]))
    return Limits(foods=frozenset([food_named(name).name]))


def rules_out(limits, name):
    """Whether these limits keep out what a label names."""
    table, named = food_table(), as_limits(name)
    if named.diets:
        stricter = {"vegetarian": {"vegan"}, "pescatarian": {"vegan", "vegetarian"}}
        return bool(limits.diets & named.diets.union(*(stricter.get(d, ()) for d in named.diets)))
    if named.allergens:
        holders = [food for food in table.foods if name in food.allergens]
        return name in limits.allergens or any(
            all(diet not in food.diets for food in holders) for diet in limits.diets
        )
    (food,) = (table[each] for each in named.foods)
    by_name = any({food.name, *food.hides} & table.family(each) for each in limits.foods)
    return bool(by_name or food.allergens & limits.allergens or limits.diets - food.diets)


def holds(recipe, name):
    """Written apart from `Catalogue.allowed`, so that it checks it."""
    named = as_limits(name)
    kinds = {kind for food in named.foods for kind in food_table().family(food)}
    return bool(
        named.allergens & recipe.allergens or named.diets - recipe.diets or kinds & recipe.mentions
    )
