"""Weights and volumes as a cook measures them: `1 tbsp`, not 0.0625 cups."""

from dataclasses import dataclass
from fractions import Fraction

from core.food.ingredients.units import UNITS
from core.plan.household import Units

OUNCE, CUP = UNITS["oz"].grams or 0, UNITS["cup"].millilitres or 0
PINCH = 0.45  # millilitres under which a spoon is no use
# American spoons, so that 16 tablespoons make a cup.
_SPOONS = {"tsp": CUP / 48, "dsp": CUP / 24, "tbsp": CUP / 16}
_HALVES = (0, 1 / 2, 1)
_QUARTERS = (0, 1 / 4, 1 / 2, 3 / 4, 1)
_CUP_MARKS = (0, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1)


@dataclass(frozen=True, slots=True)
class Measure:
    amount: float
    unit: str | None = None  # a name in UNITS; None for a bare count

    @property
    def number(self) -> str:
        if self.unit and UNITS[self.unit].system == "metric":
            return f"{self.amount:.2f}".rstrip("0").removesuffix(".")
        whole, part = divmod(Fraction(self.amount).limit_denominator(8), 1)
        return " ".join(str(piece) for piece in (whole, part) if piece)

    @property
    def unit_word(self) -> str:
        if self.unit is None:
            return ""
        word = "litre" if self.unit == "l" else self.unit
        many = "litres" if self.unit == "l" else UNITS[self.unit].plural
        return many if self.amount > 1 else word

    def __str__(self) -> str:
        return f"{self.number} {self.unit_word}".rstrip()


def size_of(unit: str) -> float:
    """Grams in a unit of weight, or millilitres in one of volume."""
    return _SPOONS.get(unit) or UNITS[unit].grams or UNITS[unit].millilitres or 0


def weight(grams: float, units: Units) -> Measure:
    if units == "metric" or grams < OUNCE / 5:
        return _metric(grams, "g", "kg")
    ounces = grams / OUNCE
    pounds = nearest(ounces / 16, _QUARTERS)
    if ounces >= 32 or (pounds >= 1 and _is_close(pounds, ounces / 16)):
        return Measure(pounds, "lb")
    marks = _QUARTERS if ounces < 3 else _HALVES if ounces < 8 else (0, 1)
    return Measure(nearest(ounces, marks), "oz")


def volume(millilitres: float, units: Units) -> Measure:
    if units == "metric":
        return spoons(millilitres) if millilitres < 15 else _metric(millilitres, "ml", "l")
    cups = millilitres / CUP
    if cups >= 12:
        return Measure(nearest(cups / 4, _QUARTERS), "quart")
    marked = nearest(cups, _CUP_MARKS if cups < 4 else _HALVES)
    fits = cups > 0.6 and not 0.84 < cups < 0.9  # too far from both 3/4 and 1
    return Measure(marked, "cup") if fits or _is_close(marked, cups) else spoons(millilitres)


def spoons(millilitres: float) -> Measure:
    if millilitres < PINCH:
        return Measure(1, "pinch")
    teaspoons = round(millilitres / size_of("tsp"), 6)
    tablespoons = nearest(teaspoons / 3, _HALVES if teaspoons < 18 else (0, 1))
    if teaspoons > 8.5 or (tablespoons >= 1 and _is_close(tablespoons, teaspoons / 3)):
        return Measure(tablespoons, "tbsp")
    marks = (1 / 8, *_QUARTERS[1:]) if teaspoons < 1 else _QUARTERS if teaspoons < 2 else _HALVES
    return Measure(nearest(teaspoons, marks), "tsp")


def count(amount: float, divisible: bool) -> float:
    """How many to take: never none, and a part of one only where that makes sense."""
    amount = round(amount, 6)
    if not divisible or amount >= 4:
        return max(1, nearest(amount, (0, 1)))
    return nearest(amount, (1 / 4, 1 / 3, 1 / 2, 3 / 4, 1) if amount < 1 else _HALVES)


def nearest(amount: float, marks: tuple[float, ...]) -> float:
    """The amount with its fraction moved to the nearest mark; a tie goes up."""
    whole, part = divmod(amount + 1e-9, 1)
    return whole + min(marks, key=lambda mark: abs(mark - part))


def _metric(amount: float, small: str, large: str) -> Measure:
    steps = ((1, 0.1), (5, 0.5), (30, 1), (250, 5), (1000, 10))
    step = next((step for below, step in steps if amount < below), 50)
    if round(amount, 6) % 25 == 0 and amount < 1000:
        step = 25
    rounded = max(1, nearest(amount / step, (0, 1))) * step
    return Measure(rounded / 1000, large) if rounded >= 1000 else Measure(rounded, small)


def _is_close(rounded: float, exact: float) -> bool:
    return abs(rounded - exact) <= 0.07 * exact
