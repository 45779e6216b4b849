"""What a week's shopping costs: things to buy, fresh foods used once, and packs left to spoil."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Mask, Sparse
from core.food.groceries import groceries
from core.plan.batches import to_cook
from core.plan.brief import Weights
from core.plan.goods import goods, to_buy

# A dish, as a position in the shortlist, and the portions that are needed of it.
Helping = tuple[int, float]


@dataclass(frozen=True, eq=False)
class _Amounts:
    """Every dish at one size. Dishes ask for the same few amounts, so each is priced once."""

    grams: Sparse  # (dishes, goods) CSR
    which: Ints  # (amounts,) goods
    each: Floats  # (amounts,) grams
    asked: Sparse  # (dishes, amounts) CSR of ones


class Basket:
    """For the dishes of a shortlist, from their (dishes, goods) grams a serving."""

    def __init__(self, needs: Sparse, serves: Floats, stock: Floats, weights: Weights) -> None:
        shop = groceries().arrays
        self.stock, self._needs, self._serves = stock, needs, serves
        self._plenty = np.isinf(stock)
        self.fresh: Mask = shop.perishable & ~self._plenty
        self.item: Floats = weights.item + weights.hard_to_find * ~shop.supermarket
        self._weights = weights
        self._sizes: dict[float, _Amounts] = {}

    def grams(self, portions: float) -> Sparse:
        """(dishes, goods) CSR: what cooking each dish takes, less the foods that are in plenty."""
        return self._amounts(portions).grams

    def need(self, week: Sequence[Helping]) -> tuple[Floats, Ints]:
        """(goods,) the grams that these dishes need, and how many of them need each good."""
        need, uses = np.zeros(len(self.stock)), np.zeros(len(self.stock), np.intp)
        for dish, portions in week:
            grams = self.grams(portions)
            own = slice(grams.indptr[dish], grams.indptr[dish + 1])
            need[grams.indices[own]] += grams.data[own]
            uses[grams.indices[own]] += 1
        return need, uses

    def cost(self, week: Sequence[Helping]) -> float:
        return float(self._costs(*self.need(week)).sum())

    def added(self, week: Sequence[Helping], portions: float) -> Floats:
        """(dishes,) what each would add to the cost of the week's shopping."""
        (need, uses), amounts = self.need(week), self._amounts(portions)
        which, before = amounts.which, self._costs(need, uses)
        after = self._cost(which, need[which] + amounts.each, uses[which] + 1)
        return np.asarray(amounts.asked @ (after - before[which]))

    def _costs(self, need: Floats, uses: Ints) -> Floats:
        """(goods,)"""
        which, costs = (
            np.flatnonzero((uses > 0) | (self.stock > 0) & self.fresh),
            np.zeros(len(need)),
        )
        costs[which] = self._cost(which, need[which], uses[which])
        return costs

    def _cost(self, which: Ints, need: Floats, uses: Ints) -> Floats:
        stock, fresh, weights = self.stock[which], self.fresh[which], self._weights
        bought = to_buy(which, need, stock)
        left = np.maximum(stock + bought - need, 0)
        listed = self.item[which] + weights.used_once * (fresh & (uses == 1))
        return np.asarray(listed * (bought > 0) + weights.waste / 1000 * left * fresh)

    def _amounts(self, portions: float) -> _Amounts:
        if portions not in self._sizes:
            grams = self._needs.copy()
            grams.data *= np.repeat(to_cook(portions, self._serves), np.diff(grams.indptr))
            grams.data[self._plenty[grams.indices]] = 0
            grams.eliminate_zeros()
            # How much is needed of a jar that must be bought changes nothing.
            matters = (self.fresh | (self.stock > 0))[grams.indices]
            keys = np.where(matters, np.ceil(grams.data), 1).astype(np.int64) * len(self.stock)
            distinct, places = np.unique(keys + grams.indices, return_inverse=True)
            each, which = np.divmod(distinct, len(self.stock))
            shape = (grams.shape[0], len(distinct))
            asked = sparse.csr_array((np.ones(len(places)), places, grams.indptr), shape)
            grams.data = np.ceil(grams.data)
            self._sizes[portions] = _Amounts(grams, which, each.astype(float), asked)
        return self._sizes[portions]


def spoilage(age: int, weights: Weights) -> Floats:
    """(goods,) the cost of cooking with each so many days after it is bought."""
    late, facts = np.maximum(age - groceries().arrays.days, 0), goods()
    unfrozen = np.where(facts.flesh, weights.spoilt, weights.wilted * late)
    return np.asarray((late > 0) * np.where(facts.freezable, weights.frozen, unfrozen))
