"""Choosing a week's set of dishes: a greedy start, then taking a few out and choosing again."""

from collections.abc import Sequence

import numpy as np

from core.plan.batches import Batch
from core.plan.problem import TIE, Picks, Problem

_TRIES, _WORK = 36, 300  # a try takes longer with more meals, so their product is bounded too
_TAKEN_OUT = 4
_FRESH = 0.8  # the share of tries that must start from a dish which is not in the week
_JOLT, _NOT_THOSE = 0.12, 10  # points of noise on a try's first choice, and against the old dishes


def choose(problem: Problem, rng: np.random.Generator) -> dict[Batch, int]:
    """A dish for every batch that can have one."""
    # The batches with the least choice go first, or a Sunday could take the last quick dish.
    choice = {batch: np.isfinite(cost).sum() for batch, cost in problem.alone.items()}
    order = sorted(problem.batches, key=lambda batch: (choice[batch], rng.random()))
    picks = _improved(problem, {}, order * 2)
    least = problem.cost(picks)
    for _ in range(min(_TRIES, _WORK // len(picks)) if len(picks) > 1 else 0):
        filled = list(picks)
        out = [filled[at] for at in rng.permutation(len(filled))[:_TAKEN_OUT]]
        new = _tried(problem, picks, out, rng)
        if (cost := problem.cost(new)) < least - TIE:
            picks, least = new, cost
    return _improved(problem, picks, order)


def _improved(problem: Problem, picks: Picks, order: Sequence[Batch]) -> dict[Batch, int]:
    """Each batch in turn takes the best dish, given all the others."""
    picks = dict(picks)
    for batch in order:
        picks.pop(batch, None)
        cost = problem.added(picks, batch)
        if np.isfinite(cost).any():
            picks[batch] = int(cost.argmin())
    return picks


def _tried(
    problem: Problem, picks: Picks, out: list[Batch], rng: np.random.Generator
) -> dict[Batch, int]:
    """With these batches chosen again. One that is left no dish costs infinitely much."""
    new = {batch: dish for batch, dish in picks.items() if batch not in out}
    fresh = rng.random() < _FRESH
    # With so few meals, a small jolt would start every try from the same two or three dishes.
    jolt = _JOLT * (4 if len(picks) < _TAKEN_OUT else 1)
    for batch in out:
        cost = problem.added(new, batch)
        if batch == out[0] and fresh:  # or the try would only put back what it took out
            cost -= rng.gumbel(0, jolt, len(cost))
            cost[[picks[each] for each in out]] += _NOT_THOSE
        new[batch] = int(cost.argmin())
    return _exchanged(problem, new, out)


def _exchanged(problem: Problem, picks: dict[Batch, int], moved: list[Batch]) -> dict[Batch, int]:
    """A new dish may be worth having only on another day."""
    every = [(batch, problem.alone[batch]) for batch in picks]
    dishes = list(picks.values())
    for one in (at for at, (batch, _) in enumerate(every) if batch in moved):
        for other, (_, there) in enumerate(every):
            here, own, theirs = every[one][1], dishes[one], dishes[other]
            if here[theirs] + there[own] < here[own] + there[theirs] - TIE:
                dishes[one], dishes[other] = theirs, own
    return dict(zip(picks, dishes, strict=True))
