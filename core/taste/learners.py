"""Active learners by name: each chooses the next items for a person to rate."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from core.arrays import Ints, Mask
from core.taste import paper
from core.taste.bayes import WINDOW
from core.taste.crowd import Crowd
from core.taste.items import Items
from core.taste.opening import opening
from core.taste.questions import most_informative, sample
from core.taste.recognition import recognisable
from core.taste.signals import Signals

_SEEDS = 5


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


def default(
    items: Items,
    crowd: Crowd,
    signals: Signals,
    candidates: Mask,
    rng: np.random.Generator,
    size: int = 5,
) -> Batch:
    """The bot's: the paper's learner, over the dishes that this person is likely to know.

    Its seed ratings, and any batch for which no feature is selected, span what divides people.
    """
    known = recognisable(items, signals, candidates, size)
    if len(signals) >= _SEEDS:
        batch = personalised(items, crowd, signals, known, rng, size)
        if batch.features:
            return batch
    return Batch(opening(items, crowd, signals.latest(WINDOW), known, rng, size))


def bayesian(
    items: Items,
    crowd: Crowd,
    signals: Signals,
    candidates: Mask,
    rng: np.random.Generator,
    size: int = 5,
) -> Batch:
    """The ratings that would tell the Bayesian model most."""
    rows, chances = most_informative(items, crowd, signals, candidates, rng, size)
    likely = [kind for kind in np.argsort(-chances) if chances[kind] > 0.5]
    return Batch(rows, tuple(items.kinds[kind] for kind in likely))


def personalised(
    items: Items,
    crowd: Crowd,
    signals: Signals,
    candidates: Mask,
    rng: np.random.Generator,
    size: int = 5,
) -> Batch:
    """The paper's learner: cover the unrated values of the features that CFS selects."""
    features = paper.predictive(items, signals)
    rows = paper.uncovered(features, signals.rows, candidates, rng, size)
    return Batch(rows, tuple(feature.name for feature in features))


def entropy(
    items: Items,
    crowd: Crowd,
    signals: Signals,
    candidates: Mask,
    rng: np.random.Generator,
    size: int = 5,
) -> Batch:
    """The items whose ratings vary most between people; at random where nobody has rated."""
    rows = np.flatnonzero(candidates)
    keys = 1e-6 * rng.random(len(rows)) - crowd.entropy[rows]
    top = np.argpartition(keys, size)[:size] if len(rows) > size else np.arange(len(rows))
    return Batch(rows[top[np.argsort(keys[top])]])


def random(
    items: Items,
    crowd: Crowd,
    signals: Signals,
    candidates: Mask,
    rng: np.random.Generator,
    size: int = 5,
) -> Batch:
    return Batch(sample(np.flatnonzero(candidates), rng, size))


LEARNERS: dict[str, Learner] = {
    "default": default,
    "bayesian": bayesian,
    "personalised": personalised,
    "entropy": entropy,
    "random": random,
}
