"""Whatever a critique can ask to change, as a number for every recipe."""

from collections.abc import Callable

import numpy as np

from core.arrays import Floats, Mask
from core.catalogue import MEASURES, Catalogue
from core.columns import containing
from core.food.table import food_table
from core.limits import Limits
from core.recipe import PROTEINS

WITH = "with "  # and a food's name: the measure of having that food
_USUAL_STEPS, _USUAL_ACTIVE_MINUTES = 5, 20


def measured(catalogue: Catalogue, name: str) -> Floats:
    """(n,) NaN where unknown. A yes or no is 1 or 0."""
    if name in MEASURES:
        return catalogue.measure(name)
    if name.startswith(WITH):
        return _with(catalogue, name.removeprefix(WITH))
    return np.asarray(_DERIVED[name](catalogue), np.float32)


def _with(catalogue: Catalogue, food: str) -> Floats:
    """1 where the ingredient list has a kind of the food, and 2 if the dish is of its category."""
    leading = catalogue.category.among([food_table()[food].category])
    return np.asarray(containing(catalogue, [food]) * (leading + np.float32(1)))


def _effort(catalogue: Catalogue) -> Floats:
    """An ingredient, a step and five minutes of work each count as one."""
    steps = np.nan_to_num(catalogue.measure("steps"), nan=_USUAL_STEPS)
    active = np.nan_to_num(catalogue.measure("active_minutes"), nan=_USUAL_ACTIVE_MINUTES)
    return np.asarray(catalogue.measure("ingredients") + steps + active / 5)


def _main_protein(catalogue: Catalogue) -> Floats:
    names = catalogue.category.names
    places = [PROTEINS.index(name) if name in PROTEINS else np.nan for name in names]
    return np.array([*places, np.nan])[catalogue.category.codes]


def _vegetarian(catalogue: Catalogue) -> Mask:
    """As with the diet, a dish with an unknown ingredient is not."""
    return catalogue.suiting(Limits(diets=frozenset({"vegetarian"})))


def _child_friendly(catalogue: Catalogue) -> Mask:
    return catalogue.having(["child_friendly"])


_DERIVED: dict[str, Callable[[Catalogue], Floats | Mask]] = {
    "effort": _effort,
    "main_protein": _main_protein,
    "vegetarian": _vegetarian,
    "child_friendly": _child_friendly,
}
