"""Making a share of a method's choices at random, so that each has a known probability."""

import numpy as np

from core.arrays import Floats, Ints, Mask


def explored(
    rows: Ints, candidates: Mask, share: float, rng: np.random.Generator
) -> tuple[Ints, Floats]:
    """The list after exploring, and the probability of each of its dishes standing where it does.

    Going down the list, each place changes with probability `share` for any candidate that is
    not yet placed, its own dish included. So every candidate can reach every place, and none
    comes twice. The probabilities are marginal: they hold whatever the other places got.
    """
    others = candidates.copy()
    others[rows] = False
    pool = np.concatenate([rows, np.flatnonzero(others)]).astype(np.intp)
    came_from = np.arange(len(pool))
    for place in np.flatnonzero(rng.random(len(rows)) < share).tolist():
        other = int(rng.integers(place, len(pool)))
        came_from[[place, other]] = came_from[[other, place]]
    starts = came_from[: len(rows)]
    chances = [_chance(int(start), place, len(pool), share) for place, start in enumerate(starts)]
    return pool[starts], np.array(chances)


def _chance(start: int, end: int, count: int, share: float) -> float:
    """That the dish which began at `start`, of `count`, finishes at `end`."""
    # The chances that it is still where it began, and that it is at any one other open place.
    home, away = 1.0, 0.0
    for place in range(end):
        here, swap = home if place == start else away, share / (count - place)
        home, away = (each * (1 - swap) + here * swap for each in (home, away))
    unplaced = away * (count - end) + (home - away if start >= end else 0)
    return (1 - share) * (home if start == end else away) + share * unplaced / (count - end)
