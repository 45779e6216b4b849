"""The things that people rate, as the features that taste is learnt from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Sparse
from core.catalogue import Catalogue, Labels
from core.food.cuisine import general_cuisine
from core.food.table import food_table
from core.recipe import NOT_DISHES
from core.taste.features import Feature, Nominal, Numeric, Tags

_FLAVOUR_ENDS = {
    "salty": ("lightly salted dishes", "salty dishes"),
    "sour": ("mellow dishes", "tangy dishes"),
    "sweet": ("unsweet dishes", "sweet dishes"),
    "spicy": ("mild dishes", "spicy dishes"),
    "savoury": ("delicate dishes", "deeply savoury dishes"),
}


@dataclass(frozen=True, eq=False)
class Items:
    """n items. A *kind* is what a person may choose by; a *column* is one value of a kind."""

    features: tuple[Feature, ...]
    paper: tuple[Feature, ...]  # those of them that the paper's system may select
    familiar: Floats  # (n,) from 0 to 1: how likely a stranger is to know the dish from its card
    matrix: Sparse  # (n, columns) CSR
    kinds: tuple[str, ...]
    kind_of: Ints  # (columns,) positions in `kinds`
    feature_of: Ints  # (columns,) positions in `features`
    values: tuple[str, ...]  # what each column is called

    @classmethod
    def of(cls, paper: Sequence[Feature], others: Sequence[Feature], familiar: Floats) -> "Items":
        features = (*paper, *others)
        kinds = tuple(dict.fromkeys(feature.kind for feature in features))
        widths = [len(feature.values) for feature in features]
        return cls(
            features,
            tuple(paper),
            familiar,
            sparse.hstack([feature.design() for feature in features], format="csr"),
            kinds,
            np.repeat([kinds.index(feature.kind) for feature in features], widths),
            np.repeat(np.arange(len(features)), widths),
            tuple(value for feature in features for value in feature.values),
        )

    def __len__(self) -> int:
        return len(self.familiar)

    @cached_property
    def by_familiarity(self) -> Ints:
        """(n,) rows, the most recognisable first."""
        return np.argsort(-self.familiar)

    def table(self, rows: Ints) -> dict[str, list[str]]:
        """The paper's features of these rows as text, by column: what an `--items` file holds."""
        return {feature.name: feature.cells(rows) for feature in self.paper}


def items_of(catalogue: Catalogue) -> Items:
    paper = paper_features(catalogue)
    minutes = catalogue.measure("minutes")
    others: list[Feature] = [
        Nominal("course", catalogue.course),
        Numeric("minutes", minutes, "cooking time", "quick dishes", "slow dishes"),
        *(
            Numeric(flavour, catalogue.measure(flavour), "flavour", *ends)
            for flavour, ends in _FLAVOUR_ENDS.items()
        ),
    ]
    return Items.of(paper, others, _familiarity(catalogue))


def paper_features(catalogue: Catalogue) -> tuple[Feature, ...]:
    """The six features of Freyne et al., section 3.1; their broad category is the first."""
    ingredients, steps = "number of ingredients", "number of steps"
    return (
        Nominal("main ingredient", catalogue.category),
        Nominal("part of the world", _general_cuisines(catalogue.region)),
        Nominal("cuisine", catalogue.cuisine),
        Numeric(
            ingredients,
            catalogue.measure("ingredients"),
            ingredients,
            "short ingredient lists",
            "long ingredient lists",
        ),
        Numeric(steps, catalogue.measure("steps"), steps, "simple methods", "longer methods"),
        _ingredients(catalogue),
    )


def _general_cuisines(regions: Labels) -> Labels:
    general = Labels.of([*map(general_cuisine, regions.names), None])
    return Labels(general.names, general.codes[regions.codes])


def _ingredients(catalogue: Catalogue) -> Tags:
    """The foods of each recipe, but for staples: nobody chooses a dish for its salt or oil."""
    foods = food_table().foods
    telling = [i for i, food in enumerate(foods) if not (food.staple or food.vague)]
    return Tags("ingredients", tuple(foods[i].plural for i in telling), catalogue.foods[:, telling])


def _familiarity(catalogue: Catalogue) -> Floats:
    """Well-known dishes first; then main courses with a short title and everyday foods."""
    foods = catalogue.foods
    uses = np.log1p(np.bincount(foods.indices, minlength=foods.shape[1]), dtype=np.float32)
    everyday = foods @ (uses / uses.max(initial=1)) / np.maximum(np.diff(foods.indptr), 1)
    letters = np.fromiter(map(len, catalogue.titles), np.float32, len(catalogue))
    plain = np.clip((50 - letters) / 30, 0.1, 1)
    meal = np.where(catalogue.course.among(("main", "soup", "salad")), 1, 0.6)
    meal[catalogue.course.among(NOT_DISHES)] = 0.05
    guess = everyday * plain * np.where(catalogue.understood, 1, 0.5)
    familiar: Floats = meal * np.where(catalogue.well_known, 0.8 + 0.2 * guess, 0.5 * guess)
    return familiar
