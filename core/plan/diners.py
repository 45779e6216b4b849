"""Who is cooked for, who eats which meal, and what they can all eat."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count

from core.limits import Limits

EVERY_DAY = frozenset(range(7))
STOCK_NAMES = {"Child": 0.5, "Teenager": 1.0, "Adult": 1.0}  # and their portions
MOST_FOODS = 60  # that one person avoids, or dislikes


@dataclass(frozen=True, slots=True)
class Diner:
    id: int = 0
    person: int | None = None  # None for someone with no account, such as a child
    nickname: str = ""
    portion: float = 1.0  # of an adult's serving
    limits: Limits = field(default_factory=Limits)  # on every day
    some_days: Mapping[str, frozenset[int]] = field(default_factory=dict)  # weekdays, by diet
    dislikes: frozenset[str] = frozenset()  # names in the food table; never a hard limit
    marks: frozenset[int] = frozenset()  # shared by the copies of one person with no account

    def limits_on(self, day: date | None) -> Limits:
        """With no day, those that hold on every day."""
        diets = [diet for diet, days in self.some_days.items() if day and day.weekday() in days]
        return self.limits | Limits(diets=frozenset(diets)) if diets else self.limits

    @property
    def strictest(self) -> Limits:
        """With the diets that hold only on some days."""
        return self.limits | Limits(diets=frozenset(self.some_days))

    def days_of(self, diet: str) -> frozenset[int]:
        return EVERY_DAY if diet in self.limits.diets else self.some_days.get(diet, frozenset())

    def following(self, diet: str, days: frozenset[int]) -> "Diner":
        """With this diet on exactly these weekdays."""
        diets = self.limits.diets - {diet} | ({diet} if days == EVERY_DAY else set())
        some = {name: held for name, held in self.some_days.items() if name != diet}
        some |= {diet: days} if days and days != EVERY_DAY else {}
        return replace(self, limits=replace(self.limits, diets=diets), some_days=some)

    def with_those_of(self, other: "Diner") -> "Diner":
        """For two records of one person: no limit of either is lost."""
        none = frozenset[int]()
        days = {
            diet: self.some_days.get(diet, none) | other.some_days.get(diet, none)
            for diet in {*self.some_days, *other.some_days}
        }
        limits, dislikes = self.limits | other.limits, self.dislikes | other.dislikes
        marks = self.marks | other.marks
        return replace(self, limits=limits, some_days=days, dislikes=dislikes, marks=marks)


@dataclass(frozen=True, slots=True)
class Attendance:
    """How one meal differs from everyone eating."""

    away: frozenset[int] = frozenset()  # ids of diners
    guests: int = 0  # below zero, that many of the people with no name are away


@dataclass(frozen=True, slots=True)
class Party:
    """Those who eat one meal."""

    diners: tuple[Diner, ...]
    others: int  # guests, and people of the household with no name
    limits: Limits

    @classmethod
    def of(
        cls, everyone: Sequence[Diner], size: int, attendance: Attendance, day: date | None
    ) -> "Party":
        """`size` counts the household with and without names."""
        unnamed = max(0, size - len(everyone))
        present = tuple(diner for diner in everyone if diner.id not in attendance.away)
        limits = [diner.limits_on(day) for diner in present]
        # “My son is allergic to nuts” is kept with whoever said it, and he may be at the table.
        held = [diner.limits for diner in everyone if diner.person]
        if unnamed + min(attendance.guests, 0) > 0:
            limits += held
        elif not all(diner.person for diner in present):
            limits += [replace(each, diets=frozenset()) for each in held]
        return cls(present, max(0, unnamed + attendance.guests), Limits.union(set(limits)))

    @property
    def heads(self) -> int:
        return len(self.diners) + self.others

    @property
    def portions(self) -> float:
        return sum(diner.portion for diner in self.diners) + self.others


def servings(parties: Sequence[Party]) -> int:
    """How much to cook for these meals, in whole servings."""
    return max(1, math.ceil(sum(party.portions for party in parties) - 1e-9))


def free_name(wanted: str, others: Sequence[Diner]) -> str:
    """“Child”, or failing that “Child 2”."""
    taken = {diner.nickname.casefold() for diner in others}
    names = (wanted if n == 1 else f"{wanted} {n}" for n in count(1))
    return next(name for name in names if name.casefold() not in taken)
