"""Predictors by name: each turns one person's signals into a rating for every item."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from core.arrays import Floats
from core.taste import paper
from core.taste.bayes import Belief, believe, within_scale
from core.taste.crowd import USUAL, Crowd
from core.taste.items import Items
from core.taste.signals import Signals

_TREE_WINDOW = 500  # the latest signals; a tree of thousands would hold up a tap


@dataclass(frozen=True, eq=False)
class Taste:
    """What a predictor makes of one person, and what it made it from."""

    liking: Floats  # (n,) float32 predicted ratings, from 1 to 5
    signals: Signals
    crowd: Crowd
    belief: Belief | None = None  # only the Bayesian model can account for its predictions


def bayesian(items: Items, crowd: Crowd, signals: Signals) -> Taste:
    belief = believe(items, crowd, signals)
    return Taste(belief.liking(items, crowd, signals), signals, crowd, belief)


def model_tree(items: Items, crowd: Crowd, signals: Signals) -> Taste:
    """The paper's: M5P on the features that CFS selects, from this person's ratings alone."""
    if not len(signals):
        return Taste(np.full(len(items), USUAL, np.float32), signals, crowd)
    latest = signals.latest(_TREE_WINDOW)
    liking = paper.predict(items, latest, paper.predictive(items, latest))
    return Taste(within_scale(liking).astype(np.float32), signals, crowd)


Predictor: TypeAlias = Callable[[Items, Crowd, Signals], Taste]
PREDICTORS: dict[str, Predictor] = {
    "default": bayesian,
    "m5p": model_tree,
}
