"""The default model: Bayesian linear regression that learns which kinds of feature matter.

    rating = crowd mean + item's appeal + level + weights · features + shared · factors + noise

`level`, `weights` and `shared` are the person's own, with Gaussian priors. The prior variance of a
kind's weights is itself unknown: faint, or one of `STRENGTHS`. The ratings give each strength a
posterior probability, which does the work of the paper's feature selection without betting
everything on one subset.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.taste.crowd import USUAL, Crowd
from core.taste.items import Items
from core.taste.signals import HIGHEST, LOWEST, Signals

# Variances, in squared points of the scale from 1 to 5.
NOISE = 0.7
LEVEL = 0.45
FAINT = 0.03
STRENGTHS = np.array([0.15, 0.7, 3.0])
_ODDS = np.array([0.09, 0.011, 0.003])  # of each strength against faint, before any rating
_STEADINESS = 10.0  # ratings' worth of belief that this person's spread is the usual one
_OWN = 0.6  # the share of a rating's noise that is lasting taste for that very dish
_MARGIN = 0.1  # predictions this near an end of the scale are squeezed, so that none tie
WINDOW = 80  # the latest signals, which decide what matters; all of them decide the weights


@dataclass(frozen=True, eq=False)
class Evidence:
    """m signals as a Gaussian process, ready for asking how strong each kind is."""

    surprises: Floats  # (m,) the ratings less the crowd's prediction
    grams: Floats  # (kinds, m, m) how alike the items are in each kind
    base: Floats  # (m, m) the covariance if every kind is faint
    steadiness: float = _STEADINESS

    @classmethod
    def of(cls, items: Items, crowd: Crowd, signals: Signals) -> "Evidence":
        alone, factors = cls.alone(items, signals), crowd.factors[signals.rows]
        return cls(_surprises(crowd, signals), alone.grams, alone.base + factors @ factors.T)

    @classmethod
    def alone(cls, items: Items, signals: Signals) -> "Evidence":
        """As if nobody else had rated anything."""
        block = items.centred(signals.rows) * np.sqrt(items.scales)
        parts = [block[:, items.kind_of == kind] for kind in range(len(items.kinds))]
        grams = np.array([part @ part.T for part in parts])
        base = LEVEL + FAINT * grams.sum(0) + np.diag(NOISE * signals.noise)
        return cls(signals.ratings - USUAL, grams, base)

    def support(self, strengths: Floats) -> Floats:
        """(kinds, strengths) log Bayes factors of each strength against faint."""
        added = strengths[:, None, None] * self.grams[:, None]
        ratios = self._log_likelihood(self.base + added) - self._log_likelihood(self.base)
        return np.minimum(ratios, 500)

    def chances(self, usual: Floats) -> Floats:
        """(kinds, strengths) posterior probabilities, given each kind's `Items.odds`."""
        odds = np.exp(self.support(STRENGTHS)) * np.outer(usual, _ODDS)
        chances: Floats = odds / (1 + odds.sum(1, keepdims=True))
        return chances

    def _log_likelihood(self, covariances: Floats) -> Floats:
        """Of (..., m, m) covariances: Student's t, as the person's overall spread is unknown."""
        m = len(self.surprises)
        # Cholesky of the bordered matrix leaves L⁻¹y in its last row, so one call does both jobs.
        bordered = np.full((*covariances.shape[:-2], m + 1, m + 1), 1e9)
        bordered[..., :m, :m] = covariances
        bordered[..., m, :m] = bordered[..., :m, m] = self.surprises
        lower = np.linalg.cholesky(bordered)
        volume = np.log(np.diagonal(lower, axis1=-2, axis2=-1)[..., :m]).sum(-1)
        misfit = np.log(self.steadiness + (lower[..., m, :m] ** 2).sum(-1))
        likelihood: Floats = -volume - (m + self.steadiness) / 2 * misfit
        return likelihood


@dataclass(frozen=True, eq=False)
class Belief:
    """The posterior mean for one person."""

    variances: Floats  # (columns,) of the weights' prior, given what matters to this person
    duals: Floats  # (m,) each signal's pull: the weights are a sum of the rated items times these
    level: float
    weights: Floats  # (columns,)
    shared: Floats  # (r,)

    def liking(self, items: Items, crowd: Crowd, signals: Signals) -> Floats:
        """(n,) float32 expected ratings."""
        liking: Floats = items.matrix @ self.weights
        liking += crowd.mean + self.level - float(items.centre @ self.weights)
        liking += crowd.appeal + crowd.factors @ self.shared
        liking[signals.rows] += _OWN * NOISE * signals.noise * self.duals
        return within_scale(liking)


def believe(items: Items, crowd: Crowd, signals: Signals) -> Belief:
    chances = Evidence.of(items, crowd, signals.latest(WINDOW)).chances(items.odds)
    variances = prior_variances(items, chances)
    design, factors = items.matrix[signals.rows].astype(float), crowd.factors[signals.rows]
    transposed, noise = design.T, NOISE * signals.noise

    def weights_of(duals: Floats) -> Floats:
        weights: Floats = variances * (transposed @ duals - items.centre * duals.sum())
        return weights

    def covariance_times(duals: Floats) -> Floats:
        weights = weights_of(duals)
        level = LEVEL * duals.sum() - items.centre @ weights
        product: Floats = design @ weights + level + factors @ (duals @ factors) + noise * duals
        return product

    duals = _solve(covariance_times, _surprises(crowd, signals))
    weights, shared = weights_of(duals).astype(np.float32), (duals @ factors).astype(np.float32)
    return Belief(variances, duals, LEVEL * float(duals.sum()), weights, shared)


def prior_variances(items: Items, chances: Floats) -> Floats:
    """(columns,) each weight's prior variance, averaged over the strengths of its kind."""
    least = FAINT * items.odds**2  # a kind that most people choose by counts from the first rating
    variances: Floats = (least + chances @ STRENGTHS)[items.kind_of] * items.scales
    return variances


def embed(items: Items, crowd: Crowd, variances: Floats, rows: Ints) -> Floats:
    """(rows, anything) vectors whose dot products are the prior covariance of the ratings."""
    block = items.matrix[rows]
    used = np.unique(block.indices)  # the other columns hardly tell these items apart
    content = block[:, used].toarray()
    content -= items.centre[used]
    content *= np.sqrt(variances[used], dtype=np.float32)
    level = np.full((len(rows), 1), LEVEL**0.5, np.float32)
    return np.hstack([content, crowd.factors[rows], level])


def within_scale(liking: Floats) -> Floats:
    """Bring predictions between 1 and 5 in place, keeping their order."""
    for end, outwards in ((HIGHEST - _MARGIN, 1), (LOWEST + _MARGIN, -1)):
        beyond = np.flatnonzero(liking > end if outwards > 0 else liking < end)
        excess = np.abs(liking[beyond] - end)
        liking[beyond] = end + outwards * _MARGIN * excess / (excess + _MARGIN)
    return liking


def _surprises(crowd: Crowd, signals: Signals) -> Floats:
    return signals.ratings - crowd.mean - crowd.appeal[signals.rows]


def _solve(times: Callable[[Floats], Floats], target: Floats) -> Floats:
    """x with times(x) = target, by conjugate gradients: linear in the number of signals."""
    solution, residual, direction = np.zeros(len(target)), target, target
    error = start = residual @ residual
    for _ in range(150):
        if error <= 1e-5 * start:
            break
        product = times(direction)
        step = error / (direction @ product)
        solution += step * direction
        residual = residual - step * product
        error, before = residual @ residual, error
        direction = residual + error / before * direction
    return solution
