"""Simulated people with planted rating biases, as the paper believes real people to have."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Floats, Ints
from core.errors import Refusal
from core.lab.taste.rating_table import Survey
from core.taste.crowd import USUAL
from core.taste.features import Feature, Numeric, Tags
from core.taste.items import Items
from core.taste.signals import HIGHEST, LOWEST

RATED = 110  # dishes a person; the paper's mean was 109
_DISHES = 343  # as many as the paper had, so that people's ratings overlap as theirs did
_FEWEST = 30
_DEPTHS = (0.206, 0.392, 0.224, 0.178)  # the shares who reason on 1 to 4 features: Table III
_FIRST_FEATURE = 6.0  # how much likelier the broad category is than another feature
# Standard deviations in points.
_BIAS, _GENEROSITY, _APPEAL, _NOISE = 1.0, 0.4, 0.3, 0.6


def simulate(items: Items, dishes: Ints, people: int, rng: np.random.Generator) -> Survey:
    """Each person rates by one to four of the paper's features, plus a dish's appeal to all."""
    if len(dishes) < _FEWEST:
        raise Refusal(f"Simulated people need {_FEWEST} dishes to rate, and have {len(dishes)}.")
    items = items.take(rng.permutation(dishes)[:_DISHES]).without_prior()  # appeal is planted
    dishes = np.arange(len(items))
    appeal, count = rng.normal(0, _APPEAL, len(dishes)), min(RATED, len(dishes))
    rows, ratings, planted = [], [], []
    for _ in range(people):
        features = _features(items, rng)
        feeling = _BIAS * bias(features, dishes, rng) + appeal + rng.normal(USUAL, _GENEROSITY)
        rated = rng.permutation(len(dishes))[:count]
        rows.append(rated)
        ratings.append(rate(feeling[rated], _NOISE, rng))
        planted.append(tuple(feature.name for feature in features))
    return Survey(
        "simulated people with planted biases",
        items,
        np.repeat(np.arange(people), count),
        np.concatenate(rows),
        np.concatenate(ratings),
        planted=tuple(planted),
    )


def bias(features: Sequence[Feature], rows: Ints, rng: np.random.Generator) -> Floats:
    """(rows,) of mean 0 and variance 1: a random feeling for each value; a slope for a number."""
    parts = []
    for feature in features:
        if isinstance(feature, Numeric):
            quartiles = feature.quartiles[rows]
            parts.append(rng.choice([-1, 1]) * np.where(quartiles < 0, 1.5, quartiles))
        else:
            parts.append(rng.normal(size=len(feature.values) + 1)[feature.attribute[rows]])
    return _standard(np.sum([_standard(part) for part in parts], axis=0))


def rate(feeling: Floats, noise: float, rng: np.random.Generator) -> Floats:
    return np.rint(rng.normal(feeling, noise)).clip(LOWEST, HIGHEST)


def _features(items: Items, rng: np.random.Generator) -> list[Feature]:
    single = [feature for feature in items.paper if not isinstance(feature, Tags)]
    odds = np.array([_FIRST_FEATURE, *[1.0] * (len(single) - 1)])
    depth = rng.choice(len(_DEPTHS), p=_DEPTHS) + 1
    return [single[i] for i in rng.choice(len(single), depth, replace=False, p=odds / odds.sum())]


def _standard(values: Floats) -> Floats:
    return np.asarray((values - values.mean()) / (values.std() or 1))
