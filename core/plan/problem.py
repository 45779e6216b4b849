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
        self._needs = needs_of(catalogue, self.rows)
        serves = catalogue.measure("servings")[self.rows]
        self.basket = Basket(self._needs, serves, stock, brief.weights)
        self.variety = Variety(brief, self.rows)
        anywhere = self._staleness(week) - rng.gumbel(0, brief.weights.chance, len(self.rows))
        self.spoiling = {batch: self._spoiling(batch) for batch in batches}
        self._vegetables = catalogue.grams[self.rows] @ goods().vegetable
        # (dishes,) for each batch, whatever else is planned; infinite against a hard rule.
        self.alone = {batch: self._alone(batch) + anywhere for batch in batches}

    def place(self, row: int) -> int:
        return int(np.searchsorted(self.rows, row))

    def added(self, picks: Picks, batch: Batch) -> Floats:
        """(dishes,) what each would add, as this batch, to the cost of a week with these picks."""
        week = {**self.staying, **picks}
        cost = self.alone[batch] + self.variety.added(list(week.values()))
        return cost + self.basket.added(self.helpings(week), batch.portions)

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

    def _spoiling(self, batch: Batch) -> Floats:
        """(dishes,) the cost of the foods that do not last until this batch is cooked."""
        age = (batch.slot.day - self.brief.bought_on(batch.slot)).days
        spoils = spoilage(age, self.brief.weights) * np.isfinite(self.basket.stock)
        return np.asarray(self._needs.sign() @ spoils)

    def _staleness(self, week: date) -> Floats:
        """(dishes,) the cost of resembling a dish of another week, which fades with the weeks."""
        brief, cost = self.brief, np.zeros(len(self.rows))
        for slot, row in brief.planned.items():
            if away := abs((brief.household.shop_before(slot.day) - week).days):
                like = self.variety.likeness(self.place(row))
                np.maximum(cost, 0.5 ** ((away - 7) / HALF_LIFE) * like, out=cost)
        return brief.weights.recent_likeness * cost
