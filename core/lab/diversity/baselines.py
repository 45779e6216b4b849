"""Strategies that only the experiment uses: plain rankings, and one's buttons on another's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Ints, Mask
from core.explore.critique import Bound, Critique
from core.explore.diversitybite import beyond
from core.explore.strategies import Strategy
from core.explore.view import LIST_SIZE, Round, View, best

MMR_SPREAD, MMR_TASTE = 1.3, 0.1
_MMR_SHORTLIST = 300

Ranking = Callable[[View, int, Sequence[Critique], tuple[Bound, ...]], Round]


@dataclass(frozen=True)
class Crossed:
    """The first list of one strategy, the buttons of another, and any ranking."""

    opening: Strategy
    buttons: Strategy
    ranking: Ranking

    def start(self, view: View) -> Ints:
        return self.opening.start(view)

    def offer(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        return self.buttons.offer(view, row, bounds)

    def possible(self, view: View, row: int, bounds: tuple[Bound, ...]) -> tuple[Critique, ...]:
        return self.buttons.possible(view, row, bounds)

    def apply(
        self, view: View, row: int, critiques: Sequence[Critique], bounds: tuple[Bound, ...]
    ) -> Round:
        """A button that has no results under this ranking counts as "more like this"."""
        result = self.ranking(view, row, critiques, bounds)
        return result if len(result.rows) else self.ranking(view, row, (), bounds)


def shuffled(view: View, row: int, critiques: Sequence[Critique], _: tuple[Bound, ...]) -> Round:
    """Any ten dishes that pass."""
    among, bounds = beyond(view, row, critiques)
    chance = np.random.default_rng(view.seed).random(len(among))
    return Round(best(chance, among, LIST_SIZE), bounds)


def mmr(view: View, row: int, critiques: Sequence[Critique], _: tuple[Bound, ...]) -> Round:
    """Maximal marginal relevance: cosine and liking, less the mean cosine with earlier picks."""
    among, bounds = beyond(view, row, critiques)
    vectors = view.space.vectors(view.representation)
    merit = vectors.likeness(row) + MMR_TASTE * view.liking
    rows = best(merit, among, _MMR_SHORTLIST)
    taken = vectors.take(rows)
    picks: list[int] = []
    left: Mask = np.ones(len(rows), bool)
    while len(picks) < LIST_SIZE and left.any():
        clash = taken @ taken[picks].sum(axis=0) / max(len(picks), 1)
        picks.append(int(best(merit[rows] - MMR_SPREAD * clash, left, 1)[0]))
        left[picks[-1]] = False
    return Round(rows[picks], bounds)
