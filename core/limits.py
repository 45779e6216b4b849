"""What a person must never be offered."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_


@dataclass(frozen=True, slots=True)
class Limits:
    """A person's hard limits. `Catalogue.allowed` is the one place that applies them."""

    allergens: frozenset[str] = frozenset()
    diets: frozenset[str] = frozenset()
    foods: frozenset[str] = frozenset()  # names in the food table; each covers its descendants

    @classmethod
    def union(cls, several: Iterable["Limits"]) -> "Limits":
        return reduce(or_, several, cls())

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
