"""Active learners by name: each chooses the next items for a person to rate."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from core.arrays import Ints, Mask
from core.taste.crowd import Crowd
from core.taste.items import Items
from core.taste.signals import Signals


@dataclass(frozen=True, eq=False)
class Batch:
    rows: Ints
    features: tuple[str, ...] = ()  # the kinds of feature selected for this person


class Learner(Protocol):
    def __call__(
        self,
        items: Items,
        crowd: Crowd,
        signals: Signals,
        candidates: Mask,
        rng: np.random.Generator,
        size: int = 5,
    ) -> Batch: ...


def random(
    items: Items,
    crowd: Crowd,
    signals: Signals,
    candidates: Mask,
    rng: np.random.Generator,
    size: int = 5,
) -> Batch:
    rows = np.flatnonzero(candidates)
    return Batch(rng.choice(rows, min(size, len(rows)), replace=False))


LEARNERS: dict[str, Learner] = dict.fromkeys(
    ("default", "personalised", "entropy", "random"), random
)
