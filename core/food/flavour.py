"""The six flavours of a dish, from the strength and share of each food in it."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Floats
from core.recipe import FLAVOURS

# A sensation grows more slowly than its cause (Stevens's law), so a food's strength is raised to a
# power to give something that can be diluted and added. Heat has by far the widest range: a gram
# of cayenne is felt in a pot of stew, and a gram of sugar is not.
_POWER = {"salty": 4, "sour": 3, "sweet": 3, "bitter": 2.5, "spicy": 5, "savoury": 2}
# The share of a full-strength food at which a dish scores one half.
_HALF = {
    "salty": 0.03,
    "sour": 0.03,
    "sweet": 0.09,
    "bitter": 0.02,
    "spicy": 0.002,
    "savoury": 0.14,
}
_POWERS = np.array([_POWER[name] for name in FLAVOURS])


def potency(strengths: Floats) -> Floats:
    """(foods, FLAVOURS) strengths from 0 to 10, as grams of a full-strength food a gram."""
    return (strengths / 10) ** _POWERS


def flavours(tastes: Sequence[float], grams: float) -> dict[str, float]:
    """From 0 to 1, given the summed potencies of a dish and its weight."""
    return {
        name: int(1000 * total / (total + _HALF[name] * grams) + 0.5) / 1000 if total else 0.0
        for name, total in zip(FLAVOURS, tastes, strict=True)
    }
