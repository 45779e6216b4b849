"""Each food as it is bought: how long it keeps, its packs, its price and how easy it is to find.

The data is in `groceries.csv`; docs/food-table.md describes the columns and credits the sources.
"""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.food.table import Food, FoodTable, Row, food_table

FILE = Path(__file__).with_name("groceries.csv")
PLACES = ("cupboard", "fridge", "freezer")
LOOSE = "loose"
PERISHABLE = 21  # days within which what is left of an open pack must be used
_HANDFUL = 100.0  # grams of a loose food whose pieces the food table does not weigh


@dataclass(frozen=True, slots=True)
class Grocery:
    """One food in the shop. Whatever it inherits is already filled in."""

    name: str  # the food that is bought: "lemon", for lemon juice
    kept: str  # one of PLACES, while it is unopened
    days: int  # that it keeps from the day it is bought, unopened
    opened: int  # days that it keeps once opened or cut; never more than `days`
    freezes: bool
    pack: str  # "bag", "tin", "bunch"; LOOSE when it is sold by the piece
    packs: tuple[float, ...]  # grams of each usual pack, or of one piece, smallest first
    usable: float  # the share of those grams that a recipe counts: no peel, bone or brine
    price: float  # pounds sterling a kilogram, as bought
    supermarket: bool  # whether an ordinary one has it

    @property
    def loose(self) -> bool:
        return self.pack == LOOSE

    @property
    def perishable(self) -> bool:
        """Whether the rest of an open pack spoils before a later week is likely to use it."""
        return self.opened < PERISHABLE


class GroceryArrays(NamedTuple):
    """A row for each food, in the order of the food table. Grams are a recipe's edible grams.

    A food that is bought as another has the other's row, apart from the first two columns:
    `g` grams of food `i` use `g * factor[i]` grams of `packs[i]` and cost that times `price[i]`.
    """

    bought_as: Ints  # the position of the food to buy, which is mostly its own
    factor: Floats  # grams of that food for a gram of this one
    kept: Ints  # positions in PLACES
    days: Ints
    opened: Ints
    freezes: Mask
    perishable: Mask
    loose: Mask
    packs: Floats  # (foods, sizes), smallest first; the largest is repeated to fill the row
    price: Floats  # pounds sterling a gram
    supermarket: Mask


@dataclass(frozen=True)
class Groceries:
    table: FoodTable
    foods: tuple[Grocery, ...]  # in the order of the table

    def __getitem__(self, name: str) -> Grocery:
        return self.foods[self.table.index[name]]

    def cost(self, name: str, grams: float) -> float:
        """Pounds sterling for so many edible grams, with nothing for the rest of the pack."""
        grocery = self[name]
        return grams * _factor(self.table[name]) * grocery.price / grocery.usable / 1000

    @cached_property
    def arrays(self) -> GroceryArrays:
        foods = self.foods
        usable = np.array([food.usable for food in foods])
        sizes = max(len(food.packs) for food in foods)
        packs = np.array([(food.packs + food.packs[-1:] * sizes)[:sizes] for food in foods])
        return GroceryArrays(
            bought_as=np.array([self.table.index[food.name] for food in foods]),
            factor=np.array([_factor(food) for food in self.table.foods]),
            kept=np.array([PLACES.index(food.kept) for food in foods]),
            days=np.array([food.days for food in foods]),
            opened=np.array([food.opened for food in foods]),
            freezes=np.array([food.freezes for food in foods]),
            perishable=np.array([food.perishable for food in foods]),
            loose=np.array([food.loose for food in foods]),
            packs=packs * usable[:, None],
            price=np.array([food.price for food in foods]) / usable / 1000,
            supermarket=np.array([food.supermarket for food in foods]),
        )


@cache
def groceries() -> Groceries:
    """The facts that come with Tastebud."""
    return build_groceries(read_rows(), food_table())


def read_rows() -> list[Row]:
    """The cells that are filled in. A name in square brackets is a default."""
    with FILE.open(encoding="utf-8-sig", newline="") as file:
        header, *lines = filter(any, csv.reader(file))
    return [{key: cell for key, cell in zip(header, line, strict=True) if cell} for line in lines]


def build_groceries(written: Iterable[Row], table: FoodTable) -> Groceries:
    rows = {row["name"]: row for row in written}
    settled: dict[str, Row] = {}

    def settle(food: Food) -> Row:
        """A parent in another aisle is in another state: dried basil keeps longer than basil."""
        if food.name not in settled:
            parent = table[food.parent] if food.parent else None
            is_alike = parent and parent.aisle == food.aisle
            base = settle(parent) if parent and is_alike else _default(food, rows)
            settled[food.name] = base | rows[food.name] if food.name in rows else base
        return settled[food.name]

    bought = [table[food.bought_as[0]] if food.bought_as else food for food in table.foods]
    return Groceries(table, tuple([_grocery(food, settle(food)) for food in bought]))


def _default(food: Food, rows: Mapping[str, Row]) -> Row:
    return rows[f"[{food.aisle}]"] | rows.get(f"[{food.sold}]", {})


def _grocery(food: Food, row: Row) -> Grocery:
    packs = (_piece(food),) if row["pack"] == LOOSE else _sizes(row["grams"])
    drained = food.weights.get("can") if food.sold == "can" else None
    days = int(row["days"])
    return Grocery(
        food.name,
        row["kept"],
        days,
        min(days, int(row["opened"])),
        row["freezes"] == "yes",
        row["pack"],
        packs,
        min(1.0, drained / packs[0]) if drained else food.edible,
        float(row["price"]),
        row["supermarket"] == "yes",
    )


def _piece(food: Food) -> float:
    edible = food.weights.get(food.sold) or food.weights.get("piece")
    return edible / food.edible if edible else _HANDFUL


@cache
def _sizes(cell: str) -> tuple[float, ...]:
    return tuple(map(float, cell.split(";")))


def _factor(food: Food) -> float:
    return food.bought_as[1] if food.bought_as else 1.0
