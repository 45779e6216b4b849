"""Planners by name: each picks the dishes for the meals that are cooked in one week."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from core.arrays import Mask
from core.exploring import explored
from core.plan.batches import Batch
from core.plan.brief import Brief
from core.plan.choosing import choose
from core.plan.days import arranged
from core.plan.problem import Problem
from core.plan.rules import permitted
from core.plan.stock import stock_at
from core.plan.week import Slot


class Planner(Protocol):
    def __call__(
        self, brief: Brief, batches: Sequence[Batch], rng: np.random.Generator
    ) -> Mapping[Slot, int]:
        """A row for each batch's slot, among its `candidates`. A slot left out stays open."""


def candidates(brief: Brief, batch: Batch, picked: Mapping[Slot, int]) -> Mask:
    """(n,) the dishes that suit this batch, less any version of those already in its week."""
    mask, names, week_of = permitted(brief, batch), brief.space.names, brief.household.shop_before
    for slot, row in {**brief.planned, **picked}.items():
        if slot != batch.slot and week_of(slot.day) == week_of(batch.slot.day):
            mask &= names != names[row]
    return mask


def default(brief: Brief, batches: Sequence[Batch], rng: np.random.Generator) -> dict[Slot, int]:
    """The set first, and then its days."""
    stock = stock_at(brief, brief.household.shop_before(batches[0].slot.day))
    problem = Problem(brief, batches, stock, rng)
    picks = arranged(problem, choose(problem, rng))
    return {batch.slot: int(problem.rows[dish]) for batch, dish in picks.items()}


def shuffle(brief: Brief, batches: Sequence[Batch], rng: np.random.Generator) -> dict[Slot, int]:
    """The baseline: any dish that keeps the hard rules."""
    picked: dict[Slot, int] = {}
    for batch in batches:
        if len(rows := np.flatnonzero(candidates(brief, batch, picked))):
            picked[batch.slot] = int(rng.choice(rows))
    return picked


@dataclass
class Exploring:
    """A planner with a share of its picks made at random, which notes what it did."""

    planner: Planner
    share: float
    scores: dict[Slot, float] = field(default_factory=dict)  # predicted ratings
    probabilities: dict[Slot, float] = field(default_factory=dict)  # given the week's other dishes

    def __call__(
        self, brief: Brief, batches: Sequence[Batch], rng: np.random.Generator
    ) -> dict[Slot, int]:
        picked = dict(self.planner(brief, batches, rng))
        for batch in batches:
            if (slot := batch.slot) not in picked:
                continue
            if self.share:
                among = candidates(brief, batch, picked)
                rows, chances = explored(np.array([picked[slot]]), among, self.share, rng)
                picked[slot], self.probabilities[slot] = int(rows[0]), float(chances[0])
            self.scores[slot] = round(float(brief.liking_at(slot)[picked[slot]]), 3)
        return picked


PLANNERS: dict[str, Planner] = {"default": default, "shuffle": shuffle}
