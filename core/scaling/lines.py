"""A recipe's lines for another number of servings, in the cook's own units."""

import math
import re
from collections.abc import Set
from dataclasses import dataclass

from core.food.ingredients.amounts import Amounts, Quantity, read_amounts
from core.food.ingredients.units import CONTAINERS, UNITS
from core.food.lines import quantities, read_line
from core.food.table import Food, food_table
from core.plan.household import Units
from core.recipe import NOT_DISHES, Ingredient, Recipe
from core.scaling import measures
from core.scaling.measures import Measure, size_of
from core.scaling.plurals import agree

_MADE_WHOLE = ("bread", "dessert", "sauce", "seasoning")
_IN_A_TIN = re.compile(r"\b(?:quiche|tart|tarte|loaf|meatloaf|terrine|wellington)\b", re.I)
_DIVISIBLE_UNITS = CONTAINERS | {"bunch", "head", "bulb", "loaf", "ball", "stick", "recipe", "cube"}
_CUPPED_AISLES = (
    "Baking", "Pasta, rice and pulses", "Nuts and dried fruit", "Breakfast and spreads",
    "Oils and sauces", "Herbs and spices",
)  # fmt: skip
_NEVER_CUPPED = frozenset(("pasta", "noodle", "chocolate"))
_POURED = frozenset(("water", "oil", "vinegar", "soy sauce", "coconut milk", "evaporated milk"))
_SMALL_PIECE, _LARGE_PIECE = 12, 250  # grams: a bay leaf is under one, a baguette over the other
_NEXT_ITEM = re.compile(r", (?=[\d¼-¾])(?![^(]*\))")
_SIZE_NOTE = re.compile(r"(?: each)?\)")


def batch(recipe: Recipe, servings: int) -> float:
    """The servings to make for so many people. A cake or a sauce is made whole, or twice."""
    if not is_made_whole(recipe):
        return servings
    if recipe.course in NOT_DISHES or "servings" in recipe.estimated:
        return recipe.servings
    return recipe.servings * math.ceil(servings / recipe.servings)


def is_made_whole(recipe: Recipe) -> bool:
    whole_bird = any(
        line.food == "whole chicken" and line.unit is None for line in recipe.ingredients
    )
    return recipe.course in _MADE_WHOLE or whole_bird or bool(_IN_A_TIN.search(recipe.title))


def scale(line: Ingredient, factor: float, units: Units) -> str:
    """The line times `factor`. A converted measure is followed by the source's own, in brackets."""
    if line.heading:
        return line.text
    items = _NEXT_ITEM.split(line.text)
    if len(items) > 1 and _are_foods(items):
        return ", ".join(scale(Ingredient(item), factor, units) for item in items)
    read = read_line(line.text)
    amounts = read_amounts(line.text)._replace(unit=read.ingredient.unit)
    return _Rewriting(line.text, amounts, read.naming.food, factor, units).done()


def _are_foods(items: list[str]) -> bool:
    """Whether each has its own food and amount, as in `2 cups flour, 1 cup oats`."""
    return all(read.naming.food and read.scaling for read in map(read_line, items))


def is_divisible(food: Food | None, unit: str | None) -> bool:
    """Half an onion or half a can will do; half an egg, a fillet or a bay leaf will not."""
    if unit or food is None:
        return unit is None or unit in _DIVISIBLE_UNITS
    piece = food.weights.get("piece", 0)
    if food.aisle in ("Meat", "Fish", "Dairy and eggs", "Bakery"):
        return piece >= _LARGE_PIECE
    return piece >= _SMALL_PIECE or _is_a(food, {"chilli"})


def is_poured(food: Food) -> bool:
    return food.sold == "volume" or _is_a(food, _POURED)


def _is_a(food: Food, kinds: Set[str]) -> bool:
    return not kinds.isdisjoint((food.name, *food_table().ancestors(food.name)))


