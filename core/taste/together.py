"""One liking for people who eat the same dish."""

from collections.abc import Collection, Sequence

import numpy as np

from core.arrays import Floats
from core.catalogue import Catalogue
from core.columns import containing
from core.food.table import food_table
from core.recipe import Recipe

FLOOR = 3.0  # neutral: each point that the least happy falls below it costs a point
DISLIKE = 1.0  # points, for a dish that has a food which someone dislikes
_MOST_LEFT_OUT = 0.25  # of a dish's weight
_MELTING = ("finely", "grated", "mash", "purée", "passata", "canned tomato", "mince", "lentil")


def shared_liking(likings: Sequence[Floats]) -> Floats:
    """(n,) the mean of each person's predicted ratings, with a floor for the least happy."""
    if len(likings) == 1:
        return likings[0]
    each = np.array(likings)
    return np.asarray(np.maximum(each.mean(axis=0) - np.maximum(FLOOR - each.min(axis=0), 0), 1))


def with_dislikes(catalogue: Catalogue, liking: Floats, dislikes: Collection[str]) -> Floats:
    if not dislikes:
        return liking
    return np.asarray(np.maximum(liking - np.float32(DISLIKE) * containing(catalogue, dislikes), 1))


def can_leave_out(recipe: Recipe, food: str) -> bool:
    """Whether it is a small part in pieces, which neither names the dish nor is blended in."""
    table, kinds = food_table(), food_table().family(food)
    lines = [line for line in recipe.ingredients if line.food in kinds]
    whole = sum(line.grams or 0 for line in recipe.ingredients)
    return (
        all(_is_in_pieces(line.food or food, line.text) for line in lines)
        and sum(line.grams or 0 for line in lines) <= _MOST_LEFT_OUT * whole
        and table[food].name.split()[-1] not in recipe.title.lower()
        and "blender" not in recipe.equipment
    )


def _is_in_pieces(name: str, text: str) -> bool:
    food = food_table()[name]
    melts = any(word in f"{name} {text}".lower() for word in _MELTING)
    picked = food.role == "main" or food.sold == "bunch" or name.endswith("olive")
    return picked and not melts
