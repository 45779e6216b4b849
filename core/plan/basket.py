"""What a week's shopping costs: things to buy, fresh foods used once, and packs left to spoil."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Mask, Sparse
from core.food.groceries import groceries
from core.plan.batches import to_cook
from core.plan.brief import Weights
from core.plan.goods import goods, packs_of, to_buy

# A dish, as a position in the shortlist, and the portions that are needed of it.
Helping = tuple[int, float]


@dataclass(frozen=True, eq=False)
class _Tariff:
    """What k goods cost. The search asks some hundred times, so their facts are gathered once."""

    which: Ints  # (k,) goods, perhaps with repeats
    stock: Floats
    packs: Floats  # (sizes, k)
    item: Floats  # for being on the list
    used_once: Floats  # more, if a single dish needs it
    waste: Floats  # for each gram left over

    def costs(self, need: Floats, once: Mask) -> Floats:
        bought = to_buy(self.packs, need, self.stock)
        listed = (self.item + self.used_once * once) * (bought > 0)
        return np.asarray(listed + self.waste * np.maximum(self.stock + bought - need, 0))


@dataclass(frozen=True, eq=False)
class _Amounts:
    """Every dish at one size. Dishes ask for the same few amounts, so each is priced once."""

    grams: Sparse  # (dishes, goods) CSR
    asked: Sparse  # (dishes, amounts) CSR of ones
    tariff: _Tariff  # of each amount's good
    each: Floats  # (amounts,) grams. Every good also has an amount of none, for its cost so far.
    none: Ints  # (amounts,) the position of that one
    alone_after: Ints  # (amounts,) the earlier uses with which the good would be used once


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
        self._helpings: dict[Helping, tuple[Ints, Floats]] = {}
        costly = self.fresh & (stock > 0)
        costly[needs.indices] = True
        self._goods = self._tariff(np.flatnonzero(costly & ~self._plenty))

    def grams(self, portions: float) -> Sparse:
        """(dishes, goods) CSR: what cooking each dish takes, less the foods that are in plenty."""
        return self._amounts(portions).grams

    def cost(self, week: Sequence[Helping]) -> float:
        need, uses = self._need(week, self._goods.which)
        return float(self._goods.costs(need, uses == 1).sum())

    def added(self, week: Sequence[Helping], portions: float) -> Floats:
        """(dishes,) what each would add to the cost of the week's shopping."""
        amounts = self._amounts(portions)
        need, uses = self._need(week, amounts.tariff.which)
        costs = amounts.tariff.costs(need + amounts.each, uses == amounts.alone_after)
        return np.asarray(amounts.asked @ (costs - costs[amounts.none]))

    def _need(self, week: Sequence[Helping], which: Ints) -> tuple[Floats, Ints]:
        """The grams of these goods that these dishes need, and how many of them need each."""
        if not week:
            return np.zeros(len(which)), np.zeros(len(which), np.intp)
        used, grams = map(np.concatenate, zip(*map(self._helping, week), strict=True))
        need, uses = (np.bincount(used, each, len(self.stock)) for each in (grams, None))
        return np.asarray(need[which], float), uses[which]

    def _helping(self, helping: Helping) -> tuple[Ints, Floats]:
        """Its goods, and the grams of each."""
        if helping not in self._helpings:
            dish, portions = helping
            grams = self.grams(portions)
            own = slice(grams.indptr[dish], grams.indptr[dish + 1])
            self._helpings[helping] = grams.indices[own], grams.data[own]
        return self._helpings[helping]

    def _tariff(self, which: Ints) -> _Tariff:
        fresh, weights = self.fresh[which], self._weights
        once, waste = weights.used_once * fresh, weights.waste / 1000 * fresh
        return _Tariff(which, self.stock[which], packs_of(which), self.item[which], once, waste)

    def _amounts(self, portions: float) -> _Amounts:
        if portions not in self._sizes:
            grams = self._needs.copy()
            grams.data *= np.repeat(to_cook(portions, self._serves), np.diff(grams.indptr))
            grams.data[self._plenty[grams.indices]] = 0
            grams.eliminate_zeros()
            grams.data = np.ceil(grams.data)
            # How much is needed of a jar that must be bought changes nothing.
            matters = (self.fresh | (self.stock > 0))[grams.indices]
            keys = np.where(matters, grams.data, 1).astype(np.int64) * len(self.stock)
            keys = np.append(keys + grams.indices, self._goods.which)
            distinct, places = np.unique(keys, return_inverse=True)
            each, which = np.divmod(distinct, len(self.stock))
            cells = np.ones(grams.nnz), places[: grams.nnz], grams.indptr
            self._sizes[portions] = _Amounts(
                grams,
                sparse.csr_array(cells, (grams.shape[0], len(distinct))),
                self._tariff(which),
                each.astype(float),
                none=np.searchsorted(distinct, which),
                alone_after=np.where(each, 0, 1),
            )
        return self._sizes[portions]


def spoilage(age: int, weights: Weights) -> Floats:
    """(goods,) the cost of cooking with each so many days after it is bought."""
    late, facts = np.maximum(age - groceries().arrays.days, 0), goods()
    unfrozen = np.where(facts.flesh, weights.spoilt, weights.wilted * late)
    return np.asarray((late > 0) * np.where(facts.freezable, weights.frozen, unfrozen))
