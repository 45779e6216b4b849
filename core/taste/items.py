"""The things that people rate, as the features that taste is learnt from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Sparse
from core.catalogue import Catalogue, Labels
from core.food.cuisine import general_cuisine
from core.food.table import food_table
from core.limits import Limits
from core.recipe import MEATS, NOT_DISHES
from core.taste.features import Feature, Nominal, Numeric, Tags
from core.taste.prior.appeal import Prior

_SAMPLE = 10_000  # items enough to know the average one
_LEAST_SPREAD = 0.4  # or the one odd item of a nearly constant kind would have a huge variance
_FOOD_GROUPS = {
    **dict.fromkeys(MEATS, "meat"),
    **dict.fromkeys(("fish", "shellfish"), "seafood"),
    **dict.fromkeys(("eggs", "dairy"), "egg or dairy dishes"),
    **dict.fromkeys(("pulses", "vegetables", "grains", "fruit"), "plant foods"),
}
_FELT = (0.0, 0.6)  # a flavour's strength, from absent to unmistakable
# How much likelier these are to matter than another kind. The paper's people chose by broad
# category most often, and then by cuisine.
_ODDS = {"main ingredient": 3.0, "cuisine": 2.0, "heat": 2.0, "kind of dish": 1.5}
_STYLES = {  # the traits that are a matter of taste, not of convenience
    "comforting": "comfort food",
    "light": "light dishes",
    "child_friendly": "family favourites",
    "special": "dishes for an occasion",
}
_FLAVOUR_ENDS = {
    "salty": ("less salty dishes", "salty dishes"),
    "sour": ("less tangy dishes", "tangy dishes"),
    "sweet": ("less sweet dishes", "sweet dishes"),
    "savoury": ("less savoury dishes", "savoury dishes"),
}


@dataclass(frozen=True, eq=False)
class Items:
    """n items. A *kind* is what a person may choose by; a *column* is one value of a kind."""

    features: tuple[Feature, ...]
    paper: tuple[Feature, ...]  # those of them that the paper's system may select
    familiar: Floats  # (n,) from 0 to 1: how likely a stranger is to know the dish from its card
    matrix: Sparse  # (n, columns) CSR
    kinds: tuple[str, ...]
    odds: Floats  # (kinds,) how likely each is to matter, 1 being usual
    kind_of: Ints  # (columns,) positions in `kinds`
    feature_of: Ints  # (columns,) positions in `features`
    values: tuple[str, ...]  # what each column is called
    prior: Prior

    @classmethod
    def of(
        cls,
        paper: Sequence[Feature],
        others: Sequence[Feature],
        familiar: Floats,
        odds: Mapping[str, float] | None = None,
        prior: Prior | None = None,
    ) -> "Items":
        features = (*paper, *others)
        kinds = tuple(dict.fromkeys(feature.kind for feature in features))
        widths = [len(feature.values) for feature in features]
        return cls(
            features,
            tuple(paper),
            familiar,
            sparse.hstack([feature.design() for feature in features], format="csr"),
            kinds,
            np.array([(odds or {}).get(kind, 1.0) for kind in kinds]),
            np.repeat([kinds.index(feature.kind) for feature in features], widths),
            np.repeat(np.arange(len(features)), widths),
            tuple(value for feature in features for value in feature.values),
            prior or Prior.blank(len(familiar)),
        )

    def __len__(self) -> int:
        return len(self.familiar)

    def take(self, rows: Ints) -> "Items":
        """Only these items, in this order."""
        features, count = [feature.take(rows) for feature in self.features], len(self.paper)
        odds = dict(zip(self.kinds, self.odds.tolist(), strict=True))
        familiar, prior = self.familiar[rows], self.prior.take(rows)
        return Items.of(features[:count], features[count:], familiar, odds, prior)

    def without_prior(self) -> "Items":
        return replace(self, prior=Prior.blank(len(self)))

    @cached_property
    def centre(self) -> Floats:
        """(columns,) the average item."""
        mean: Floats = self._sample.T @ np.ones(self._sample.shape[0], np.float32)
        return mean / max(self._sample.shape[0], 1)

    @cached_property
    def scales(self) -> Floats:
        """(columns,) variances for the weights under which each kind moves ratings equally."""
        squares = np.bincount(self._sample.indices, self._sample.data**2, len(self.values))
        spread = squares / max(self._sample.shape[0], 1) - self.centre**2
        totals = np.bincount(self.kind_of, spread, len(self.kinds))
        return (1 / np.maximum(totals, _LEAST_SPREAD))[self.kind_of]

    def centred(self, rows: Ints) -> Floats:
        """(rows, columns) dense: how each item differs from the average one."""
        block: Floats = self.matrix[rows].toarray() - self.centre
        return block

    @cached_property
    def _sample(self) -> Sparse:
        return self.matrix[:: len(self) // _SAMPLE + 1]

    @cached_property
    def by_familiarity(self) -> Ints:
        """(n,) rows, the most recognisable first."""
        return np.argsort(-self.familiar)


def items_of(catalogue: Catalogue) -> Items:
    others: list[Feature] = [
        Nominal("food group", _grouped(catalogue.category, _FOOD_GROUPS.get), "main ingredient"),
        Nominal("meatless", _meatless(catalogue), "main ingredient"),
        Nominal("course", catalogue.course, "course"),
        Nominal("form", catalogue.form, "kind of dish"),
        _traits(catalogue),
        Numeric("minutes", catalogue.measure("minutes"), "effort", "quick dishes", "slow dishes"),
        Numeric("spicy", catalogue.measure("spicy"), "heat", "mild dishes", "spicy dishes", _FELT),
        *(
            Numeric(flavour, catalogue.measure(flavour), "flavour", *ends, _FELT)
            for flavour, ends in _FLAVOUR_ENDS.items()
        ),
    ]
    prior = Prior.of(catalogue)
    return Items.of(paper_features(catalogue), others, _familiarity(catalogue), _ODDS, prior)


def paper_features(catalogue: Catalogue) -> tuple[Feature, ...]:
    """The six features of Freyne et al., section 3.1. `feature.cells(rows)` is a column's text."""
    ingredients, steps = catalogue.measure("ingredients"), catalogue.measure("steps")
    lists = ("short ingredient lists", "long ingredient lists")
    return (
        Nominal("category", catalogue.category, "main ingredient"),
        Nominal("general_cuisine", _grouped(catalogue.region, general_cuisine), "cuisine"),
        Nominal("specific_cuisine", catalogue.cuisine, "cuisine"),
        Numeric("number_of_ingredients", ingredients, "effort", *lists),
        Numeric("number_of_steps", steps, "effort", "simple methods", "longer methods"),
        _ingredients(catalogue),
    )


