"""Filling open slots, a week at a time: varied on the plate, and short in the basket."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.catalogue import Catalogue
from core.food.estimates.cost import cost_band
from core.plan.batches import Batch, batches, to_cook
from core.plan.brief import Brief
from core.plan.planners import Planner, default
from core.plan.week import Slot, by_week


@dataclass(frozen=True, slots=True)
class Menu:
    dishes: Mapping[Slot, int]  # the row that is cooked at each of these slots
    leftovers: Mapping[Slot, Slot]  # the other slots, and where their dish is cooked
    servings: Mapping[Slot, int]  # to make of each dish; what no meal needs is to keep or freeze


def compose(
    brief: Brief, slots: Sequence[Slot], rng: np.random.Generator, planner: Planner = default
) -> Menu:
    """Meals for these slots. No dish is cooked twice in a week: a slot stays open instead."""
    brief = opened(brief, slots)
    for own in by_week(brief.household, slots):
        wanted = batches(brief, own)
        brief = _filled(brief, wanted, rng, planner)
        # Where nothing that reheats is left, each of those meals is cooked for itself.
        failed = [b for b in wanted if b.leftovers and b.slot not in brief.planned]
        singles = [Batch.of(brief, [s]) for batch in failed for s in batch.slots if s in own]
        brief = _filled(brief, singles, rng, planner)
    dishes = {slot: brief.planned[slot] for slot in sorted(slots) if slot in brief.planned}
    serves = brief.catalogue.measure("servings")
    return Menu(
        dishes,
        {slot: brief.leftovers[slot] for slot in sorted(slots) if slot in brief.leftovers},
        {s: int(to_cook(Batch.of(brief, [s]).portions, serves[row])) for s, row in dishes.items()},
    )


def fill(
    brief: Brief, slots: Sequence[Slot], rng: np.random.Generator, planner: Planner = default
) -> dict[Slot, int]:
    """A dish of its own for each slot, however often the household cooks."""
    daily = replace(brief, household=replace(brief.household, cooks=7))
    return dict(compose(daily, slots, rng, planner).dishes)


def opened(brief: Brief, slots: Sequence[Slot]) -> Brief:
    """With these slots emptied."""
    return replace(
        brief,
        planned={slot: row for slot, row in brief.planned.items() if slot not in slots},
        leftovers={slot: at for slot, at in brief.leftovers.items() if slot not in slots},
    )


def week_band(catalogue: Catalogue, rows: Iterable[int]) -> int | None:
    """1 for a cheap week to 3 for a dear one, from a row for each meal. None when unknown."""
    prices = catalogue.measure("price")[list(rows)]
    known = prices[~np.isnan(prices)]
    return cost_band(float(known.mean())) if 2 * len(known) > len(prices) else None


def _filled(
    brief: Brief, wanted: Sequence[Batch], rng: np.random.Generator, planner: Planner
) -> Brief:
    if not wanted:
        return brief
    dishes = planner(brief, wanted, rng)
    leftovers = {slot: b.slot for b in wanted if b.slot in dishes for slot in b.leftovers}
    return replace(
        brief, planned={**brief.planned, **dishes}, leftovers={**brief.leftovers, **leftovers}
    )
