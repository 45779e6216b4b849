"""Every recipe as columns, so that a question about all of them is a few array operations.

A *row* is a position in these arrays; an *id* is a recipe's lasting key in the database.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import repeat
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Ints, Mask, Sparse
from core.food.table import food_table
from core.limits import Limits
from core.recipe import ALLERGENS, DIETS, EQUIPMENT, FLAVOURS, NUTRIENTS, TRAITS, Recipe

PUBLIC = 0  # the owner of recipes that everyone may see
MEASURES = (
    *FLAVOURS, *NUTRIENTS, "minutes", "ingredients", "steps",
    "active_minutes", "cost", "price", "appeal", "servings",
)  # fmt: skip
# By id, the limits against which someone has checked the labels of a recipe's unknown lines.
Checks: TypeAlias = Mapping[int, Limits]
_UNCHECKED: Checks = MappingProxyType({})
_MOST_GRAMS = 1e6  # keeps a misread amount finite
_CODE = np.dtype("<u2")
_MEASURE = np.dtype("<f4")


class Entry(NamedTuple):
    """One recipe's share of the catalogue, flat so that it is stored and loaded as it is.

    Foods are packed as positions in the food table, so an entry lasts as long as that table does.
    """

    id: int
    owner: int
    title: str
    cuisine: str | None
    region: str | None
    course: str
    category: str
    allergens: int
    diets: int
    understood: bool
    well_known: bool
    measures: bytes
    foods: bytes
    mentions: bytes
    form: str | None
    equipment: int
    traits: int
    ahead: bool
    grams: bytes  # a serving, of each of `foods`

    @classmethod
    def of(cls, recipe: Recipe, id: int, owner: int = PUBLIC) -> "Entry":
        values = {
            **recipe.flavours,
            **recipe.nutrition,
            "minutes": recipe.minutes,
            "ingredients": sum([not line.heading for line in recipe.ingredients]),
            "steps": len(recipe.steps) or None,
            "active_minutes": recipe.active_minutes,
            "cost": recipe.cost,
            "price": recipe.price,
            "appeal": recipe.appeal,
            "servings": recipe.servings,
        }
        grams = _grams_a_serving(recipe)
        return cls(
            id,
            owner,
            recipe.title,
            recipe.cuisine,
            recipe.region,
            recipe.course,
            recipe.category,
            _bits(recipe.allergens, ALLERGENS),
            _bits(recipe.diets | recipe.seeming_diets, DIETS),
            recipe.understood,
            recipe.well_known,
            np.array([values.get(name) for name in MEASURES], _MEASURE).tobytes(),
            _packed(grams),
            _packed(recipe.mentions),
            recipe.form,
            _bits(recipe.equipment, EQUIPMENT),
            _bits(recipe.traits, TRAITS),
            recipe.ahead is not None,
            np.array(list(grams.values()), _MEASURE).tobytes(),
        )


@dataclass(frozen=True)
class Labels:
    """A nominal column: `names[codes[row]]`, with code -1 where the value is unknown."""

    names: tuple[str, ...]
    codes: Ints

    @classmethod
    def of(cls, values: Sequence[str | None]) -> "Labels":
        names = tuple(sorted(name for name in set(values) if name is not None))
        code: dict[str | None, int] = {name: i for i, name in enumerate(names)}
        return cls(names, np.fromiter(map(code.get, values, repeat(-1)), np.intp, len(values)))

    def __getitem__(self, row: int) -> str | None:
        return self.names[self.codes[row]] if self.codes[row] >= 0 else None

    def among(self, wanted: Iterable[str]) -> Mask:
        """Which rows have one of these values."""
        chosen = set(wanted)
        return np.array([*(name in chosen for name in self.names), False])[self.codes]


@dataclass(frozen=True, eq=False)
class Catalogue:
    """The columns of n recipes in order of id. Never changed: a new one replaces it."""

    ids: Ints  # (n,)
    owners: Ints  # (n,)
    titles: tuple[str, ...]
    cuisine: Labels
    region: Labels
    course: Labels
    category: Labels
    allergens: Ints  # (n,) a bit for each of ALLERGENS
    seeming_diets: Ints  # (n,) a bit for each of DIETS that no known food breaks
    understood: Mask  # (n,)
    well_known: Mask  # (n,)
    measures: Floats  # (n, MEASURES) column-major, NaN where unknown
    foods: Sparse  # (n, foods in the table) CSR, 1 where the ingredient list has the food
    mentions: Sparse  # the same shape, CSC, true where the food may be in the dish at all
    form: Labels
    equipment: Ints  # (n,) a bit for each of EQUIPMENT
    traits: Ints  # (n,) a bit for each of TRAITS
    ahead: Mask  # (n,) something must be done hours earlier
    grams: Sparse  # the cells of `foods`: grams a serving, and 0 where no amount is given

    @classmethod
    def of(cls, recipes: Iterable[Recipe]) -> "Catalogue":
        """Public recipes with ids from 1."""
        return cls.load([Entry.of(recipe, id) for id, recipe in enumerate(recipes, 1)])

    @classmethod
    def load(cls, entries: Sequence[Sequence[object]]) -> "Catalogue":
        """From entries, or plain tuples of their fields, in order of id."""
        columns = zip(*entries, strict=True) if entries else [()] * len(Entry._fields)
        column: dict[str, tuple[Any, ...]] = dict(zip(Entry._fields, columns, strict=True))
        measures = np.frombuffer(b"".join(column["measures"]), _MEASURE)
        foods = _matrix(column["foods"], np.float32)
        grams = np.frombuffer(b"".join(column["grams"]), _MEASURE).copy()
        return cls(
            ids=np.array(column["id"], np.int64),
            owners=np.array(column["owner"], np.int64),
            titles=column["title"],
            cuisine=Labels.of(column["cuisine"]),
            region=Labels.of(column["region"]),
            course=Labels.of(column["course"]),
            category=Labels.of(column["category"]),
            allergens=np.array(column["allergens"], np.uint16),
            seeming_diets=np.array(column["diets"], np.uint16),
            understood=np.array(column["understood"], bool),
            well_known=np.array(column["well_known"], bool),
            measures=np.asfortranarray(measures.reshape(-1, len(MEASURES))),
            foods=foods,
            mentions=_matrix(column["mentions"], np.bool_).tocsc(),
            form=Labels.of(column["form"]),
            equipment=np.array(column["equipment"], np.uint16),
            traits=np.array(column["traits"], np.uint16),
            ahead=np.array(column["ahead"], bool),
            grams=_by_food(grams, foods.indices, foods.indptr),
        )

    def __len__(self) -> int:
        return len(self.ids)

    def measure(self, name: str) -> Floats:
        """(n,) one of MEASURES for every recipe."""
        return self.measures[:, MEASURES.index(name)]

    def locate(self, ids: Sequence[int] | Ints) -> tuple[Ints, Mask]:
        """The rows of those ids that the catalogue has, and which of the ids they were."""
        wanted = np.asarray(ids, np.int64)
        rows = np.searchsorted(self.ids, wanted)
        found = rows < len(self)
        found[found] = self.ids[rows[found]] == wanted[found]
        return rows[found], found

    def rows(self, ids: Sequence[int] | Ints) -> Ints:
        """The rows of those ids that the catalogue has, in the order given."""
        return self.locate(ids)[0]

    def mentioning(self, foods: Iterable[str]) -> Mask:
        """Which recipes may contain one of these foods or a kind of it."""
        table = food_table()
        columns = [table.index[kind] for food in foods for kind in table.family(food)]
        found = np.zeros(len(self), bool)
        found[self.mentions[:, columns].indices] = True
        return found

    def needing(self, equipment: Iterable[str]) -> Mask:
        """Which recipes need any of this equipment."""
        return (self.equipment & _bits(frozenset(equipment), EQUIPMENT)).astype(bool)

    def having(self, traits: Iterable[str]) -> Mask:
        """Which recipes have all of these traits."""
        wanted = _bits(frozenset(traits), TRAITS)
        return ~(~self.traits & wanted).astype(bool)

    def allowed(
        self, limits: Limits, person: int | Sequence[int] = PUBLIC, checks: Checks = _UNCHECKED
    ) -> Mask:
        """Which recipes this person, or these people, may be offered."""
        mask = self._public.copy()
        mask[self._private] = np.isin(self.owners[self._private], person)
        return mask & self.suiting(limits, checks) if limits else mask

    def suiting(self, limits: Limits, checks: Checks = _UNCHECKED) -> Mask:
        """Which recipes are within these limits. With any limit, unknown means unsafe.

        A check answers for the unknown lines, if it covers every limit, and never for what is seen.
        """
        mask = np.ones(len(self), bool)
        if limits:
            diets = _bits(limits.diets, DIETS)
            mask &= self.understood
            mask[self.rows([id for id, covered in checks.items() if not limits - covered])] = True
            mask &= (self.allergens & _bits(limits.allergens, ALLERGENS)) == 0
            mask &= (self.seeming_diets & diets) == diets
        if limits.foods:
            mask &= ~self.mentioning(limits.foods)
        return mask

    @cached_property
    def _private(self) -> Ints:
        return np.flatnonzero(self.owners)

    @cached_property
    def _public(self) -> Mask:
        return np.equal(self.owners, PUBLIC)


@lru_cache(maxsize=4096)
def _bits(names: frozenset[str], order: tuple[str, ...]) -> int:
    return sum(1 << order.index(name) for name in names)


def _grams_a_serving(recipe: Recipe) -> dict[str, float]:
    """By food, in order of name, as the food table is."""
    grams = dict.fromkeys(sorted([line.food for line in recipe.ingredients if line.food]), 0.0)
    for line in recipe.ingredients:
        if line.food and line.grams:
            grams[line.food] += min(line.grams / recipe.servings, _MOST_GRAMS)
    return grams


def _packed(foods: Iterable[str]) -> bytes:
    return np.array(sorted(map(food_table().index.__getitem__, foods)), _CODE).tobytes()


def _matrix(packed: Sequence[bytes], dtype: type[np.generic]) -> Sparse:
    columns = np.frombuffer(b"".join(packed), _CODE).astype(np.int32)
    starts = np.cumsum([0, *map(len, packed)], dtype=np.int32) // _CODE.itemsize
    return _by_food(np.ones(len(columns), dtype), columns, starts)


def _by_food(values: NDArray[Any], columns: Ints, starts: Ints) -> Sparse:
    from scipy import sparse  # a tenth of a second, which an import and its workers are spared

    return sparse.csr_array((values, columns, starts), (len(starts) - 1, len(food_table().foods)))
