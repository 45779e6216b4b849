"""Foods as they are bought: what dishes need of them, and the packs that this comes to.

A *good* is a position in the food table of a food that shops sell: lemon, and never lemon juice.
Stocks and needs are arrays of edible grams by good.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Mask, Sparse
from core.catalogue import Catalogue
from core.food.groceries import groceries
from core.food.table import Food, food_table
from core.recipe import CATEGORIES, NUTRIENTS

ENOUGH = 0.95  # of a need: nobody buys a second pack for the last twentieth
_A_LITTLE = 0.5  # grams a serving, where a line gives no amount
_FROZEN_WELL = ("Meat", "Fish", "Bakery")
_ROOTS = ("potato", "sweet potato", "plantain", "cassava", "yam")


@dataclass(frozen=True, eq=False)
class Goods:
    """What the planner needs to know of each food besides its packs. All are (foods,)."""

    staple: Mask  # taken to be at home unless the household says otherwise
    flesh: Mask  # unsafe past its date
    freezable: Mask  # as good after freezing at home; lettuce and herbs are not
    vegetable: Floats  # the share of its weight that counts as vegetables
    base: Ints  # the same number for all kinds of rice, of pasta or of bread; -1 for other foods
    source: Ints  # the same for all cheeses, all cuts of chicken and so on; -1 for other foods
    protein: Floats  # grams in a gram
    cheese: Mask
    egg: Mask


@cache
def goods() -> Goods:
    foods = food_table().foods
    aisles = np.array([food.aisle for food in foods])
    return Goods(
        staple=np.array([food.staple or food.sold == "free" for food in foods]),
        flesh=np.isin(aisles, ("Meat", "Fish")),
        freezable=np.isin(aisles, _FROZEN_WELL) & groceries().arrays.freezes,
        vegetable=np.array([_vegetable_share(food) for food in foods]),
        base=np.array([_base(food) for food in foods]),
        cheese=np.isin([food.name for food in foods], list(food_table().family("cheese"))),
        egg=np.isin([food.name for food in foods], list(food_table().family("egg"))),
        source=np.array([_source(food) for food in foods]),
        protein=np.array([food.nutrients[NUTRIENTS.index("protein")] or 0 for food in foods]) / 100,
    )


def needs_of(catalogue: Catalogue, rows: Ints) -> Sparse:
    """(rows, goods) CSR, grams a serving."""
    shop, grams = groceries().arrays, catalogue.grams[rows]
    amounts = np.maximum(grams.data * shop.factor[grams.indices], _A_LITTLE / 10)
    amounts[grams.data == 0] = _A_LITTLE
    needs = sparse.csr_array((amounts, shop.bought_as[grams.indices], grams.indptr), grams.shape)
    needs.sum_duplicates()
    return needs


def stock_of(at_home: Mapping[str, float]) -> Floats:
    """(goods,) from grams by food. A name that the food table has lost is ignored."""
    index, shop = food_table().index, groceries().arrays
    foods = np.array([index[name] for name in at_home if name in index], np.intp)
    grams = np.array([grams for name, grams in at_home.items() if name in index], float)
    stock = np.where(goods().staple, np.inf, 0)
    stock[shop.bought_as[foods]] = 0
    np.add.at(stock, shop.bought_as[foods], grams * shop.factor[foods])
    return stock


def packs_of(which: Ints) -> Floats:
    """(sizes, k) the grams in each size of pack of these goods."""
    return np.ascontiguousarray(groceries().arrays.packs[which].T)


def to_buy(packs: Floats, need: Floats, stock: Floats) -> Floats:
    """(k,) grams of each good, in whichever size of pack leaves least over."""
    short = np.maximum(ENOUGH * need - stock, 0)
    return np.asarray((np.ceil(short / packs) * packs).min(axis=0))


def after_shop(need: Floats, stock: Floats) -> Floats:
    """(goods,) the stock once the packs for these needs are bought."""
    return stock + to_buy(packs_of(np.arange(len(need))), need, stock)


def names_of(which: Ints) -> tuple[str, ...]:
    return tuple(food_table().foods[at].name for at in which)


def _vegetable_share(food: Food) -> float:
    """Potatoes do not count, and pulses count half."""
    if food.role not in ("main", "aromatic"):
        return 0
    return {"vegetables": 1, "pulses": 0.5}.get(food.category, 0)


def _source(food: Food) -> int:
    """Each kind of pulse or fish is its own, since lentils and beans are different dinners."""
    table = food_table()
    if food.category in ("pulses", "fish", "shellfish"):
        return table.index[food.name]
    if food.category in ("vegetables", "grains", "fruit", "other"):
        return -1
    return len(table.foods) + CATEGORIES.index(food.category)


def _base(food: Food) -> int:
    if food.role != "base":
        return -1
    table = food_table()
    line = (food.name, *table.ancestors(food.name))
    root = next((name for name in line if name in _ROOTS), line[-2:][0])
    return table.index[root]
