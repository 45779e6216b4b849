"""Who is cooked for, when, and within what time, means and calories."""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, TypeAlias

Units: TypeAlias = Literal["metric", "us"]

MEALS = ("breakfast", "lunch", "dinner")
SATURDAY = 5
UNUSUAL = frozenset({"air fryer", "slow cooker", "pressure cooker", "barbecue"})
_SHARES = {"breakfast": 0.25, "lunch": 0.30, "dinner": 0.35}  # of a day; the rest is for snacks


@dataclass(frozen=True, slots=True)
class Household:
    size: int = 2
    units: Units = "metric"
    days: frozenset[int] = frozenset(range(7))  # the weekdays to plan, Monday being 0
    meals: frozenset[str] = frozenset({"dinner"})
    weeknight_minutes: int | None = None  # the longest that a dish may take, Monday to Friday
    calories: int | None = None  # one person's aim for a whole day, in kcal
    shopping_day: int | None = None  # a weekday; Monday until they have said
    cooks: int | None = None  # times a week that each meal is cooked; None for what is usual
    cheap: bool = False
    children: bool = False
    lacks: frozenset[str] = UNUSUAL  # of EQUIPMENT
    adventure: int = 0  # -1 for familiar dishes, 1 for new ones
    southern: bool = False  # the hemisphere

    @property
    def cooking_days(self) -> int:
        """How many of the planned days are cooked on. One person usually cooks every other."""
        usual = math.ceil(len(self.days) / 2) if self.size == 1 else len(self.days)
        return min(self.cooks or usual, len(self.days))

    def shop_before(self, day: date) -> date:
        """The shopping day that starts this day's week, which may be the day itself."""
        return day - timedelta((day.weekday() - (self.shopping_day or 0)) % 7)

    def season(self, day: date) -> int:
        """1 in the three months of summer, -1 in those of winter, and otherwise 0."""
        northern = (day.month in (6, 7, 8)) - (day.month in (12, 1, 2))
        return -northern if self.southern else northern

    def time_limit(self, day: date) -> int | None:
        return self.weeknight_minutes if day.weekday() < SATURDAY else None

    def calorie_aim(self, meal: str) -> float | None:
        """What one serving of this meal should come to."""
        return self.calories * _SHARES[meal] if self.calories else None
