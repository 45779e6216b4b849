"""A few dishes to pick from, each with what to buy for it: for a swap, or to use food up."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Floats, Ints, Mask, Sparse
from core.columns import count_of
from core.food.groceries import groceries
from core.food.table import food_table
from core.plan.batches import Batch, to_cook
from core.plan.brief import Brief
from core.plan.days import are_near
from core.plan.filling import opened
from core.plan.goods import ENOUGH, after_shop, names_of, needs_of, stock_of
from core.plan.merit import merit
from core.plan.problem import Problem
from core.plan.rules import permitted
from core.plan.shortlist import lacking_foods
from core.plan.stock import need_of, stock_at
from core.plan.week import Slot

_EACH_TO_FETCH = 0.5  # points of rating: after the shop, anything new means another trip
_NO_TRIP = 2.0  # and a dish that needs none comes first, unless it is worse by this much
_WEIGHED = 2000  # dishes, at the least, whose amounts are compared with what is at home


@dataclass(frozen=True, slots=True)
class Choice:
    row: int
    adds: tuple[str, ...]  # the foods to buy for it
    uses: tuple[str, ...] = ()  # those of the foods to use up that it has


def alternatives(brief: Brief, slot: Slot, n: int = 3, *, shopped: bool = False) -> list[Choice]:
    """Other dishes for this slot, unlike each other, best first. The same brief gives the same.

    `brief.planned` may hold the dish that is leaving. Before the shop, a choice adds the foods that
    are not on the list. After it the plan's packs are at home, and it adds what they lack.
    """
    week, leaving = brief.household.shop_before(slot.day), brief.planned.get(slot)
    stock, listed = stock_at(brief, week), need_of(brief, week)
    if shopped:
        stock = after_shop(listed, stock)
    brief = replace(opened(brief, [slot]), weights=replace(brief.weights, chance=0))
    batch = Batch.of(brief, [slot])
    problem = Problem(brief, [batch], stock, np.random.default_rng(0))
    spare = stock - ENOUGH * need_of(brief, week)
    if not shopped:
        spare[ENOUGH * listed > stock] = np.inf
    short = _short(brief, batch, problem.rows, spare)
    count = np.diff(short.indptr)
    cost = problem.added({}, batch) + shopped * (_EACH_TO_FETCH * count + _NO_TRIP * (count > 0))
    for other, dish in problem.staying.items():
        cost += are_near(batch, other) * (brief.weights.next_day - 1) * problem.variety.shared(dish)
    if leaving is not None:
        cost[brief.space.names[problem.rows] == brief.space.names[leaving]] = np.inf
    found: list[int] = []
    while len(found) < n and np.isfinite(cost).any():
        found.append(int(cost.argmin()))
        cost += problem.variety.beside(found[-1])
    if shopped:
        found.sort(key=lambda dish: count[dish])
    return [Choice(int(problem.rows[dish]), names_of(short[[dish]].indices)) for dish in found]


def use_up(brief: Brief, slot: Slot, foods: Collection[str], n: int = 5) -> list[Choice]:
    """Dishes for this meal with some of these foods, which are names in the food table.

    Those with the fewest missing items come first, and among them those that use the most. A food
    stands for its kinds, so "chicken" finds thighs, and there is taken to be enough of it.
    What the week's other dishes need is not to spare.
    """
    catalogue, batch = brief.catalogue, Batch.of(brief, [slot])
    kinds = {food: kinds_of(food) for food in foods}
    others = need_of(opened(brief, [slot]), brief.household.shop_before(slot.day))
    stock, bought_as = np.maximum(stock_of(brief.at_home) - others, 0), groceries().arrays.bought_as
    used = np.zeros(len(catalogue))
    for kind in kinds.values():
        stock[kind] = np.inf
        used += count_of(catalogue, kind[bought_as]) > 0
    rows = np.flatnonzero(permitted(brief, batch) & (used > 0))
    if len(rows) > _WEIGHED:  # amounts are slow to compare, so first count the foods wholly lacking
        lacking = lacking_foods(catalogue, stock)[rows] + ~catalogue.understood[rows]
        rows = rows[lacking <= np.partition(lacking, _WEIGHED)[_WEIGHED]]
    short = _short(brief, batch, rows, stock)
    # A line that was not understood is something more to find.
    missing = np.diff(short.indptr) + ~catalogue.understood[rows]
    order = np.lexsort((-merit(brief, batch, rows), -used[rows], missing))
    _, firsts = np.unique(brief.space.names[rows[order]], return_index=True)
    return [
        Choice(int(rows[at]), names_of(short[[at]].indices), _among(brief, rows[at], kinds))
        for at in order[np.sort(firsts)[:n]]
    ]


def _short(brief: Brief, batch: Batch, rows: Ints, spare: Floats) -> Sparse:
    """(rows, goods) CSR, with a cell where there is too little to spare for the dish."""
    needs = needs_of(brief.catalogue, rows)
    made = to_cook(batch.portions, brief.catalogue.measure("servings")[rows])
    needs.data = ENOUGH * needs.data * np.repeat(made, np.diff(needs.indptr)) > spare[needs.indices]
    needs.eliminate_zeros()
    return needs


def kinds_of(food: str) -> Mask:
    """(goods,) the food, its kinds and what it is a kind of, as long as the aisle is the same."""
    table = food_table()
    bought = table[groceries()[food].name]
    kin = (*table.family(bought.name), *table.ancestors(bought.name)[:1])
    mask = np.zeros(len(table.foods), bool)
    mask[[table.index[name] for name in kin if table[name].aisle == bought.aisle]] = True
    return mask


def _among(brief: Brief, row: int, kinds: Mapping[str, Mask]) -> tuple[str, ...]:
    own = needs_of(brief.catalogue, np.array([row])).indices
    return tuple(food for food, kind in kinds.items() if kind[own].any())
