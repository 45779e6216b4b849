"""What a dish is worth at a meal, whatever else is planned: its liking, less small costs.

Costs that follow from the dish and the kind of meal alone are summed once for the whole catalogue.
The others are worked out for the rows in question.
"""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import Catalogue
from core.columns import per_catalogue
from core.limits import Limits
from core.plan.batches import Batch, to_cook
from core.plan.brief import Brief, Weights
from core.plan.household import SATURDAY

HALF_LIFE = 14  # days, of the memory of a dish
_DUE = 21  # days after which a favourite is wanted again
_UNHURRIED = {"breakfast": 20, "lunch": 30, "dinner": 60}  # minutes; a weekend dinner may be slow
_PROTEIN = 22  # grams a serving
_NEUTRAL = 3  # the rating below which a dish is unwelcome
_USUAL_PRICE, _DEAREST = 2.0, 6.0  # of a serving


class _Occasion(NamedTuple):
    """A kind of meal, which many households share."""

    weights: Weights
    meal: str
    leisurely: bool
    season: int
    cheap: bool
    children: bool


def merit(brief: Brief, batch: Batch, rows: Ints) -> Floats:
    """(rows,) in points of predicted rating."""
    liking = sum(brief.liking_at(slot)[rows] for slot in batch.slots) / len(batch.slots)
    worth = np.asarray(liking - brief.weights.unwelcome * np.maximum(_NEUTRAL - liking, 0))
    worth -= _standing_costs(brief.catalogue, _occasion(brief, batch))[rows]
    for cost in (_doubts, _calories, _spare, _adventure, _history):
        worth -= cost(brief, batch, rows)
    return worth


def _occasion(brief: Brief, batch: Batch) -> _Occasion:
    household, day, meal = brief.household, batch.slot.day, batch.slot.meal
    leisurely = meal == "dinner" and day.weekday() >= SATURDAY
    weights, season = replace(brief.weights, chance=0), household.season(day)
    return _Occasion(weights, meal, leisurely, season, household.cheap, household.children)


@per_catalogue
def _standing_costs(catalogue: Catalogue, occasion: _Occasion) -> Floats:
    """(n,)"""
    total = np.zeros(len(catalogue), np.float32)
    for cost in (_protein, _effort, _price, _children, _season):
        total += cost(catalogue, occasion)
    return total


def _protein(catalogue: Catalogue, occasion: _Occasion) -> Floats | float:
    """Plain noodles are short in the basket, and no dinner."""
    if occasion.meal != "dinner":
        return 0
    short = np.fmax(1 - catalogue.measure("protein") / _PROTEIN, 0)
    return np.asarray(occasion.weights.no_protein * short)


def _effort(catalogue: Catalogue, occasion: _Occasion) -> Floats:
    cost = np.asarray(occasion.weights.ahead * catalogue.ahead)
    if not occasion.leisurely:
        over = catalogue.measure("minutes") / _UNHURRIED[occasion.meal] - 1
        cost += occasion.weights.slow * np.minimum(np.fmax(over, 0), 2)
    return cost


def _price(catalogue: Catalogue, occasion: _Occasion) -> Floats:
    price = catalogue.measure("price")
    price = np.where(np.isnan(price), _USUAL_PRICE, np.minimum(price, _DEAREST))
    if occasion.cheap:
        return occasion.weights.cheap * price
    return np.asarray(occasion.weights.dear * np.maximum(price - _USUAL_PRICE, 0))


def _children(catalogue: Catalogue, occasion: _Occasion) -> Floats | float:
    if not occasion.children:
        return 0
    hot = ~catalogue.suiting(Limits(diets=frozenset({"mild"})))
    doubtful = ~catalogue.having(["child_friendly"])
    return np.asarray(occasion.weights.children * doubtful * (1 + 2 * hot))


def _season(catalogue: Catalogue, occasion: _Occasion) -> Floats | float:
    if not occasion.season:
        return 0
    wrong, right = ("cold_weather", "hot_weather")[:: occasion.season]
    return occasion.weights.season * (catalogue.having([wrong]) - catalogue.having([right]) / 5)


def _doubts(brief: Brief, batch: Batch, rows: Ints) -> Floats | float:
    if batch.slot.meal == "breakfast":
        return 0
    filling = batch.slot.meal == "dinner" and not brief.household.calories
    signs = _signs(brief.catalogue, filling)[rows] * ~brief.is_favourite[rows]
    return np.asarray(np.float32(brief.weights.doubt) * signs)


@per_catalogue
def _signs(catalogue: Catalogue, filling: bool) -> Ints:
    """(n,) signs that it is no whole meal. A misfiled garnish needs little, so would be sought."""
    kcal, protein, ingredients, minutes = map(
        catalogue.measure, ("calories", "protein", "ingredients", "minutes")
    )
    signs: list[Mask] = [
        ~((kcal >= 200) & (kcal <= 1200)),
        (kcal < 350) & filling,
        protein < 10,
        ingredients < 5,
        ingredients < 3,
        minutes > 8 * 60,
    ]
    return np.asarray(np.sum(signs, axis=0, dtype=np.int8))


def _calories(brief: Brief, batch: Batch, rows: Ints) -> Floats | float:
    if not (aim := brief.household.calorie_aim(batch.slot.meal)):
        return 0
    off = np.abs(np.log(np.maximum(brief.catalogue.measure("calories")[rows], 1) / aim))
    return np.asarray(brief.weights.calories * np.fmin(off, 1))  # unknown is as bad as it gets


def _spare(brief: Brief, batch: Batch, rows: Ints) -> Floats:
    """Servings that are made only because the recipe cannot be scaled further down."""
    made = to_cook(batch.portions, brief.catalogue.measure("servings")[rows])
    spare = made - math.ceil(batch.portions)
    freezes = brief.catalogue.having(["freezes"])[rows]
    return np.asarray(brief.weights.spare * spare / (freezes + np.float32(1)))


def _adventure(brief: Brief, batch: Batch, rows: Ints) -> Floats | float:
    """A dish is familiar by being well known, and by a cuisine that they love or often have."""
    if not brief.household.adventure:
        return 0
    cuisine = brief.catalogue.cuisine
    had = cuisine.codes[[*brief.planned.values(), *brief.favourites, *brief.favourites]]
    times = np.bincount(had[had >= 0], minlength=len(cuisine.names) + 1)
    familiar = brief.catalogue.well_known[rows] + np.minimum(times / 6, 0.5)[cuisine.codes[rows]]
    return np.asarray(brief.weights.adventure * brief.household.adventure * familiar)


def _history(brief: Brief, batch: Batch, rows: Ints) -> Floats:
    """Having been had lately or passed over, under any version's name, or being due again."""
    weights, names, (had, days) = brief.weights, brief.space.names, brief.had
    fading = 0.5 ** (np.abs(days - batch.slot.day.toordinal()) / HALF_LIFE)
    memory, passed = np.zeros((2, names.max(initial=0) + 1), np.float32)  # by name
    np.maximum.at(memory, names[had], fading.astype(np.float32))
    for age, row in enumerate(brief.passed_over, 1):  # the longest gone is the first back
        passed[names[row]] = weights.passed_over * (1 + age / len(brief.passed_over))
    own, loved = names[rows], np.flatnonzero(brief.is_favourite[rows])
    cost = weights.recent * memory.take(own)
    due = memory[own[loved]] <= 0.5 ** (_DUE / HALF_LIFE)
    cost[loved] = np.where(due, -weights.favourite, cost[loved] + weights.favourite)
    return np.asarray(cost + passed.take(own))
