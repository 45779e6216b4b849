"""An ingredient line as amount, unit, grams and food."""

from core.food.amounts import Quantity, quantities
from core.food.names import foods_in
from core.food.table import food_table
from core.food.units import UNITS
from core.recipe import Ingredient

__all__ = ["Quantity", "parse_line", "quantities"]


def parse_line(text: str) -> Ingredient:
    foods, found = foods_in(text), quantities(text)
    if not found:
        heading = not foods and text.rstrip().endswith(":")
        return Ingredient(text, foods[0] if foods else None, heading=heading)
    amount, name = found[0].amount, found[0].unit
    if not foods:
        return Ingredient(text, None, amount, name)
    food = food_table()[foods[0]]
    each = food.weights.get(name or "piece")
    if name:
        unit = UNITS[name]
        each = unit.grams or (unit.millilitres or 0) * (food.density or 1) or each or unit.typical
    return Ingredient(text, food.name, amount, name, each and each * amount)
