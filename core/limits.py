"""What a person must never be offered."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    """A person's hard limits. `Catalogue.allowed` is the one place that applies them."""

    allergens: frozenset[str] = frozenset()
    diets: frozenset[str] = frozenset()
    foods: frozenset[str] = frozenset()  # names in the food table; each covers its descendants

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
