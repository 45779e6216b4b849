"""Filling open slots with dishes that are liked, unlike each other and unlike recent weeks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import Catalogue, Labels
from core.explore.space import Space
from core.plan.household import Household
from core.plan.week import Slot

COURSES_FOR = {
    "breakfast": frozenset({"breakfast"}),
    "lunch": frozenset({"main", "soup", "salad"}),
    "dinner": frozenset({"main", "soup", "salad"}),
}
# The kcal and grams of protein with which a serving of soup or salad is a meal by itself.
_HEARTY = {"lunch": (200, 7), "dinner": (350, 15)}


def fitting(catalogue: Catalogue, household: Household, slot: Slot) -> Mask:
    """(n,) the dishes that make this meal, in the time that there is. An unknown time is too long."""
    mask = catalogue.course.among(COURSES_FOR[slot.meal])
    if slot.meal in _HEARTY:
        kcal, protein = _HEARTY[slot.meal]
        hearty = (catalogue.measure("calories") >= kcal) & (catalogue.measure("protein") >= protein)
        mask &= hearty | catalogue.course.among(["main"])
    if limit := household.time_limit(slot.day):
        mask &= catalogue.measure("minutes") <= limit
    return mask
