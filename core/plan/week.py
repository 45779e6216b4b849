"""A plan as meals in slots, and how leftovers depend on the dish that they come from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from typing import TypeAlias

from core.plan.household import MEALS, Household

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)
KEEPS = timedelta(days=3)  # how long after a dish is cooked its leftovers may be planned
_BY_INITIAL = {meal[0]: meal for meal in MEALS}


@dataclass(frozen=True, slots=True)
class Slot:
    """One meal of one day. Slots sort in the order that they are eaten."""

    day: date
    meal: str = "dinner"

    @classmethod
    def of(cls, key: str) -> "Slot":
        return cls(date.fromisoformat(key[:-1]), _BY_INITIAL[key[-1]])

    @property
    def key(self) -> str:
        """Short enough for a button, such as "2027-01-05d"."""
        return f"{self.day}{self.meal[0]}"

    def __lt__(self, other: "Slot") -> bool:
        return (self.day, MEALS.index(self.meal)) < (other.day, MEALS.index(other.meal))


@dataclass(frozen=True, slots=True)
class Meal:
    day: date
    meal: str
    recipe_id: int | None = None  # None for eating out, and for leftovers of nothing planned
    kind: str = "cook"  # or "leftovers" or "out"
    draft: bool = False  # suggested unasked, and not yet accepted
    pinned: bool = False
    cooked: bool = False
    servings: int | None = None  # to make, if not as many as those who eat it need

    @property
    def slot(self) -> Slot:
        return Slot(self.day, self.meal)

    @property
    def dish(self) -> int | None:
        """The recipe that is cooked at this meal, if one is."""
        return self.recipe_id if self.kind == "cook" else None


Plan: TypeAlias = Mapping[Slot, Meal]


def slots(household: Household, first: date, last: date) -> list[Slot]:
    """The meals that this household plans from the first day to the last, in order."""
    days = (first + n * DAY for n in range((last - first).days + 1))
    meals = [meal for meal in MEALS if meal in household.meals]
    return [Slot(day, meal) for day in days if day.weekday() in household.days for meal in meals]


def by_week(household: Household, wanted: Iterable[Slot]) -> list[list[Slot]]:
    """These slots in order, in a list for each week from shop to shop."""
    weeks = groupby(sorted(wanted), lambda slot: household.shop_before(slot.day))
    return [list(own) for _, own in weeks]


def sources(plan: Plan, slot: Slot) -> list[Meal]:
    """The dishes that could leave something for this slot, latest first."""
    days = (slot.day - n * DAY for n in range(KEEPS.days + 1))
    before = (Slot(day, meal) for day in days for meal in reversed(MEALS))
    return [meal for s in before if (meal := plan.get(s)) and meal.dish and s < slot]


def source(plan: Plan, leftovers: Meal) -> Meal | None:
    return next((m for m in sources(plan, leftovers.slot) if m.dish == leftovers.recipe_id), None)


def leftovers_of(plan: Plan, meal: Meal) -> list[Meal]:
    later = (m for m in plan.values() if m.kind == "leftovers" and m.recipe_id == meal.recipe_id)
    return [m for m in later if source(plan, m) == meal]


def stranded(plan: Plan) -> list[Meal]:
    """Leftovers of a dish that is not cooked shortly before them."""
    return [
        m for m in plan.values() if m.kind == "leftovers" and m.recipe_id and not source(plan, m)
    ]
