"""What a serving costs, from the price of its foods."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache

from core.food.estimates.portions import Portion
from core.food.groceries import groceries

_BANDS = (1.5, 2.2)  # pounds a serving, which cut the starter cookbook's mains in about three


def price_of(dish: Sequence[Portion], servings: float) -> float:
    """Pounds sterling a serving for what is used, with nothing for the rest of a pack."""
    return round(sum([grams * _a_gram(food.name) for food, grams, _ in dish]) / servings, 2)


def cost_band(price: float) -> int:
    """1 is cheap and 3 is dear."""
    return 1 + bisect(_BANDS, price)


@cache
def _a_gram(name: str) -> float:
    return groceries().cost(name, 1)