def _grouped(labels: Labels, group: Callable[[str], str | None]) -> Labels:
    groups = Labels.of([*map(group, labels.names), group("")])
    return Labels(groups.names, groups.codes[labels.codes])


def _ingredients(catalogue: Catalogue) -> Tags:
    """The foods of each recipe, but for staples: nobody chooses a dish for its salt or oil."""
    foods = food_table().foods
    telling = [i for i, food in enumerate(foods) if not (food.staple or food.vague)]
    return Tags("ingredients", tuple(foods[i].plural for i in telling), catalogue.foods[:, telling])


def _meatless(catalogue: Catalogue) -> Labels:
    """The category cannot tell: potatoes with bacon are vegetables."""
    suits = catalogue.suiting(Limits(diets=frozenset({"vegetarian"})))
    return Labels(("vegetarian dishes",), suits.astype(np.intp) - 1)


def _traits(catalogue: Catalogue) -> Tags:
    having = np.column_stack([catalogue.having([trait]) for trait in _STYLES])
    return Tags("style", tuple(_STYLES.values()), sparse.csr_array(having))


def _familiarity(catalogue: Catalogue) -> Floats:
    """Well-known dishes first, of the big cuisines; then meals with a plain title and foods."""
    foods = catalogue.foods
    uses = np.log1p(np.bincount(foods.indices, minlength=foods.shape[1]), dtype=np.float32)
    everyday = foods @ (uses / uses.max(initial=1)) / np.maximum(np.diff(foods.indptr), 1)
    letters = np.fromiter(map(len, catalogue.titles), np.float32, len(catalogue))
    plain = np.clip((50 - letters) / 30, 0.1, 1)
    meal = np.where(catalogue.course.among(("main", "soup", "salad")), 1, 0.6)
    meal[catalogue.course.among(NOT_DISHES)] = 0.05
    guess = everyday * plain * np.where(catalogue.understood, 1, 0.5)
    cuisines = np.bincount(catalogue.cuisine.codes + 1, minlength=1)
    common = np.sqrt(cuisines / cuisines.max(initial=1))[catalogue.cuisine.codes + 1]
    famous = 0.6 + 0.2 * plain + 0.2 * common
    familiar: Floats = meal * np.where(catalogue.well_known, famous, 0.5 * guess)
    return familiar
