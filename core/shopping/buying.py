"""A food's needs as one amount that a shop sells: 3 eggs, 2 tins, 1 bunch, 500 g."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.food.groceries import groceries
from core.food.ingredients.units import CONTAINERS, UNITS
from core.food.table import Food
from core.plan.household import Units
from core.scaling.lines import is_poured
from core.scaling.measures import CUP, OUNCE, Measure, size_of
from core.shopping.needs import CAN, Need
from core.shopping.packs import Packs, packs_for

_SLACK = 0.1  # of one thing: 2.05 onions are 2 onions
_SLACK_BY_WEIGHT = 0.4  # a 1.8 kg chicken is one large chicken
_SPOONFULS = 60  # grams under which the smallest packet will do
_SCRAP = 25  # grams under which no shop weighs a thing out
_NEARLY_ALL, _MOST_OF_MEAT = 0.85, 0.6  # of a pack, past which the amount is what to look for
_BUNCHED = ("bunch", "head")
_COUNTED = {None, *CONTAINERS, "slice", "rasher", "fillet", "link", "sheet", "loaf", "ball"}
_STEPS = ((50, 5), (200, 10), (400, 25), (1000, 50), (math.inf, 100))  # below, round up to
_PIECES = (None, "piece", "head", "bulb", "ear", "stalk", "stick", "loaf")
_FRESH = ("Fruit and vegetables", "Meat", "Fish", "Bakery", "Dairy and eggs")


class Purchase(NamedTuple):
    label: str  # "3 onions"
    grams: float  # the need that it meets, which is more than was asked when it is rounded up


@dataclass(frozen=True)
class Basket:
    """Needs of one food, whose total may be less than their sum: one lemon gives juice and zest."""

    food: Food
    needs: Sequence[Need]
    units: Units

    def buy(self, grams: float) -> Purchase:
        """What to buy for so many edible grams, counted in the way that suits these needs."""
        food = self.food
        if food.sold == "jar":
            return self._jar(grams)
        if food.sold == "can":
            return self._cans(grams)
        if self._is_packed():
            return self._things(grams, self._each(), self.needs[0].unit, self._size())
        if food.sold in ("bunch", "head") and food.sold in food.weights:
            return self._things(grams, food.weights[food.sold], food.sold, self._cloves(grams))
        if food.sold == "piece" and "piece" in food.weights:
            return self._pieces(grams)
        if self._shared_unit() and self.needs[0].unit == "slice":
            packs = packs_for(food, grams)
            if packs and packs.kind == "loaf":
                return self._packs(
                    packs, str(Measure(math.ceil(grams / self._each() - _SLACK), "slice"))
                )
        if self._shared_unit():
            return self._things(grams, self._each(), self.needs[0].unit, self._size())
        if not grams or (grams < _SPOONFULS and self._is_spooned()):
            return Purchase(food.plural, self._smallest(grams))
        return self._weighed(grams)

    def _jar(self, grams: float) -> Purchase:
        """One jar does, unless so much is needed that its size matters."""
        packs = packs_for(self.food, grams)
        if grams < 2 * _SPOONFULS and not (packs and packs.number > 1):
            return Purchase(self.food.plural, self._smallest(grams))
        return self._weighed(grams)

    def _smallest(self, grams: float) -> float:
        packs = packs_for(self.food, grams)
        return packs.edible if packs else _SPOONFULS

    def _weighed(self, grams: float) -> Purchase:
        """One pack, if the smallest will do. Sizes differ by shop, so more is given by amount."""
        name, packs = self.food.plural, packs_for(self.food, grams)
        amount, covered = self._measured(grams)
        if packs is None:
            is_scrap = grams < _SCRAP
            label = f"{name} ({amount} needed)" if is_scrap else f"{amount} {name}"
            return Purchase(label, max(covered, _SPOONFULS * is_scrap))
        part = _MOST_OF_MEAT if self.food.aisle in ("Meat", "Fish") else _NEARLY_ALL
        if packs.kind in _BUNCHED or grams < part * self._smallest(0):
            return self._packs(packs, str(amount))
        grocery = groceries()[self.food.name]
        keeps = not grocery.perishable
        label = f"{amount} {name}" + f" ({packs})" * (packs.number > 1 == len(grocery.packs))
        return Purchase(label, max(covered, packs.edible * keeps))

    def _packs(self, packs: Packs, needed: str) -> Purchase:
        name = self.food.name if packs.kind in ("joint", "bird") else self.food.plural
        return Purchase(f"{packs} {name} ({needed} needed)", packs.edible)

    def _cans(self, grams: float) -> Purchase:
        if self._is_packed():
            return self._things(grams, self._each(), "can", self._size())
        return self._things(grams, self.food.weights.get("can", CAN), "can")

    def _pieces(self, grams: float) -> Purchase:
        """Counted, but potatoes that the recipes weigh are weighed in the shop too."""
        piece = self.food.weights["piece"]
        weighed = sum(need.grams for need in self.needs if need.unit and UNITS[need.unit].grams)
        mostly_weighed = 2 * weighed > sum(need.grams for need in self.needs)
        if not mostly_weighed or self.food.aisle == "Dairy and eggs":
            counts = [
                n.count if n.unit in _PIECES and n.count else n.grams / piece for n in self.needs
            ]
            each = sum(need.grams for need in self.needs) / (sum(counts) or 1)
            stalks = self.food.plural == self.food.name and "stalk" in self.food.weights
            packs = packs_for(self.food, grams)
            if grams and packs and packs.kind in _BUNCHED:
                count = max(1, math.ceil(grams / (each or piece) - _SLACK))
                return self._packs(packs, str(Measure(count, "stalk" if stalks else None)))
            return self._things(grams, each or piece, "stalk" if stalks else None)
        if grams > 3 * piece:
            return self._weighed(grams)
        amount, _ = self._measured(grams)
        larger = piece * (1 + _SLACK_BY_WEIGHT) if grams < 2 * piece else piece
        return self._things(grams, larger, None, f" ({amount} needed)")

    def _things(self, grams: float, each: float, unit: str | None, note: str = "") -> Purchase:
        slack = 1e-6 if self.food.aisle in ("Dairy and eggs", "Meat", "Fish") else _SLACK
        count = max(1, math.ceil(grams / each - slack))
        name = self.food.name if count == 1 and unit is None else self.food.plural
        amount = str(Measure(count, unit))
        if unit == "can":
            name = name.removeprefix("tinned ").removeprefix("cooked ")
            amount = amount.replace("can", "tin") if self.units == "metric" else amount
        elif unit == "fillet" and unit not in name:
            amount, name = str(count), f"{self.food.name} {Measure(count, unit).unit_word}"
        label = f"{amount} {name}{note}" if grams or unit else self.food.plural
        return Purchase(label, (count + slack) * each)

    def _measured(self, grams: float) -> tuple[Measure, float]:
        """By volume or by weight as bought, and the edible grams in that much."""
        stated = {need.unit for need in self.needs}
        poured = stated <= {"ml", "l"} or (is_poured(self.food) and not stated <= {"g", "kg"})
        per_gram = 1 / ((self.food.density or 1) if poured else self.food.edible)
        amount = _rounded_up(grams * per_gram, poured, self.units)
        return amount, amount.amount * size_of(amount.unit or "") / per_gram

    def _shared_unit(self) -> bool:
        """Whether all needs count the same thing, as with 4 fillets and 2 fillets."""
        ways = {(need.unit, need.size and need.size[2:]) for need in self.needs}
        counted = all(n.count and n.grams and n.unit in _COUNTED for n in self.needs)
        mass = self.food.plural == self.food.name and self.food.aisle not in ("Meat", "Fish")
        uncountable = mass and self.needs[0].unit is None
        return len(ways) == 1 and counted and not uncountable

    def _is_packed(self) -> bool:
        """Whether the recipes themselves count jars or bags of it."""
        return self._shared_unit() and self.needs[0].unit in CONTAINERS

    def _each(self) -> float:
        return sum(need.grams for need in self.needs) / sum(need.count for need in self.needs)

    def _size(self) -> str:
        size = self.needs[0].size
        return f" ({size.amount:g} {size.unit})" if size else ""

    def _is_spooned(self) -> bool:
        stated = any(need.unit in ("g", "ml", "oz") for need in self.needs)
        return not stated and self.food.aisle not in _FRESH

    def _cloves(self, grams: float) -> str:
        cloves = round(grams / self.food.weights.get("clove", math.inf))
        return f" ({Measure(cloves, 'clove')})" if cloves else ""


def _rounded_up(size: float, poured: bool, units: Units) -> Measure:
    """Grams or millilitres, up to the next round figure."""
    if units == "metric":
        step = next(step for below, step in _STEPS if size < below)
        rounded = min(_up(size, step), _up(size, 25) if size < 200 else math.inf)
        small, large = ("ml", "l") if poured else ("g", "kg")
        return Measure(rounded, small) if rounded < 1000 else Measure(rounded / 1000, large)
    if poured:
        cups = _up(size / CUP, 0.25 if size < CUP else 0.5)
        return Measure(cups, "cup") if cups < 4 else Measure(_up(cups / 4, 0.5), "quart")
    ounces = _up(size / OUNCE, 1)
    return Measure(ounces, "oz") if ounces < 16 else Measure(_up(size / OUNCE / 16, 0.25), "lb")


def _up(amount: float, step: float) -> float:
    """A hair over a round figure is that figure, since conversions are not exact."""
    return max(1, math.ceil(amount / step - 0.06)) * step
