"""Which earlier critiques outlast a new one, under the default strategy."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Ints, Mask
from core.explore.critique import Bound, Critique
from core.explore.view import LIST_SIZE, View

ENOUGH = 3  # a recent critique stays in force while it leaves this many results
RECENT = 2  # before the new one


def accumulated(
    view: View,
    rows: Ints | slice,
    passing: Mask,
    near: Mask,
    critiques: Sequence[Critique | None],
    bounds: tuple[Bound, ...],
) -> tuple[Mask, Mask]:
    """Narrow each new critique's results, (c, rows), by the earlier bounds, the latest first.

    Also gives which of those stay in force, as (c, bounds). One that is no longer RECENT must
    leave a full list of dishes `near` the card, or a long session would end among the few oddities
    that pass everything. One that costs no result always stays.
    """
    kept = np.zeros((len(critiques), len(bounds)), bool)
    for age, bound in enumerate(reversed(bounds)):
        left = passing & view.passing(bound, rows)
        if age < RECENT or not any(critiques):
            roomy = _count(left) >= _needed(passing, ENOUGH)
        else:
            roomy = _count(left & near) >= _needed(passing & near, LIST_SIZE)
        stays = roomy & [not (new and new.replaces(bound.critique)) for new in critiques]
        passing, kept[:, -1 - age] = left | (passing & ~stays[:, None]), stays
    return passing, kept


def narrowed(
    view: View, among: Mask, near: Mask, critique: Critique | None, bounds: tuple[Bound, ...]
) -> tuple[Mask, tuple[Bound, ...]]:
    """The same for one critique's results in the whole catalogue, with the bounds that stay."""
    (left,), (kept,) = accumulated(view, slice(None), among[None], near, [critique], bounds)
    return left, tuple(bound for bound, stays in zip(bounds, kept, strict=True) if stays)


def _needed(results: Mask, wanted: int) -> Ints:
    return np.maximum(np.minimum(_count(results), wanted), 1)


def _count(results: Mask) -> Ints:
    """(c,) from (c, rows). Counting set bits is many times quicker than adding up booleans."""
    return np.asarray(np.bitwise_count(np.packbits(results, axis=1)).sum(axis=1))