@dataclass(frozen=True)
class _Rewriting:
    text: str
    amounts: Amounts
    food: Food | None
    factor: float
    units: Units

    def done(self) -> str:
        """Works from the end of the line, so that the spans still to do stay where they were."""
        text = self._with_size_note()
        for found in reversed(self._growing()):
            before, after = text[: found.start], text[found.end :]
            if found.measured:
                text = before + self._measured(found, before, after) + after
            elif self.factor != 1:
                text = before + self._counted(found, after)
        return text

    def _growing(self) -> list[Quantity]:
        """`A pinch` stays a pinch, but `a can of beans` is one can."""
        implied = self.amounts.scaling[: self.amounts.implied]
        ones = [found for found in implied if found.amount == 1 and found.unit in _DIVISIBLE_UNITS]
        return [*ones, *quantities(self.text)]

    def _with_size_note(self) -> str:
        """`1/2 can (400 g size)`, `1 can (400 g)` and `2 cans (400 g each)`."""
        size, found = next(iter(self.amounts.sizes), None), self._growing()
        if (
            not size
            or not found
            or self.factor == 1
            or found[-1].end > size.start
            or not found[0].unit
        ):
            return self.text
        if not (note := _SIZE_NOTE.match(self.text, size.end)):
            return self.text
        cans = self._counts(found[0])[-1].amount
        word = " each" if cans > 1 else " size" if cans < 1 else ""
        return f"{self.text[: size.end]}{word}){self.text[note.end() :]}"

    # Things that are counted

    def _counted(self, found: Quantity, after: str) -> str:
        counts = self._counts(found)
        many = counts[-1].amount > 1
        if found.unit is None and many != ((found.upper or found.amount) > 1):
            after = agree(after, many=many)
        exact = found.amount * self.factor
        if found.unit is None and exact < 0.6 and self.food and _is_a(self.food, {"egg"}):
            after += " (use about half)" if exact > 0.37 else " (use about a quarter)"
        return self._written(found, counts) + after

    def _counts(self, found: Quantity) -> list[Measure]:
        divisible = is_divisible(self.food, found.unit or self.amounts.unit)
        return [Measure(measures.count(n, divisible), found.unit) for n in self._ends(found)]

    # Weights and volumes

    def _measured(self, found: Quantity, before: str, after: str) -> str:
        assert found.unit
        as_written = self.text[found.start : found.end]
        sizes = [amount * size_of(found.unit) for amount in self._ends(found)]
        own = [self._in_own_system(size, found.unit) for size in sizes]
        scaled = as_written if self.factor == 1 else self._written(found, own)
        if not self._needs_converting(found) or UNITS[own[-1].unit or ""].system == "any":
            return scaled
        converted = _span([self._converted(size, found.unit) for size in sizes])
        if converted == scaled:
            return scaled
        crowded = before.count("(") > before.count(")") or after.lstrip(". ").startswith("(")
        return f"{converted} / {scaled}" if crowded else f"{converted} ({scaled})"

    def _needs_converting(self, found: Quantity) -> bool:
        """Not if the line gives units that the cook has, as `1 cup (240 ml)` does."""
        same = [
            q for q in self._growing() if q.measured and (q == found or q != self.amounts.added)
        ]
        return all(UNITS[q.unit or ""].system not in ("any", self.units) for q in same)

    def _in_own_system(self, size: float, unit: str) -> Measure:
        system = UNITS[unit].system
        if system == "any":
            many = size > 8.5 * size_of("tbsp") or (self.units == "us" and size > 55)
            return measures.volume(size, self.units) if many else measures.spoons(size)
        if unit == "mg":
            return Measure(round(size * 1000, 1), unit)
        if unit == "fl oz" and size >= size_of(unit):
            return Measure(measures.nearest(size / size_of(unit), (0, 0.25, 0.5, 0.75, 1)), unit)
        return (measures.weight if UNITS[unit].grams else measures.volume)(size, system)

    def _converted(self, size: float, unit: str) -> Measure:
        """Metric cooks weigh what Americans put in cups."""
        food, density = self.food, self.food.density if self.food else None
        if UNITS[unit].grams:
            if self.units == "us" and food and density and _is_cupped(food, size):
                return measures.volume(size / density, "us")
            return measures.weight(size, self.units)
        if self.units == "metric" and unit == "cup" and food and density and not is_poured(food):
            return measures.weight(size * density, "metric")
        return measures.volume(size * (240 / measures.CUP if unit == "cup" else 1), self.units)

    # Either

    def _ends(self, found: Quantity) -> list[float]:
        return [amount * self.factor for amount in (found.amount, found.upper) if amount]

    def _written(self, found: Quantity, ends: list[Measure]) -> str:
        """Keeps the `large` of `2 large cloves`, and a `tin` that is not called a can."""
        *inner, last = ["", *re.findall(r"[^\W\d¼-¾⅐-⅞]+", self.text[found.start : found.end])]
        kept = " ".join(word for word in inner if _qualifies_a_unit(word))
        if found.unit in CONTAINERS:
            noun = agree(last, many=ends[-1].amount > 1)
            return " ".join(filter(None, (_span([Measure(e.amount) for e in ends]), kept, noun)))
        return _span(ends, kept if found.unit == ends[-1].unit or not found.measured else "")


def _is_cupped(food: Food, grams: float) -> bool:
    spooned = is_poured(food) or grams < (120 if _is_a(food, {"butter"}) else 10)
    return spooned or (food.aisle in _CUPPED_AISLES and not _is_a(food, _NEVER_CUPPED))


def _qualifies_a_unit(word: str) -> bool:
    return word.isalpha() and [q.unit for q in quantities(f"1 {word} quart")] == ["quart"] != [word]


def _span(ends: list[Measure], qualifier: str = "") -> str:
    """One measure, or a range: `2–3 tbsp`, `2 tsp to 1 tbsp`."""
    low, high = ends[0], ends[-1]
    if low.unit != high.unit:
        return f"{low} to {high}"
    number = high.number if low == high else f"{low.number}–{high.number}"
    return " ".join(filter(None, (number, qualifier, high.unit_word)))
