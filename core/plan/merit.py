"""What a dish is worth at a meal, whatever else is planned: its liking, less small costs.

A cost is a function in `COSTS`. It gives a value for each row, or 0 where it does not apply.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.plan.batches import Batch, to_cook
from core.plan.brief import Brief
from core.plan.household import SATURDAY
from core.recipe import DIETS, TRAITS

Cost: TypeAlias = Callable[[Brief, Batch, Ints], Floats | float]

HALF_LIFE = 14  # days, of the memory of a dish
_DUE = 21  # days after which a favourite is wanted again
_UNHURRIED = {"breakfast": 20, "lunch": 30, "dinner": 60}  # minutes; a weekend dinner may be slow
_PROTEIN = 22  # grams a serving
_NEUTRAL = 3  # the rating below which a dish is unwelcome
_USUAL_PRICE, _DEAREST = 2.0, 6.0  # of a serving


def merit(brief: Brief, batch: Batch, rows: Ints) -> Floats:
    """(rows,) in points of predicted rating."""
    liking = sum(brief.liking_at(slot)[rows] for slot in batch.slots) / len(batch.slots)
    worth = np.asarray(liking - brief.weights.unwelcome * np.maximum(_NEUTRAL - liking, 0))
    for cost in COSTS:
        worth -= cost(brief, batch, rows)
    return worth


def _doubts(brief: Brief, batch: Batch, rows: Ints) -> Floats | float:
    """Signs that it is no whole meal. A misfiled garnish needs little, so it would be sought."""
    if batch.slot.meal == "breakfast":
        return 0
    kcal, protein, ingredients, minutes = (
        brief.catalogue.measure(name)[rows]
        for name in ("calories", "protein", "ingredients", "minutes")
    )
    signs = [
        ~((kcal >= 200) & (kcal <= 1200)),
        (kcal < 350) & (batch.slot.meal == "dinner" and not brief.household.calories),
        protein < 10,
        ingredients < 5,
        ingredients < 3,
        minutes > 8 * 60,
    ]
    return brief.weights.doubt * _count(signs) * ~np.isin(rows, list(brief.favourites))


def _protein(brief: Brief, batch: Batch, rows: Ints) -> Floats | float:
    """Plain noodles are short in the basket, and no dinner."""
    if batch.slot.meal != "dinner":
        return 0
    short = np.fmax(1 - brief.catalogue.measure("protein")[rows] / _PROTEIN, 0)
    return np.asarray(brief.weights.no_protein * short)


def _calories(brief: Brief, batch: Batch, rows: Ints) -> Floats | float:
    if not (aim := brief.household.calorie_aim(batch.slot.meal)):
        return 0
    off = np.abs(np.log(np.maximum(brief.catalogue.measure("calories")[rows], 1) / aim))
    return np.asarray(brief.weights.calories * np.fmin(off, 1))  # unknown is as bad as it gets


def _effort(brief: Brief, batch: Batch, rows: Ints) -> Floats:
    cost = np.asarray(brief.weights.ahead * brief.catalogue.ahead[rows])
    if batch.slot.meal != "dinner" or batch.slot.day.weekday() < SATURDAY:
        over = brief.catalogue.measure("minutes")[rows] / _UNHURRIED[batch.slot.meal] - 1
        cost += brief.weights.slow * np.minimum(np.fmax(over, 0), 2)
    return cost


def _spare(brief: Brief, batch: Batch, rows: Ints) -> Floats:
    """Servings that are made only because the recipe cannot be scaled further down."""
    made = to_cook(batch.portions, brief.catalogue.measure("servings")[rows])
    spare = made - np.ceil(batch.portions)
    return np.asarray(brief.weights.spare * spare * (1 - _has(brief, rows, "freezes") / 2))


def _price(brief: Brief, batch: Batch, rows: Ints) -> Floats:
    price = brief.catalogue.measure("price")[rows]
    price = np.where(np.isnan(price), _USUAL_PRICE, np.minimum(price, _DEAREST))
    if brief.household.cheap:
        return brief.weights.cheap * price
    return np.asarray(brief.weights.dear * np.maximum(price - _USUAL_PRICE, 0))


def _children(brief: Brief, batch: Batch, rows: Ints) -> Floats | float:
    if not brief.household.children:
        return 0
    hot = (brief.catalogue.diets[rows] & 1 << DIETS.index("mild")) == 0
    return np.asarray(brief.weights.children * ~_has(brief, rows, "child_friendly") * (1 + 2 * hot))


def _adventure(brief: Brief, batch: Batch, rows: Ints) -> Floats | float:
    """A dish is familiar by being well known, and by a cuisine that they love or often have."""
    if not brief.household.adventure:
        return 0
    cuisine = brief.catalogue.cuisine
    had = cuisine.codes[[*brief.planned.values(), *brief.favourites, *brief.favourites]]
    times = np.bincount(had[had >= 0], minlength=len(cuisine.names) + 1)
    familiar = brief.catalogue.well_known[rows] + np.minimum(times / 6, 0.5)[cuisine.codes[rows]]
    return np.asarray(brief.weights.adventure * brief.household.adventure * familiar)


def _season(brief: Brief, batch: Batch, rows: Ints) -> Floats | float:
    if not (season := brief.household.season(batch.slot.day)):
        return 0
    wrong, right = ("cold_weather", "hot_weather")[::season]
    return brief.weights.season * (_has(brief, rows, wrong) - _has(brief, rows, right) / 5)


def _history(brief: Brief, batch: Batch, rows: Ints) -> Floats:
    """Having been had lately or passed over, under any version's name, or being due again."""
    weights, names, day = brief.weights, brief.space.names, batch.slot.day
    by_name = np.zeros(len(names))
    had = [(row, slot.day) for slot, row in brief.planned.items()] + [*brief.favourites.items()]
    days_away: dict[int, int] = {}
    for row, when in had:
        away = abs((when - day).days)
        days_away[names[row]] = min(away, days_away.get(names[row], away))
    for name, away in days_away.items():
        by_name[name] = weights.recent * 0.5 ** (away / HALF_LIFE)
    passed = np.zeros(len(names))
    for age, row in enumerate(brief.passed_over, 1):  # the longest gone is the first back
        passed[names[row]] = weights.passed_over * (1 + age / len(brief.passed_over))
    due = [row for row in brief.favourites if days_away[names[row]] >= _DUE]
    cost = np.where(np.isin(rows, due), -weights.favourite, by_name[names[rows]])
    resting = np.isin(rows, [row for row in brief.favourites if row not in due])
    return np.asarray(cost + weights.favourite * resting + passed[names[rows]])


def _has(brief: Brief, rows: Ints, trait: str) -> Mask:
    return (brief.catalogue.traits[rows] & 1 << TRAITS.index(trait)).astype(bool)


def _count(signs: list[Mask]) -> Floats:
    return np.asarray(np.sum(signs, axis=0, dtype=np.float32))


COSTS: tuple[Cost, ...] = (
    _doubts, _protein, _calories, _effort, _spare, _price, _children, _adventure, _season, _history,
)  # fmt: skip
