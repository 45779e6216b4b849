"""The food table: what each food is called, what it is a kind of, and what is in it.

The data is in `foods/`, a file for each aisle; docs/food-table.md describes the columns.
"""

import csv
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from operator import itemgetter
from pathlib import Path
from types import MappingProxyType

from core.recipe import ALLERGENS, DIETS, FLAVOURS, NUTRIENTS

FOLDER = Path(__file__).with_name("foods")
# In the order of a walk through a shop.
AISLES = (
    "Fruit and vegetables", "Bakery", "Meat", "Fish", "Dairy and eggs", "Chilled",
    "Tins and jars", "Pasta, rice and pulses", "Oils and sauces", "Herbs and spices",
    "World foods", "Baking", "Nuts and dried fruit", "Breakfast and spreads",
    "Snacks and sweets", "Drinks", "Beer, wine and spirits", "Frozen", "Other",
)  # fmt: skip
ROLES = ("main", "base", "aromatic", "seasoning", "fat", "liquid", "other")
SOLD = ("piece", "weight", "volume", "can", "bunch", "head", "jar", "free")

_SLAUGHTERED = ("vegetarian", "vegan")
_MEAT = (*_SLAUGHTERED, "pescatarian")
# Every word of the `contains` column, and the diets that it rules out.
_RULES_OUT: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys(ALLERGENS, ()),
    **dict.fromkeys(("milk", "eggs", "animal"), ("vegan",)),
    **dict.fromkeys(("crustaceans", "molluscs", "rennet"), (*_SLAUGHTERED, "kosher")),
    "fish": _SLAUGHTERED,
    "meat": _MEAT,
    "pork": (*_MEAT, "no_pork", "kosher"),
    "beef": (*_MEAT, "no_beef"),
    "alcohol": ("no_alcohol",),
    "unkosher": ("kosher",),
    "hot": ("mild",),
}
_INHERITED = ("category", "role", "sold", "tastes", "density", "weights")
_FIGURES = ("ndb", "edible", *NUTRIENTS)
_ADDED_UP = ("contains", "hides")
_nutrient_cells = itemgetter(*NUTRIENTS)

Row = dict[str, str]


@dataclass(frozen=True, slots=True)
class Food:
    """One food. Whatever it inherits from its parent, or hides, is already filled in."""

    name: str  # the key: lower case, singular, British
    plural: str  # the same as `name` for foods that are not counted
    synonyms: tuple[str, ...]
    parent: str | None
    aisle: str  # one of AISLES
    category: str  # one of CATEGORIES
    role: str  # one of ROLES: how it serves in a dish
    allergens: frozenset[str]
    diets: frozenset[str]  # those it suits
    hides: frozenset[str]  # foods that it usually contains: pesto hides pine nut and parmesan
    vague: bool  # "sauce" or "filling": too loose to say what is in it
    staple: bool  # most kitchens keep it: salt, oil, flour
    ndb: str | None  # USDA SR28's number for the figures below
    nutrients: tuple[float | None, ...]  # in 100 g, in the order and units of NUTRIENTS
    density: float | None  # grams a millilitre, as it is usually measured
    weights: Mapping[str, float]  # edible grams by unit; "piece" is one medium one
    tastes: tuple[float, ...]  # by FLAVOURS, 0 to 10: the strength of a mouthful of it alone
    edible: float  # the share of the bought weight that is eaten
    sold: str  # one of SOLD: how a shopping list counts it
    bought_as: tuple[str, float] | None  # a food, and the edible grams of it for a gram of this


@dataclass(frozen=True)
class FoodTable:
    foods: tuple[Food, ...]
    index: Mapping[str, int]  # position by `Food.name`

    def __getitem__(self, name: str) -> Food:
        return self.foods[self.index[name]]

    def ancestors(self, name: str) -> tuple[str, ...]:
        """Parent first, root last."""
        return self._ancestors[name]

    def family(self, name: str) -> frozenset[str]:
        """The food and all its descendants."""
        return self._families[name]

    def families(self, names: Iterable[str]) -> frozenset[str]:
        """These foods and all their descendants."""
        return frozenset().union(*map(self.family, names))

    @cached_property
    def _ancestors(self) -> Mapping[str, tuple[str, ...]]:
        def above(food: Food) -> tuple[str, ...]:
            return (food.parent, *above(self[food.parent])) if food.parent else ()

        return {food.name: above(food) for food in self.foods}

    @cached_property
    def _families(self) -> Mapping[str, frozenset[str]]:
        families = {name: [name] for name in self.index}
        for name in self.index:
            for ancestor in self.ancestors(name):
                families[ancestor].append(name)
        return {name: frozenset(family) for name, family in families.items()}


