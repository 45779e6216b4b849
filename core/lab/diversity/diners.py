"""Simulated people for the diversity experiment (Abbas, section 4.5.2)."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.catalogue import Catalogue
from core.errors import Refusal
from core.explore.space import Space
from core.explore.view import adventure_from
from core.limits import Limits
from core.recipe import NOT_DISHES
from core.taste.crowd import USUAL, Crowd, learn_crowd
from core.taste.items import Items, items_of
from core.taste.predictors import PREDICTORS
from core.taste.signals import HIGHEST, LOWEST, Signals

SMALLEST_REGION = 30  # dishes: a profile, a week's plan and a full list
_RATED_SHARE = (0.1, 0.3)  # of their region
_MOST_RATED = 100
_RATED_ANYWHERE = 10
_LIKED = 4
_RATING_NOISE = 0.5


@dataclass(frozen=True, eq=False)
class Diner:
    """One simulated person, the same for every strategy."""

    seed: int
    region: str
    mask: Mask  # (n,) their region's dishes, less their profile
    affinity: Floats  # (n,) cosine with the centroid of their profile: what they choose by
    liking: Floats  # (n,) as the bot predicts it from their ratings
    taste: Floats  # (n,) their true ratings, which no strategy sees
    adventure: float


@dataclass(frozen=True, eq=False)
class Population:
    """Where diners come from."""

    space: Space
    items: Items
    crowd: Crowd
    dishes: Ints
    regions: dict[str, Ints]

    @classmethod
    def of(cls, catalogue: Catalogue) -> "Population":
        dishes = catalogue.allowed(Limits()) & ~catalogue.course.among(NOT_DISHES)
        if dishes.sum() < SMALLEST_REGION:
            raise Refusal(
                f"The experiment needs at least {SMALLEST_REGION} dishes and found {dishes.sum()}"
                " (sauces, drinks and seasonings do not count). Give it more recipes."
            )
        items, nobody = items_of(catalogue).without_prior(), np.array([], np.intp)
        crowd = learn_crowd(items, nobody, nobody, np.array([]))
        rows = np.flatnonzero(dishes)
        regions = _regions(catalogue, dishes) or {"anywhere": rows}
        return cls(Space(catalogue), items, crowd, rows, regions)

    def diner(self, seed: int, number: int) -> Diner:
        """They rate part of a random region; what they give 4 or more is their profile."""
        rng = np.random.default_rng([seed, number])
        region = str(rng.choice(list(self.regions)))
        local, taste = self.regions[region], self._taste(rng)
        rated = self._rated(local, rng)
        ratings = np.rint(rng.normal(taste[rated], _RATING_NOISE)).clip(LOWEST, HIGHEST)
        at_home = np.isin(rated, local)
        profile = rated[at_home & (ratings >= min(_LIKED, ratings[at_home].max()))]
        in_region, in_profile = (np.isin(np.arange(len(taste)), rows) for rows in (local, profile))
        return Diner(
            seed=int(rng.integers(2**31)),
            region=region,
            mask=in_region & ~in_profile,
            affinity=self.space.vectors("ingredients").centrality(in_profile),
            liking=PREDICTORS["default"](
                self.items, self.crowd, Signals.rated(rated, ratings)
            ).liking,
            taste=taste,
            adventure=adventure_from(self.space.catalogue, rated, ratings),
        )

    def _rated(self, local: Ints, rng: np.random.Generator) -> Ints:
        count = min(round(len(local) * rng.uniform(*_RATED_SHARE)), _MOST_RATED)
        anywhere = rng.choice(self.dishes, _RATED_ANYWHERE, replace=False)
        return np.union1d(rng.choice(local, count, replace=False), anywhere)

    def _taste(self, rng: np.random.Generator) -> Floats:
        """Random feelings about each main ingredient, cuisine and food, in equal parts."""
        catalogue = self.space.catalogue
        parts = [catalogue.foods @ rng.normal(size=catalogue.foods.shape[1])]
        for kind in catalogue.category, catalogue.cuisine:
            parts.append(rng.normal(size=len(kind.names) + 1)[kind.codes])
        feeling = np.sum([(part - part.mean()) / (part.std() or 1) for part in parts], axis=0)
        return np.asarray(np.clip(USUAL + feeling / len(parts) ** 0.5, LOWEST, HIGHEST))


def _regions(catalogue: Catalogue, dishes: Mask) -> dict[str, Ints]:
    """The dishes of each region that has enough to explore."""
    labels = catalogue.region
    regions = {name: np.flatnonzero(dishes & labels.among([name])) for name in labels.names}
    return {name: rows for name, rows in regions.items() if len(rows) >= SMALLEST_REGION}
