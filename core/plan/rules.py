"""The hard rules: which dishes may make a meal at all."""

import numpy as np

from core.arrays import Mask
from core.catalogue import Catalogue
from core.columns import per_catalogue
from core.plan.batches import Batch
from core.plan.brief import Brief
from core.plan.household import Household
from core.plan.week import Slot

COURSES_FOR = {
    "breakfast": frozenset({"breakfast"}),
    "lunch": frozenset({"main", "soup", "salad"}),
    "dinner": frozenset({"main", "soup", "salad"}),
}
# The kcal and grams of protein with which a serving of soup or salad is a meal by itself.
_HEARTY = {"lunch": (200, 7), "dinner": (350, 15)}
# A pudding, however it is filed, has more sugar and less protein than this, in grams a kcal.
_PUDDING = (0.25 / 4, 0.11 / 4)
_FORMS_THAT_REHEAT = ("curry", "stew", "soup", "bake", "pie")


def fitting(catalogue: Catalogue, household: Household, slot: Slot) -> Mask:
    """(n,) the dishes that make this meal in this kitchen and time. An unknown time is too long."""
    mask = _making(catalogue, slot.meal).copy()
    if limit := household.time_limit(slot.day):
        mask &= catalogue.measure("minutes") <= limit
    if household.lacks:
        mask &= ~catalogue.needing(household.lacks)
    return mask


@per_catalogue
def _making(catalogue: Catalogue, meal: str) -> Mask:
    """(n,) the dishes that make this meal in any kitchen."""
    mask = catalogue.course.among(COURSES_FOR[meal])
    if meal in _HEARTY:
        kcal, protein, sugar = map(catalogue.measure, ("calories", "protein", "sugar"))
        least_kcal, least_protein = _HEARTY[meal]
        hearty = (kcal >= least_kcal) & (protein >= least_protein)
        mask &= catalogue.course.among(["main"]) | hearty
        mask &= ~((sugar > _PUDDING[0] * kcal) & (protein < _PUDDING[1] * kcal))
    return mask


@per_catalogue
def _reheating(catalogue: Catalogue) -> Mask:
    """(n,) the dishes that are good another day. The form decides where no trait is stated."""
    by_form = (catalogue.traits == 0) & catalogue.form.among(_FORMS_THAT_REHEAT)
    return np.asarray(
        catalogue.having(["reheats"]) | by_form & ~catalogue.category.among(["shellfish"])
    )


def permitted(brief: Brief, batch: Batch) -> Mask:
    """(n,) the dishes that everyone who eats of this batch may have."""
    mask = fitting(brief.catalogue, brief.household, batch.slot)
    for slot in batch.slots:
        mask &= brief.mask_at(slot)
    if batch.leftovers:
        mask &= _reheating(brief.catalogue)
    if _is_too_late_to_prepare(brief, batch.slot):
        mask &= ~brief.catalogue.ahead
    return mask


def _is_too_late_to_prepare(brief: Brief, slot: Slot) -> bool:
    """Whether the night before is gone, or comes before the shop. With no date it may be gone."""
    return brief.today is None or slot.day <= brief.bought_on(slot)
