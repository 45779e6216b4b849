"""The critiques ("like this, but spicier") and the bounds that they leave behind."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.arrays import Floats, Mask
from core.explore.measures import WITH
from core.food.table import food_table
from core.recipe import FLAVOURS, NUTRIENTS


class _Scale(NamedTuple):
    """The buttons of one measure, and the smallest change in it that a person would notice."""

    more: str | None
    less: str | None
    step: float  # in the measure's own unit
    share: float = 0  # of the critiqued recipe's value, where that is the larger


_DOT = 0.2  # a card shows a flavour as five dots
_SCALES = {
    "spicy": _Scale("🌶 Spicier", "🌶 Milder", _DOT, 0.35),
    "sour": _Scale("🍋 Tangier", "🍋 Less tangy", _DOT),
    "sweet": _Scale("🍬 Sweeter", "🍬 Less sweet", _DOT / 2),
    "savoury": _Scale("🍄 More savoury", "🍄 Less savoury", _DOT),
    "salty": _Scale("🧂 Saltier", "🧂 Less salty", _DOT),
    "bitter": _Scale("☕ More bitter", "☕ Less bitter", _DOT),
    "minutes": _Scale(None, "⏱ Quicker", 9, 0.25),
    "ingredients": _Scale(None, "Fewer ingredients", 1.5, 0.2),
    "calories": _Scale("More calories", "Fewer calories", 60, 0.15),
    "protein": _Scale("More protein", "Less protein", 5, 0.2),
    "fibre": _Scale("More fibre", "Less fibre", 2, 0.2),
    "carbohydrate": _Scale("More carbs", "Fewer carbs", 10, 0.2),
    "sugar": _Scale("More sugar", "Less sugar", 4, 0.2),
    "fat": _Scale("More fat", "Less fat", 4, 0.2),
    "saturated_fat": _Scale("More saturated fat", "Less saturated fat", 2, 0.2),
    "trans_fat": _Scale("More trans fat", "Less trans fat", 0.2, 0.2),
    "cholesterol": _Scale("More cholesterol", "Less cholesterol", 30, 0.2),
    "sodium": _Scale("More sodium", "Less sodium", 150, 0.2),
    "price": _Scale(None, "💰 Cheaper", 0.15, 0.25),
    "effort": _Scale(None, "👌 Simpler", 2, 0.2),
}
# These ask for a sort of dish, not for a degree.
_SORTS = {
    "vegetarian+": "🥕 Vegetarian",
    "child_friendly+": "🧒 For children",
    "main_protein!": "🔁 Another protein",
}
_IN_HOURS = 100  # from this many minutes, a card shows the time to the nearest hour
_ENTWINED = ({"sweet", "sugar"}, {"salty", "sodium"})


@dataclass(frozen=True, slots=True)
class Critique:
    """A wish to change one of the measures of `core.explore.measures`."""

    measure: str
    way: str  # "+" for more, "-" for less, "!" for another

    @classmethod
    def named(cls, key: str) -> "Critique":
        """From its `key`. Raises KeyError if there is none such."""
        return cls.wanting(key[len(WITH) : -1]) if key.startswith(WITH) else CRITIQUES[key]

    @classmethod
    def wanting(cls, food: str) -> "Critique":
        """As in "with chicken instead". `food` is a name in the food table."""
        return cls(WITH + food_table()[food].name, "+")

    @property
    def key(self) -> str:
        """A lasting name for buttons and logs, such as "spicy+"."""
        return self.measure + self.way

    @property
    def more(self) -> bool:
        return self.way == "+"

    @property
    def firm(self) -> bool:
        """Whether it asks for a sort of dish, such as a vegetarian one, and not for a degree."""
        return self.measure not in _SCALES

    @property
    def label(self) -> str:
        if self.firm:
            return _SORTS.get(self.key) or "W" + self.measure[1:]
        scale = _SCALES[self.measure]
        return (scale.more if self.more else scale.less) or ""

    def replaces(self, earlier: "Critique") -> bool:
        """Whether this restates or contradicts the earlier one."""
        measures = {self.measure, earlier.measure}
        if all(name == "main_protein" or name.startswith(WITH) for name in measures):
            return True
        return len(measures) == 1 or (measures in _ENTWINED and self.way != earlier.way)

    def beyond(self, value: float) -> "Bound":
        """The bound that dishes pass if they differ at all from `value` in this way."""
        return Bound(self, 0 if self.firm and self.more else value)

    def noticeably(self, value: float) -> "Bound":
        """The bound that only dishes noticeably beyond `value` pass."""
        if self.firm:
            return self.beyond(value)
        scale = _SCALES[self.measure]
        step = max(scale.step, scale.share * value)
        if self.measure in FLAVOURS and self.more:
            step = scale.step
        elif self.measure in FLAVOURS:
            # A faint flavour has no whole step to lose, so it is enough that its one dot goes.
            step = min(step, max(value * 2 / 3, _DOT / 2))
        if self.measure in FLAVOURS and (self.more or value > _DOT / 2):
            # The card must show another number of dots.
            to_dot = (value + _DOT / 2) // _DOT * _DOT - value
            step = max(step, _DOT / 2 + (to_dot if self.more else -to_dot))
        if self.measure == "minutes" and value >= _IN_HOURS:
            step = max(step, value - max(_IN_HOURS, (value + 30) // 60 * 60 - 30))
        return Bound(self, value + step if self.more else value - step)


@dataclass(frozen=True, slots=True)
class Bound:
    """An applied critique: results lie strictly beyond `value` in its direction."""

    critique: Critique
    value: float

    def passes(self, values: Floats) -> Mask:
        """Which values of the critique's measure pass. An unknown on either side never does."""
        if self.critique.way == "!":
            return (values > self.value) | (values < self.value)
        return values > self.value if self.critique.more else values < self.value


def listed(critiques: Sequence[Critique] | Critique | None) -> Sequence[Critique]:
    """A strategy may be given one critique or None, as well as several."""
    return [critiques] if isinstance(critiques, Critique) else critiques or []


_KEYS = [
    measure + way
    for measure, scale in _SCALES.items()
    for way, label in (("+", scale.more), ("-", scale.less))
    if label
]
CRITIQUES = {key: Critique(key[:-1], key[-1]) for key in (*_KEYS, *_SORTS)}
PAPER_MEASURES = (*FLAVOURS, *NUTRIENTS)
