"""Planners compared on the weeks that they give the same simulated people."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np

from core.catalogue import Catalogue
from core.food.table import food_table
from core.lab.diversity.diners import Diner, Population
from core.lab.diversity.exploration import Clock
from core.lab.formats import number, text_table
from core.lab.statistics.intervals import Interval, interval
from core.plan.brief import Brief
from core.plan.filling import fill
from core.plan.household import Household
from core.plan.planners import Planner
from core.plan.week import DAY, slots

_MONDAY, _HOUSEHOLD = date(2027, 1, 4), Household(size=4)
_COLUMNS = {
    "meals": ("Meals", ".1f"),
    "liking": ("Liking", ".2f"),
    "true_liking": ("True liking", ".2f"),
    "foods": ("Foods", ".1f"),
    "main_ingredients": ("Main ingredients", ".1f"),
    "ms": ("ms", ".0f"),
}


@dataclass(frozen=True)
class Results:
    dishes: int
    profiles: int
    seed: int
    planners: dict[str, dict[str, Interval]]

    def lines(self) -> Iterator[str]:
        yield f"{self.dishes:,} dishes, {self.profiles} simulated people, seed {self.seed}."
        yield "A week of dinners for four. Foods leave out staples. ± is a 95% interval."
        yield ""
        rows = [
            [name, *(_cell(own[key], form) for key, (_, form) in _COLUMNS.items())]
            for name, own in self.planners.items()
        ]
        yield from text_table(["Planner", *(title for title, _ in _COLUMNS.values())], rows)


def run(
    catalogue: Catalogue, planners: Mapping[str, Planner], profiles: int, seed: int, clock: Clock
) -> Results:
    population = Population.of(catalogue)
    diners = [population.diner(seed, each) for each in range(profiles)]
    means = {}
    for name, planner in planners.items():
        weeks = np.array([_week(population, diner, planner, clock) for diner in diners])
        means[name] = dict(zip(_COLUMNS, map(interval, weeks.T), strict=True))
    return Results(len(population.dishes), profiles, seed, means)


def _week(population: Population, diner: Diner, planner: Planner, clock: Clock) -> list[float]:
    """In the order of _COLUMNS."""
    catalogue, began = population.space.catalogue, clock()
    mask = np.isin(np.arange(len(catalogue)), population.dishes)
    brief = Brief(population.space, mask, diner.liking, _HOUSEHOLD, {}, today=_MONDAY)
    week = slots(_HOUSEHOLD, _MONDAY, _MONDAY + 6 * DAY)
    rows = list(fill(brief, week, np.random.default_rng(diner.seed), planner).values())
    ms, foods = 1000 * (clock() - began), food_table().foods
    return [
        len(rows),
        *(each[rows].mean() if rows else np.nan for each in (diner.liking, diner.taste)),
        sum(not foods[each].staple for each in np.unique(catalogue.foods[rows].indices)),
        len(set(catalogue.category.codes[rows])),
        ms,
    ]


def _cell(value: Interval, form: str) -> str:
    return f"{number(value.mean, form)} ± {number(value.high - value.mean, form)}"
