"""The paper's diversity goals and the critiques that point at them (Abbas, 3.4.2 to 4.3)."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import MEASURES
from core.explore.critique import PAPER_MEASURES, Critique
from core.explore.view import View

_FIRST_LOOK = 200
_COLUMNS = [MEASURES.index(name) for name in PAPER_MEASURES]


@dataclass(frozen=True, slots=True)
class Goal:
    """The parameters of a diversity goal, and the critiques that it gives."""

    size: int  # S, or L
    draws: int  # R
    strongest: int  # M, or K

    def dgf(self, view: View, row: int) -> list[Critique]:
        """Critiques toward the footprint, with the search space's means as thresholds."""
        rows, means = footprint(view, self), _means(view, slice(None), view.mask)
        return toward(view, row, rows, means, self.strongest)

    def adg(self, view: View, row: int) -> list[Critique]:
        """Critiques toward this recipe's own goal, with the goal's means as thresholds."""
        rows = walk(view, row, self.size)
        return toward(view, row, rows, _means(view, rows, np.ones(len(rows), bool)), self.strongest)


STUDY = Goal(size=10, draws=50, strongest=8)  # the user studies, sections 4.6.2 and 4.7.2
SIMULATION = Goal(size=100, draws=100, strongest=3)  # section 4.5.2


def footprint(view: View, goal: Goal) -> Ints:
    """DGF: the most diverse of R random lists of S recipes from the search space."""
    rows = np.flatnonzero(view.mask)
    if len(rows) <= goal.size:
        return rows
    lists = rows[_draws(len(rows), goal, np.random.default_rng(view.seed))]
    vectors = view.space.vectors(view.representation).take(lists.ravel())
    vectors = vectors.reshape(goal.draws, goal.size, vectors.shape[1])
    # The cosines of all pairs add up to |Σv|² - Σ|v|², so the least of that is the most diverse.
    alike = np.square(vectors.sum(axis=1)).sum(axis=1) - np.einsum("rsd,rsd->r", vectors, vectors)
    return np.asarray(lists[np.argmin(alike)])


def walk(view: View, row: int, size: int) -> Ints:
    """ADG: from the recipe to the farthest one not yet taken, and on from there, S times."""
    vectors = view.space.vectors(view.representation)
    rows = np.flatnonzero(view.mask)
    rows = rows[rows != row]
    rng = np.random.default_rng([view.seed, row])
    sample = rng.choice(rows, min(len(rows), _FIRST_LOOK), replace=False)
    near = vectors.take(np.append(sample, row))
    goal: list[int] = []
    taken = np.zeros(len(sample), bool)
    at: int | None = len(sample)
    for _ in range(min(size, len(rows))):
        here = goal[-1] if goal else row
        likeness = vectors.likeness(here)[sample] if at is None else near[:-1] @ near[at]
        likeness[taken] = np.inf
        at = int(np.argmin(likeness))
        # Nothing is farther than a recipe with nothing in common, so a sample often settles it.
        if likeness[at] == 0 or len(sample) == len(rows):
            goal.append(int(sample[at]))
        else:
            likeness = vectors.likeness(here)
            likeness[goal] = np.inf
            goal.append(int(rows[np.argmin(likeness[rows])]))
            at = None
        taken |= sample == goal[-1]
    return np.array(goal, np.intp)


def toward(view: View, row: int, goal: Ints, thresholds: Floats, count: int) -> list[Critique]:
    """Section 3.4.3: of the goal's M strongest leanings, those that the recipe is on the wrong
    side of, strongest first. `thresholds` has one value for each of PAPER_MEASURES."""
    measures = view.space.catalogue.measures
    values, own = measures[goal][:, _COLUMNS], measures[row, _COLUMNS]
    above, below = (values > thresholds).sum(axis=0), (values < thresholds).sum(axis=0)
    strongest = np.argsort(-np.maximum(above, below), kind="stable")[:count]
    more, less = (above > below) & (own < thresholds), (below > above) & (own > thresholds)
    return [
        Critique(PAPER_MEASURES[i], "+" if more[i] else "-")
        for i in strongest
        if more[i] or less[i]
    ]


def _draws(size: int, goal: Goal, rng: np.random.Generator) -> Ints:
    """(R, S) positions below `size`, distinct within each list (Floyd's sampling)."""
    tops = np.arange(size - goal.size, size)
    draws = rng.integers(tops + 1, size=(goal.draws, goal.size))
    for i in range(1, goal.size):
        draws[(draws[:, :i] == draws[:, i, None]).any(axis=1), i] = tops[i]
    return draws


def _means(view: View, rows: Ints | slice, among: Mask) -> Floats:
    """The mean of each of PAPER_MEASURES over `among` of these rows; NaN if it is never known."""
    weights, means = among.astype(float), np.full(len(_COLUMNS), np.nan, np.float32)
    for i, values in enumerate(view.space.catalogue.measure(name)[rows] for name in PAPER_MEASURES):
        if known := np.count_nonzero(among & (values == values)):
            means[i] = np.fmax(values, 0) @ weights / known
    return means
