"""The six flavours of a dish, from the strength and share of each food in it."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Floats
from core.food.table import Food
from core.recipe import FLAVOURS, NUTRIENTS

# A sensation grows more slowly than its cause (Stevens's law), so a food's strength is raised to a
# power to give something that can be diluted and added. Heat has by far the widest range: a gram
# of cayenne is felt in a pot of stew, and a gram of sugar is not.
_POWER = {"salty": 1, "sour": 2, "sweet": 3, "bitter": 2.5, "spicy": 6, "savoury": 2}
# The share of a full-strength food at which a dish scores one half, and how steeply it gets there.
_CURVE = {
    "salty": (0.009, 2), "sour": (0.085, 2), "sweet": (0.08, 1.1),
    "bitter": (0.018, 1.3), "spicy": (0.0014, 0.9), "savoury": (0.16, 1.8),
}  # fmt: skip
_CURVES = [(name, *_CURVE[name]) for name in FLAVOURS]
_FAINTEST_HEAT = 2  # the warmth of cinnamon or rum is not what anyone means by spicy
# Fresh fruit and vegetables hold about 0.3% of malic and citric acid, to a lemon's 5%.
_FRESH_ACID = 0.05
_ALKALI = -12  # a gram of bicarbonate neutralises 0.76 g of citric acid, or 15 g of lemon juice
_SODIUM_IN_SALT = 38758  # mg in 100 g; saltiness is the one flavour that the nutrients measure
_USUAL_GRAMS = 1200  # a dish for four


def potency(foods: Sequence[Food]) -> Floats:
    """(foods, FLAVOURS) as grams of a full-strength food in a gram of each."""
    strengths = np.array([food.tastes for food in foods])
    heat = strengths[:, FLAVOURS.index("spicy")]
    heat[heat < _FAINTEST_HEAT] = 0
    potent: Floats = (strengths / 10) ** [_POWER[name] for name in FLAVOURS]
    sodium = [food.nutrients[NUTRIENTS.index("sodium")] for food in foods]
    potent[:, FLAVOURS.index("salty")] = np.nan_to_num(np.array(sodium, float)) / _SODIUM_IN_SALT
    fresh = np.array([food.aisle == "Fruit and vegetables" for food in foods])
    potent[:, FLAVOURS.index("sour")] += _FRESH_ACID * fresh
    potent[[food.name == "bicarbonate of soda" for food in foods], FLAVOURS.index("sour")] = _ALKALI
    return potent


def flavours(tastes: Sequence[float], grams: float, measured: bool) -> dict[str, float]:
    """From 0 to 1, given the summed potencies of a dish and its weight.

    Cooks season to the size of the dish, so a weight that is only a guess gets half the say.
    """
    weight = grams if measured else (grams * _USUAL_GRAMS) ** 0.5
    return {
        name: round(1 / (1 + (half * weight / total) ** slope), 4) if total > 1e-9 else 0.0
        for (name, half, slope), total in zip(_CURVES, tastes, strict=True)
    }
