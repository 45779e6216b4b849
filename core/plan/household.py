"""Who is cooked for, when, and within what time and calories."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeAlias

Units: TypeAlias = Literal["metric", "us"]

MEALS = ("breakfast", "lunch", "dinner")
SATURDAY = 5
_SHARES = {"breakfast": 0.25, "lunch": 0.30, "dinner": 0.35}  # of a day; the rest is for snacks


@dataclass(frozen=True, slots=True)
class Household:
    size: int = 2
    units: Units = "metric"
    days: frozenset[int] = frozenset(range(7))  # the weekdays to plan, Monday being 0
    meals: frozenset[str] = frozenset({"dinner"})
    weeknight_minutes: int | None = None  # the longest that a dish may take, Monday to Friday
    calories: int | None = None  # one person's aim for a whole day, in kcal

    def time_limit(self, day: date) -> int | None:
        return self.weeknight_minutes if day.weekday() < SATURDAY else None

    def calorie_aim(self, meal: str) -> float | None:
        """What one serving of this meal should come to."""
        return self.calories * _SHARES[meal] if self.calories else None
