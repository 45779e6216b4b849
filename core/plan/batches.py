"""Cook once, eat twice: which meals one cooking covers, and how much it makes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats
from core.plan.brief import Brief
from core.plan.household import MEALS
from core.plan.week import KEEPS, Slot

_MOST_DIVIDED = 3  # a recipe is never scaled below a third


@dataclass(frozen=True, slots=True, eq=False)  # hashed by identity, which the search does often
class Batch:
    """One cooking: the meal at which it is made, and the later ones that live on it."""

    slots: tuple[Slot, ...]
    portions: float  # that those meals need together

    @classmethod
    def of(cls, brief: Brief, slots: Sequence[Slot]) -> "Batch":
        """With the leftovers that are already planned to come from the first slot."""
        following = [slot for slot, source in brief.leftovers.items() if source == slots[0]]
        every = tuple(sorted({*slots, *following}))
        return cls(every, sum(map(brief.servings_at, every)))

    @property
    def slot(self) -> Slot:
        return self.slots[0]

    @property
    def leftovers(self) -> tuple[Slot, ...]:
        return self.slots[1:]


def to_cook(portions: Floats | float, serves: Floats | float) -> Floats:
    """The whole servings to make for these portions, of recipes written to serve so many."""
    return np.asarray(np.ceil(np.maximum(portions, np.divide(serves, _MOST_DIVIDED)) - 1e-6))


def batches(brief: Brief, slots: Sequence[Slot]) -> list[Batch]:
    """One week's open slots as cookings. Breakfast is always made fresh."""
    household = brief.household
    share = household.cooking_days / len(household.days) if household.days else 1
    found = []
    for meal in MEALS:
        own = sorted(slot for slot in slots if slot.meal == meal)
        cookings = len(own) if meal == "breakfast" else math.floor(share * len(own) + 0.5)
        found += [Batch.of(brief, run) for run in _runs(own, cookings)]
    return found


def _runs(slots: list[Slot], count: int) -> Iterator[list[Slot]]:
    """So many even runs, the longer first; more where leftovers would not keep."""
    while slots:
        longest = slots[: math.ceil(len(slots) / max(count, 1))]
        run = [slot for slot in longest if slot.day - slots[0].day <= KEEPS]
        yield run
        slots, count = slots[len(run) :], count - 1
