"""What to use when a food is missing. The data is in `substitutes.csv`; see docs/food-table.md."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from core.food.ingredients.units import UNITS
from core.food.table import Food, food_table
from core.limits import Limits
from core.recipe import FLAVOURS
from core.scaling.measures import Measure

FILE = Path(__file__).with_name("substitutes.csv")
_SPICY = FLAVOURS.index("spicy")


@dataclass(frozen=True, slots=True)
class Part:
    """So much of a food of the table."""

    food: str
    amount: Measure | None  # None on both sides of a swap that is one for one

    def __str__(self) -> str:
        food, amount = food_table()[self.food], self.amount
        is_single = amount and amount.unit is None and amount.amount <= 1
        name = food.name if is_single else food.plural
        return f"{amount} {name}" if amount else name


@dataclass(frozen=True, slots=True)
class Substitute:
    missing: Part
    parts: tuple[Part, ...]  # used together
    note: str  # a sentence that names no food, or empty

    def __str__(self) -> str:
        """`For 1 tbsp thyme: 1 tsp dried thyme.`"""
        *others, last = map(str, self.parts)
        use = f"{', '.join(others)} and {last}" if others else last
        lead = f"For {self.missing}:" if self.missing.amount else "The same amount of"
        return f"{lead} {use}. {self.note}".rstrip()


def substitutes(food: str, limits: Limits) -> tuple[Substitute, ...]:
    """The swaps for a food of the table that suit these limits, best first."""
    table = food_table()
    return tuple(
        swap
        for swap in all_substitutes().get(food, ())
        if all(_suits(table[part.food], table[food], limits) for part in swap.parts)
    )


def _suits(food: Food, missing: Food, limits: Limits) -> bool:
    return limits.permit(food) and limits.diets.isdisjoint(_put_at_risk(food, missing))


def _put_at_risk(food: Food, missing: Food) -> set[str]:
    """The diets that depend on the rest of the dish, which is unknown here."""
    adds_milk = "milk" in food.allergens - missing.allergens
    adds_meat = "pescatarian" in missing.diets - food.diets
    risks = {"kosher": adds_milk or adds_meat, "mild": food.tastes[_SPICY] > missing.tastes[_SPICY]}
    return {diet for diet, is_at_risk in risks.items() if is_at_risk}


@cache
def all_substitutes() -> Mapping[str, tuple[Substitute, ...]]:
    """By the missing food, whatever anyone's limits."""
    found: dict[str, tuple[Substitute, ...]] = {}
    with FILE.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            parts = tuple(map(_part, row["use"].split(";")))
            for food in map(str.strip, row["foods"].split(";")):
                swap = Substitute(_part(f"{row['amount']} {food}"), parts, row["note"])
                found[food] = (*found.get(food, ()), swap)
    return found


def _part(text: str) -> Part:
    """`0.5 tsp salt`, `3 shallot` or `leek`."""
    words = text.split()
    if not words[0][0].isdigit():
        return Part(" ".join(words), None)
    amount = float(words.pop(0))
    unit = words.pop(0) if len(words) > 1 and words[0] in UNITS else None
    return Part(" ".join(words), Measure(amount, unit))
