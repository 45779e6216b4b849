"""What a strategy knows about one person at one tap, and what it hands back."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import Catalogue
from core.explore.critique import Bound
from core.explore.space import Space

LIST_SIZE = 10  # the paper's N
USUAL_ADVENTURE = 0.5
_MANY = 10_000  # scores
_NEUTRAL = 3  # on the rating scale of 1 to 5
_PRIOR_RATINGS = 5  # the ratings at which a person's own answers count for half


@dataclass(frozen=True, eq=False)
class View:
    space: Space
    mask: Mask  # (n,) the search space: results never leave it
    liking: Floats  # (n,) predicted ratings from 1 to 5
    planned: Ints  # rows in this week's plan
    seen: Ints  # rows shown in recent rounds
    adventure: float = USUAL_ADVENTURE  # 0 keeps lists close to the card, 1 spreads them widest
    representation: str = "ingredients"
    seed: int = 0
    soft: Floats | float = 0.0  # (n,) the share of the soft constraints that each recipe meets

    def passing(self, bound: Bound, rows: Ints | slice = slice(None)) -> Mask:
        """Which of these rows pass; by default, which of the whole catalogue."""
        return bound.passes(self.space.measure(bound.critique.measure)[rows])

    def value(self, row: int, measure: str) -> float:
        return float(self.space.measure(measure)[row])

    def unplanned(self) -> Mask:
        """The search space, less the planned dishes and other versions of them."""
        left = self.mask.copy()
        for row in self.planned:
            left &= self.space.names != self.space.names[row]
        return left


@dataclass(frozen=True, eq=False)
class Round:
    rows: Ints  # at most LIST_SIZE, best first
    bounds: tuple[Bound, ...]  # those now in force, oldest first; every row passes them all
    near: int | None = None  # how many of the first rows are the card's kind of dish, if judged


def best(scores: Floats, among: Mask, count: int) -> Ints:
    """The rows of `among` with the highest scores, best first; the earlier row wins a tie."""
    if len(scores) > _MANY:
        # The best of a sample set a bar that the best of all must reach, and few others do.
        every = math.isqrt(len(scores) // count) + 1
        if len(sample := scores[::every][among[::every]]) >= count:
            among = among & (scores >= np.partition(sample, -count)[-count])
    rows = among.nonzero()[0]
    scores = scores[rows]
    if len(rows) > count:
        kept = scores >= np.partition(scores, -count)[-count]
        rows, scores = rows[kept], scores[kept]
    return rows[np.argsort(-scores, kind="stable")[:count]]


def adventure_from(
    catalogue: Catalogue, rows: Sequence[int] | Ints, ratings: Sequence[float] | Floats
) -> float:
    """How adventurous a person starts: the share of the kinds of dish they rated that they like.

    Kinds are cuisines and main ingredients. Few ratings stay near USUAL_ADVENTURE.
    """
    if not len(rows):
        return USUAL_ADVENTURE
    rated = np.asarray(rows, np.intp)
    welcome = (np.sign(np.asarray(ratings, float) - _NEUTRAL) + 1) / 2
    breadth = np.mean(
        [_breadth(kind.codes[rated], welcome) for kind in (catalogue.cuisine, catalogue.category)]
    )
    trust = len(rows) / (len(rows) + _PRIOR_RATINGS)
    return float(USUAL_ADVENTURE + trust * (breadth - USUAL_ADVENTURE))


def _breadth(kinds: Ints, welcome: Floats) -> float:
    """The mean welcome of a kind, so that ten liked curries count once."""
    _, kind, counts = np.unique(kinds, return_inverse=True, return_counts=True)
    return float(np.mean(np.bincount(kind, welcome) / counts))
