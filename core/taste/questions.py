"""The Bayesian learner: ask about the recognisable dishes whose ratings would teach the most."""

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.taste.bayes import NOISE, STRENGTHS, WINDOW, Evidence, embed, prior_variances
from core.taste.crowd import Crowd
from core.taste.items import Items
from core.taste.signals import HIGHEST, LOWEST, Signals

_SHORTLIST = 1500  # the most recognisable candidates, from which each batch draws its pool
_POOL = 200
_TARGETS = 200  # candidates that stand for everything which will have to be predicted
_CEILING = 0.3  # an answer near an end of the scale is cut off there, so it counts as noisier
_CURIOSITY = 6.0  # the worth of learning which kinds matter, against that of lower variance


def most_informative(
    items: Items,
    crowd: Crowd,
    signals: Signals,
    candidates: Mask,
    rng: np.random.Generator,
    size: int,
) -> tuple[Ints, Floats]:
    """The rows to ask about, and (kinds,) the probability that each kind matters."""
    signals = signals.latest(WINDOW)
    evidence = Evidence.of(items, crowd, signals)
    chances = evidence.chances(items.odds)
    pool = _pool(items, candidates, rng, max(_POOL, size))
    targets = sample(np.flatnonzero(candidates), rng, _TARGETS)

    rows = np.concatenate([signals.rows, pool, targets])
    vectors = embed(items, crowd, prior_variances(items, chances), rows)
    m, asked = len(signals), len(signals) + len(pool)
    prior = vectors[:asked] @ vectors.T
    gain = np.linalg.solve(prior[:m, :m] + np.diag(NOISE * signals.noise), prior[:m, m:])
    posterior = prior[m:, m:] - prior[m:, :m] @ gain.astype(np.float32)

    expected = crowd.mean + crowd.appeal[pool] + evidence.surprises @ gain[:, : len(pool)]
    noise = NOISE + _CEILING * (expected - (LOWEST + HIGHEST) / 2) ** 2
    worth = items.familiar[pool] + 1e-3
    worth *= 1 + _CURIOSITY * _disagreement(items, evidence, chances, signals.rows, pool)
    return pool[_greedy(posterior, noise, worth, min(size, len(pool)))], chances.sum(1)


def sample(rows: Ints, rng: np.random.Generator, size: int) -> Ints:
    """`size` of the rows at random, or all of them if there are no more."""
    return rng.choice(rows, min(size, len(rows)), replace=False)


def _pool(items: Items, candidates: Mask, rng: np.random.Generator, size: int) -> Ints:
    """A draw of candidates that strongly favours the recognisable ones."""
    order = items.by_familiarity
    shortlist = order[candidates[order]][: max(_SHORTLIST, size)]
    keys = rng.exponential(size=len(shortlist)) / (items.familiar[shortlist] + 1e-3) ** 4
    return shortlist[np.argsort(keys)[:size]]


def _disagreement(
    items: Items, evidence: Evidence, chances: Floats, rated: Ints, pool: Ints
) -> Floats:
    """(pool,) how far the rival accounts of what matters differ about each item, in noise units."""
    strong = STRENGTHS[1]
    covariances = evidence.base + strong * evidence.grams
    duals = np.linalg.solve(covariances, evidence.surprises)
    weights = strong * items.scales * (duals @ items.centred(rated))
    weights *= items.kind_of == np.arange(len(items.kinds))[:, None]
    shifts = items.matrix[pool] @ weights.T - weights @ items.centre
    matters = chances.sum(1)
    spread: Floats = shifts**2 @ (matters * (1 - matters)) / NOISE
    return spread


def _greedy(covariance: Floats, noise: Floats, worth: Floats, size: int) -> list[int]:
    """Positions in the pool, each the one that most lowers the targets' remaining variance.

    `covariance` is (pool, pool + targets). A rating's effect on it does not depend on the answer,
    so a whole batch can be planned, and an item like one already chosen has little left to add.
    """
    chosen: list[int] = []
    for _ in range(size):
        totals = covariance.diagonal() + noise
        scores = worth * (covariance[:, len(worth) :] ** 2).sum(1) / totals
        scores[chosen] = -1
        chosen.append(best := int(scores.argmax()))
        covariance = covariance - np.outer(covariance[:, best] / totals[best], covariance[best])
    return chosen
