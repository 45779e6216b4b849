"""One week to be planned: its open batches, a shortlist of dishes, and what any choice costs."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypeAlias

import numpy as np

from core.arrays import Floats
from core.plan.basket import Basket, Helping, spoilage
from core.plan.batches import Batch
from core.plan.brief import Brief
from core.plan.goods import goods, needs_of
from core.plan.merit import HALF_LIFE, merit
from core.plan.rules import permitted
from core.plan.shortlist import shortlist
from core.plan.stock import need_of, planned_in
from core.plan.variety import Variety

Picks: TypeAlias = Mapping[Batch, int]  # a dish is a position in `Problem.rows`

TIE = 1e-5  # costs this close differ only by rounding, which must not decide a week
_VEGETABLES = 160  # grams a serving: two of the day's five portions


class Problem:
    """`brief.planned` holds only dishes that stay, and `batches` lie between two shops."""

    def __init__(
        self, brief: Brief, batches: Sequence[Batch], stock: Floats, rng: np.random.Generator
    ) -> None:
        self.brief, self.batches = brief, batches
        catalogue = brief.catalogue
        week = brief.household.shop_before(batches[0].slot.day)
        staying = planned_in(brief, week)
        had = stock + need_of(brief, week)
        listed = shortlist(brief, batches, had, rng)
        self.rows = np.union1d(listed, np.array([*brief.planned.values()], np.intp))
        self.staying = {batch: self.place(row) for batch, row in staying.items()}
        needs, grams = needs_of(catalogue, self.rows), catalogue.grams[self.rows]
        serves = catalogue.measure("servings")[self.rows]
        self.basket = Basket(needs, serves, stock, brief.weights)
        self.variety = Variety(brief, self.rows, grams)
        anywhere = self._staleness(week) - rng.gumbel(0, brief.weights.chance, len(self.rows))
        uses = needs.sign()
        # (dishes,) for each batch, the cost of the foods that do not last until it is cooked.
        self.spoiling: dict[Batch, Floats] = {b: uses @ self._spoilage(b) for b in batches}
        self._vegetables = grams @ goods().vegetable
        # (dishes,) for each batch, whatever else is planned; infinite against a hard rule.
        self.alone = {batch: self._alone(batch) + anywhere for batch in batches}
        self._together: dict[object, Floats] = {}  # a search often comes back to the same dishes

    def place(self, row: int) -> int:
        return int(np.searchsorted(self.rows, row))

    def added(self, picks: Picks, batch: Batch) -> Floats:
        """(dishes,) what each would add, as this batch, to the cost of a week with these picks."""
        week = {**self.staying, **picks}
        dishes, helpings = sorted(week.values()), sorted(self.helpings(week))
        asked = (*dishes, *helpings, batch.portions)
        if asked not in self._together:
            shopping = self.basket.added(helpings, batch.portions)
            self._together[asked] = self.variety.added(dishes) + shopping
        return self.alone[batch] + self._together[asked]

    def cost(self, picks: Picks) -> float:
        """Of the week with these picks."""
        week = {**self.staying, **picks}
        alone = sum(self.alone[batch][dish] for batch, dish in picks.items())
        together = self.variety.cost(list(picks.values()), list(self.staying.values()))
        return float(alone + together + self.basket.cost(self.helpings(week)))

    def helpings(self, week: Picks) -> list[Helping]:
        """What is still to be cooked: the food of days gone by has left the stock."""
        today = self.brief.today or date.min
        return [(dish, batch.portions) for batch, dish in week.items() if batch.slot.day >= today]

    def _alone(self, batch: Batch) -> Floats:
        brief, rows, weights = self.brief, self.rows, self.brief.weights
        cost = self.spoiling[batch] - merit(brief, batch, rows)
        if batch.slot.meal != "breakfast":
            cost += weights.no_vegetables * np.maximum(1 - self._vegetables / _VEGETABLES, 0)
        return np.where(permitted(brief, batch)[rows], cost, np.inf)

    def _spoilage(self, batch: Batch) -> Floats:
        """(goods,)"""
        age = (batch.slot.day - self.brief.bought_on(batch.slot)).days
        return np.asarray(spoilage(age, self.brief.weights) * np.isfinite(self.basket.stock))

    def _staleness(self, week: date) -> Floats:
        """(dishes,) the cost of resembling a dish of another week, which fades with the weeks."""
        brief, shop_before = self.brief, self.brief.household.shop_before
        away = np.array([abs((shop_before(slot.day) - week).days) for slot in brief.planned])
        fading = (away > 0) * 0.5 ** ((away - 7) / HALF_LIFE)
        like = self.variety.likeness(np.searchsorted(self.rows, [*brief.planned.values()]))
        return np.asarray(
            brief.weights.recent_likeness * (fading[:, None] * like).max(axis=0, initial=0)
        )
