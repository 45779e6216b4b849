"""What a serving costs, from the price of its foods."""

from bisect import bisect
from collections.abc import Sequence

from core.food.estimates.portions import Portion

_A_KILO = {"beef": 11, "lamb": 13, "pork": 7, "chicken": 7, "fish": 16, "shellfish": 18, "dairy": 5}
_BANDS = (1.2, 2.4)


def price_of(dish: Sequence[Portion], servings: float) -> float:
    cost = sum(g * _A_KILO.get(f.category, 2.5) for f, g, _ in dish if f.role != "liquid")
    return round(cost / 1000 / servings, 2)


def cost_band(price: float) -> int:
    """1 is cheap and 3 is dear."""
    return 1 + bisect(_BANDS, price)
