"""What a person must never be offered."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_

from core.food.table import Food, food_table


@dataclass(frozen=True, slots=True)
class Limits:
    """A person's hard limits. `Catalogue.allowed` is the one place that applies them to recipes."""

    allergens: frozenset[str] = frozenset()
    diets: frozenset[str] = frozenset()
    foods: frozenset[str] = frozenset()  # names in the food table; each covers its descendants

    @classmethod
    def union(cls, several: Iterable["Limits"]) -> "Limits":
        return reduce(or_, several, cls())

    def permit(self, food: Food) -> bool:
        """Whether a food is within them by itself, by the facts that a recipe is judged on."""
        return (
            self.allergens.isdisjoint(food.allergens)
            and self.diets <= food.diets
            and food_table().families(self.foods).isdisjoint((food.name, *food.hides))
        )

    def __bool__(self) -> bool:
        return bool(self.allergens or self.diets or self.foods)

    def __sub__(self, other: "Limits") -> "Limits":
        return Limits(
            self.allergens - other.allergens, self.diets - other.diets, self.foods - other.foods
        )

    def __or__(self, other: "Limits") -> "Limits":
        return Limits(
            self.allergens | other.allergens, self.diets | other.diets, self.foods | other.foods
        )
