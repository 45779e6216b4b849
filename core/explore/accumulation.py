"""Which earlier critiques outlast a new one, under the default strategy."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Ints, Mask
from core.explore.critique import Bound, Critique
from core.explore.view import LIST_SIZE, View

FEW = 3  # where no full list is to be had, an earlier critique may cut the results to this many
RECENT = 2  # the critiques just before the new one


def accumulated(
    view: View,
    rows: Ints | slice,
    passing: Mask,
    near: Mask,
    critiques: Sequence[Critique | None],
    bounds: tuple[Bound, ...],
) -> tuple[Mask, Mask]:
    """Narrow each new critique's results, (c, rows), by the earlier bounds, the latest first.

    Also gives which of those stay in force, as (c, bounds): none may cut a full list short. For
    one that is no longer RECENT only dishes `near` the card count, or a long session would end
    among the few oddities that pass everything.
    """
    kept = np.zeros((len(critiques), len(bounds)), bool)
    for age, bound in enumerate(reversed(bounds)):
        left = passing & view.passing(bound, rows)
        roomy = _roomy(passing, left)
        if age >= RECENT and any(critiques):
            roomy &= _roomy(passing & near, left & near)
        stays = roomy & [not (new and new.replaces(bound.critique)) for new in critiques]
        passing, kept[:, -1 - age] = left | (passing & ~stays[:, None]), stays
    return passing, kept


def narrowed(
    view: View, among: Mask, near: Mask, critique: Critique | None, bounds: tuple[Bound, ...]
) -> tuple[Mask, tuple[Bound, ...]]:
    """The same for one critique's results in the whole catalogue, with the bounds that stay."""
    (left,), (kept,) = accumulated(view, slice(None), among[None], near, [critique], bounds)
    return left, tuple(bound for bound, stays in zip(bounds, kept, strict=True) if stays)


def _roomy(before: Mask, after: Mask) -> Mask:
    """(c,) where a bound leaves enough of the results that there were."""
    had = _count(before)
    return np.asarray(_count(after) >= np.where(had >= LIST_SIZE, LIST_SIZE, np.clip(had, 1, FEW)))


def _count(results: Mask) -> Ints:
    """(c,) from (c, rows). Counting set bits is many times quicker than adding up booleans."""
    return np.asarray(np.bitwise_count(np.packbits(results, axis=1)).sum(axis=1))
