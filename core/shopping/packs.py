"""The packs that an amount of a food comes to."""

import math
from typing import NamedTuple

from core.food.groceries import groceries
from core.food.table import Food
from core.plan.goods import ENOUGH

_ANOTHER_PACK = 0.1  # one large pack is as good as two small ones that hold this share less


class Packs(NamedTuple):
    number: int
    kind: str  # "bag", "bunch"
    edible: float  # grams, in all

    def __str__(self) -> str:
        many = (
            "loaves"
            if self.kind == "loaf"
            else self.kind + "e" * self.kind.endswith(("ch", "x")) + "s"
        )
        return f"{self.number} {self.kind if self.number == 1 else many}"


def packs_for(food: Food, edible: float) -> Packs | None:
    """In the size that leaves least over. None for a food that is sold loose."""
    grocery = groceries()[food.name]
    if grocery.loose:
        return None
    wanted = ENOUGH * edible / grocery.usable
    ways = [(max(1, math.ceil(wanted / size)), size) for size in grocery.packs]
    number, size = min(ways, key=lambda way: way[0] * way[1] * (1 + _ANOTHER_PACK * min(way[0], 3)))
    return Packs(number, grocery.pack, number * size * grocery.usable)