@cache
def food_table() -> FoodTable:
    """The table that comes with Tastebud."""
    return build_table(read_rows())


def read_rows() -> Iterator[Row]:
    """Every food's cells as they are written, with the aisle of its file."""
    for aisle in AISLES:
        path = FOLDER / f"{aisle.lower().replace(',', '').replace(' ', '-')}.csv"
        with path.open(encoding="utf-8-sig", newline="") as file:
            lines = filter(any, csv.reader(file))
            header = ["aisle", *next(lines)]
            for cells in lines:
                yield dict(zip(header, (aisle, *cells), strict=True))


def build_table(written: Iterable[Row]) -> FoodTable:
    """Fills in, in place, what the rows inherit. Foods are in order of name."""
    rows = {row["name"]: row for row in written}
    waiting = dict(rows)
    while waiting:
        _inherit(waiting.popitem()[1], waiting, rows)
    names = sorted(rows)
    foods = tuple([_food(rows[name], rows) for name in names])
    return FoodTable(foods, {name: i for i, name in enumerate(names)})


def _inherit(row: Row, waiting: dict[str, Row], rows: Mapping[str, Row]) -> None:
    """Settles the parent first, if it is still waiting."""
    if not row["parent"]:
        return
    parent = rows[row["parent"]]
    if waiting.pop(row["parent"], None):
        _inherit(parent, waiting, rows)
    for column in _INHERITED if row["ndb"] else _INHERITED + _FIGURES:
        if not row[column]:
            row[column] = parent[column]
    for column in _ADDED_UP:
        row[column] = _add_up(row[column], parent[column])


@cache
def _add_up(own: str, parents: str) -> str:
    """A list with the parent's items added, but for its `item?` and any that `-item` takes away."""
    items = _items(own)
    handed_down = [
        item for item in _items(parents) if not item.endswith("?") and f"-{item}" not in items
    ]
    return "; ".join(item for item in (*handed_down, *items) if not item.startswith("-"))


def _food(row: Row, rows: Mapping[str, Row]) -> Food:
    hides, contains = _names(row["hides"]), _names(row["contains"])
    if hides:
        hides = _closure(hides, rows) - {row["name"]}
        contains = contains.union(*[_names(rows[name]["contains"]) for name in hides])
    allergens, diets = _allergens_and_diets(contains)
    vague = row["flag"] == "vague"
    # By position: twenty keywords make loading measurably slower.
    return Food(
        row["name"],
        row["plural"] or row["name"],
        _items(row["synonyms"]),
        row["parent"] or None,
        row["aisle"],
        row["category"],
        row["role"],
        allergens,
        frozenset() if vague else diets,
        hides,
        vague,
        row["flag"] == "staple",
        row["ndb"] or None,
        _numbers(_nutrient_cells(row)),
        float(row["density"]) if row["density"] else None,
        _amounts(row["weights"]),
        _tastes(row["tastes"]),
        float(row["edible"] or 1),
        row["sold"],
        _amount(row["bought_as"]) if row["bought_as"] else None,
    )


def _closure(hidden: frozenset[str], rows: Mapping[str, Row]) -> frozenset[str]:
    """These foods, and those that they hide in turn."""
    found = fresh = hidden
    while fresh:
        fresh = frozenset().union(*[_names(rows[name]["hides"]) for name in fresh]) - found
        found |= fresh
    return found


@cache
def _allergens_and_diets(contains: frozenset[str]) -> tuple[frozenset[str], frozenset[str]]:
    ruled_out = [diet for word in contains for diet in _RULES_OUT[word]]
    return contains.intersection(ALLERGENS), frozenset(DIETS).difference(ruled_out)


@cache
def _numbers(cells: tuple[str, ...]) -> tuple[float | None, ...]:
    return tuple([float(cell) if cell else None for cell in cells])


def _items(cell: str) -> tuple[str, ...]:
    return tuple([item.strip() for item in cell.split(";")]) if cell and cell != "none" else ()


@cache
def _names(cell: str) -> frozenset[str]:
    return frozenset(item.removesuffix("?") for item in _items(cell))


@cache
def _amounts(cell: str) -> Mapping[str, float]:
    """`piece 110; slice 14` as a mapping."""
    return MappingProxyType(dict(map(_amount, _items(cell))))


@cache
def _amount(item: str) -> tuple[str, float]:
    name, _, amount = item.rpartition(" ")
    return name, float(amount)


@cache
def _tastes(cell: str) -> tuple[float, ...]:
    strengths = dict.fromkeys(FLAVOURS, 0.0)
    strengths.update(map(_amount, _items(cell)))
    return tuple(strengths.values())
