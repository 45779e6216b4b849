"""Nutrients a serving, and how many servings a recipe makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from core.arrays import Floats
from core.food.estimates.flavour import potency
from core.food.estimates.portions import USUAL_SERVINGS, Portion
from core.food.table import Food, food_table
from core.recipe import NUTRIENTS

# Calories and grams of ingredients in a serving of each course.
_SERVING = {
    "main": (600, 420), "soup": (280, 400), "salad": (260, 200), "side": (240, 180),
    "starter": (250, 140), "breakfast": (400, 200), "snack": (220, 90), "bread": (220, 80),
    "dessert": (330, 110), "sauce": (90, 50), "drink": (170, 260), "seasoning": (15, 6),
}  # fmt: skip
# Always boiled or soaked first. By USDA's figures for somen, a quarter of the salt stays.
_RINSED, _SALT_LEFT = ("wheat noodle", "soba", "salt cod"), 0.25
_MOST_GUESSED = 0.5  # of the calories may come from lines with no amount
_MOST_UNKNOWN = 0.25  # of the lines may have an amount of an unknown food
_MOST_UNMEASURED = 0.35  # of the calories may come from foods that lack a figure for a nutrient
_MOST_PROTEIN = 50  # grams in a serving whose size is estimated
_MOST_CALORIES = 5000  # a serving; more than that means that an amount was misread


@dataclass(frozen=True, slots=True)
class Totals:
    """What is in the whole dish."""

    grams: float
    nutrients: list[float]  # by NUTRIENTS
    unmeasured: list[float]  # by NUTRIENTS, the calories of foods that have no figure for it
    tastes: list[float]  # by FLAVOURS, as `flavour.potency` counts them
    guessed: float  # calories from lines with no amount

    @property
    def calories(self) -> float:
        return self.nutrients[0]

    def in_100_grams(self, nutrient: str) -> float:
        return 100 * self.nutrients[NUTRIENTS.index(nutrient)] / self.grams if self.grams else 0.0


def add_up(dish: Sequence[Portion]) -> Totals:
    index, n = food_table().index, len(NUTRIENTS)
    weights = [grams for _, grams, _ in dish]
    sums = np.dot(weights, _in_a_gram().take([index[p[0].name] for p in dish], 0)).tolist()
    guessed = sum([grams * (food.nutrients[0] or 0) for food, grams, guess in dish if guess]) / 100
    return Totals(sum(weights), sums[:n], sums[n : 2 * n], sums[2 * n :], guessed)


def is_measured(totals: Totals, unknown_share: float) -> bool:
    """Whether enough of the dish was weighed for its totals to mean something."""
    guessed_too_much = totals.guessed > _MOST_GUESSED * totals.calories
    return totals.grams > 0 and not guessed_too_much and unknown_share <= _MOST_UNKNOWN


def estimate_servings(totals: Totals, course: str) -> int:
    """The mean, on a log scale, of the counts that its calories and its weight suggest."""
    calories, grams = _SERVING[course]
    by_weight = totals.grams / grams
    by_calories = max(totals.calories / calories, by_weight / 3)
    by_protein = totals.nutrients[NUTRIENTS.index("protein")] / _MOST_PROTEIN
    likely = max((by_weight * by_calories) ** 0.5, by_protein)
    servings = round(min(likely, 100)) if by_weight else USUAL_SERVINGS
    return max(1, servings if servings < 7 else servings + servings % 2)


def a_serving(totals: Totals, servings: float) -> Mapping[str, float | None]:
    if totals.calories > _MOST_CALORIES * servings:
        return dict.fromkeys(NUTRIENTS)
    most = _MOST_UNMEASURED * totals.calories
    return {
        name: int(total / servings * 10 + 0.5) / 10 if unmeasured <= most else None
        for name, total, unmeasured in zip(
            NUTRIENTS, totals.nutrients, totals.unmeasured, strict=True
        )
    }


@cache
def _in_a_gram() -> Floats:
    """(foods, 2 × NUTRIENTS + FLAVOURS): the nutrients, the unmeasured calories and the tastes."""
    foods = food_table().foods
    nutrients = np.array([_filled_in(food) for food in foods], float) / 100
    rinsed = [food_table().index[name] for name in _RINSED]
    nutrients[rinsed, NUTRIENTS.index("sodium")] *= _SALT_LEFT
    unmeasured = np.isnan(nutrients) * np.nan_to_num(nutrients[:, :1], nan=1)
    # Only fats that are hardened, or come from ruminants, have trans fat: a blank is about none.
    unmeasured[:, NUTRIENTS.index("trans_fat")] = 0
    return np.hstack([np.nan_to_num(nutrients), unmeasured, potency(foods)])


def _filled_in(food: Food) -> Sequence[float | None]:
    """Where USDA has no figure, such as the sugar in basmati rice, the parent's stands in."""
    if food.parent is None or None not in food.nutrients:
        return food.nutrients
    parents = _filled_in(food_table()[food.parent])
    return [
        own if own is not None else other
        for own, other in zip(food.nutrients, parents, strict=True)
    ]
