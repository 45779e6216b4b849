"""The few hundred dishes that are worth comparing for a week, out of any number."""

from collections.abc import Hashable, Sequence

import numpy as np

from core.arrays import Floats, Ints
from core.catalogue import Catalogue
from core.columns import count_of, per_catalogue
from core.food.groceries import groceries
from core.plan.batches import Batch
from core.plan.brief import Brief
from core.plan.goods import goods
from core.plan.household import SATURDAY
from core.plan.merit import merit
from core.plan.rules import permitted

_BEST, _BEST_OF_A_KIND, _EASIEST, _NAME_BUCKETS = 400, 150, 50, 4096
_KINDS_IN_FULL = 2  # with more kinds of batch, each sends fewer
_SHARED = 0.5  # of what a dish adds to the list, the part that other dishes will not also need


def shortlist(
    brief: Brief, batches: Sequence[Batch], had: Floats, rng: np.random.Generator
) -> Ints:
    """Rows, in order. `had` is (goods,), above zero for what is at home or on the list already."""
    missing = lacking_foods(brief.catalogue, had)
    kinds = {_kind(brief, batch): batch for batch in batches}
    share = min(1, _KINDS_IN_FULL / len(kinds))
    return np.unique(np.concatenate([_best(brief, b, missing, share, rng) for b in kinds.values()]))


def lacking_foods(catalogue: Catalogue, had: Floats) -> Floats:
    """(n,) how many of each dish's foods are not had at all. Kitchens differ in a few only."""
    difference = goods().staple.astype(np.float32) - (had > 0)
    return _beyond_staples(catalogue) + count_of(
        catalogue, difference[groceries().arrays.bought_as]
    )


@per_catalogue
def _beyond_staples(catalogue: Catalogue) -> Floats:
    usual = ~goods().staple[groceries().arrays.bought_as]
    return np.asarray(catalogue.foods @ usual.astype(np.float32))


def _kind(brief: Brief, batch: Batch) -> Hashable:
    """Batches of one kind choose from the same dishes, and the last of them stands for all."""
    eaters = frozenset((id(brief.mask_at(s)), id(brief.liking_at(s))) for s in batch.slots)
    return batch.slot.meal, batch.slot.day.weekday() < SATURDAY, bool(batch.leftovers), eaters


def _best(
    brief: Brief, batch: Batch, missing: Floats, share: float, rng: np.random.Generator
) -> Ints:
    catalogue, weights = brief.catalogue, brief.weights
    rows = np.flatnonzero(permitted(brief, batch))
    if len(rows) <= _BEST + _BEST_OF_A_KIND:
        return rows
    missing = missing[rows]
    worth = merit(brief, batch, rows) - _SHARED * weights.item * missing
    worth += weights.chance * rng.random(len(rows), np.float32)
    # In a large catalogue the best liked are all alike, so each kind of dish sends its best.
    forms = catalogue.form.codes[rows] + 1
    kinds = forms * len(catalogue.category.names) + catalogue.category.codes[rows]
    names = brief.space.names[rows] % _NAME_BUCKETS
    best = [
        _winners(worth, names, round(share * _BEST)),
        _winners(worth, kinds, round(share * _BEST_OF_A_KIND)),
        _winners(worth - 10 * missing, names, _EASIEST),
    ]
    return np.asarray(rows[np.concatenate(best)])


def _winners(worth: Floats, groups: Ints, count: int) -> Ints:
    """The positions of the best of each group, for the `count` best groups."""
    best = np.full(groups.max() + 1, -np.inf, worth.dtype)
    np.maximum.at(best, groups, worth)
    winners = np.flatnonzero(worth == best.take(groups))
    return winners[np.argsort(-worth[winners])[:count]]
