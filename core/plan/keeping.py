"""What will not last from the shop to its day: what to freeze, and when to take it out."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import numpy as np

from core.food.groceries import groceries
from core.plan.batches import to_cook
from core.plan.brief import Brief
from core.plan.goods import goods, names_of, needs_of
from core.plan.stock import planned_in
from core.plan.week import DAY, Slot


@dataclass(frozen=True, slots=True)
class Keeping:
    food: str  # as it is bought
    grams: float  # that this meal needs; the rest of the pack may be for an earlier one
    slot: Slot
    defrost: date | None  # the evening to move it to the fridge; None if it must be bought later


def keeping(brief: Brief, shop: date) -> list[Keeping]:
    """For the planned meals from this shopping day to the next, in their order."""
    week = planned_in(brief, brief.household.shop_before(shop))
    return [
        advice
        for batch in sorted(week, key=lambda batch: batch.slot)
        for advice in _too_late(brief, batch.slot, week[batch], batch.portions, shop)
    ]


def _too_late(brief: Brief, slot: Slot, row: int, portions: float, shop: date) -> Iterator[Keeping]:
    catalogue, facts = brief.catalogue, goods()
    needs = needs_of(catalogue, np.array([row]))
    grams = needs.data * to_cook(portions, catalogue.measure("servings")[row])
    late = groceries().arrays.days[needs.indices] < (slot.day - shop).days
    # What is marinated overnight must have thawed by then.
    evening = slot.day - (2 if catalogue.ahead[row] else 1) * DAY
    for good, name, amount in zip(
        needs.indices[late], names_of(needs.indices[late]), grams[late], strict=True
    ):
        if not facts.staple[good]:
            yield Keeping(name, float(amount), slot, evening if facts.freezable[good] else None)
