"""Which dishes a person is likely to know, learnt from those that they said they do not."""

import numpy as np

from core.arrays import Floats, Mask
from core.taste.features import Nominal
from core.taste.items import Items
from core.taste.signals import Signals

_NEARLY = 0.8  # of the best candidate's chance
_FEWEST = 40  # candidates, so that a learner has a choice
# The most by which strange dishes lower the chance of others that share this with them.
_CARRIES = {"specific_cuisine": 0.9, "general_cuisine": 0.4, "form": 0.25}


def recognisable(items: Items, signals: Signals, candidates: Mask, size: int) -> Mask:
    """The candidates that they are likeliest to know: at least `size`, if there are so many."""
    chances = _chances(items, signals)
    own, fewest = chances[candidates], max(_FEWEST, size)
    if len(own) <= fewest:
        return candidates
    least = _NEARLY * own.max()
    if np.count_nonzero(own >= least) < fewest:
        least = np.partition(own, -fewest)[-fewest]
    known: Mask = candidates & (chances >= least)
    return known


def _chances(items: Items, signals: Signals) -> Floats:
    chances = items.familiar
    if not len(signals.unknown):
        return chances
    for feature in items.features:
        if isinstance(feature, Nominal) and feature.name in _CARRIES:
            codes, width = feature.attribute + 1, len(feature.values) + 1
            strange = np.bincount(codes[signals.unknown], minlength=width)
            strange[0] = 0  # having no cuisine is nothing in common
            met = strange + np.bincount(codes[signals.rows], minlength=width)
            chances = chances * (1 - _CARRIES[feature.name] * strange / (met + 1))[codes]
    return chances
