"""The critiques ("like this, but spicier") and the bounds that they leave behind."""

from dataclasses import dataclass
from typing import NamedTuple

from core.arrays import Floats, Mask
from core.recipe import FLAVOURS, NUTRIENTS


class _Scale(NamedTuple):
    """The buttons of one measure, and the smallest change in it that a person would notice."""

    more: str | None
    less: str
    step: float  # in the measure's own unit
    share: float = 0  # of the critiqued recipe's value, where that is the larger


_DOT = 0.2  # a card shows a flavour as five dots
_SCALES = {
    "spicy": _Scale("🌶 Spicier", "🌶 Milder", _DOT),
    "sour": _Scale("🍋 Tangier", "🍋 Less tangy", _DOT),
    "sweet": _Scale("🍬 Sweeter", "🍬 Less sweet", _DOT),
    "savoury": _Scale("🍄 More savoury", "🍄 Less savoury", _DOT),
    "salty": _Scale("🧂 Saltier", "🧂 Less salty", _DOT),
    "bitter": _Scale("☕ More bitter", "☕ Less bitter", _DOT),
    "minutes": _Scale(None, "⏱ Quicker", 9, 0.2),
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
}
_ENTWINED = ({"sweet", "sugar"}, {"salty", "sodium"})


@dataclass(frozen=True, slots=True)
class Critique:
    """A wish for more, or less, of one of the catalogue's measures."""

    measure: str
    more: bool

    @property
    def key(self) -> str:
        """A lasting name for buttons and logs, such as "spicy+"."""
        return self.measure + ("+" if self.more else "-")

    @property
    def label(self) -> str:
        scale = _SCALES[self.measure]
        return scale.more if self.more and scale.more else scale.less

    def replaces(self, earlier: "Critique") -> bool:
        """Whether this restates or contradicts the earlier one."""
        measures = {self.measure, earlier.measure}
        return len(measures) == 1 or (measures in _ENTWINED and self.more != earlier.more)

    def noticeably(self, value: float) -> "Bound":
        """The bound that only dishes noticeably beyond `value` pass."""
        scale = _SCALES[self.measure]
        step = max(scale.step, scale.share * value)
        if self.measure in FLAVOURS and not self.more:
            # A faint flavour has no whole step to lose, so it is enough that its one dot goes.
            step = min(step, max(value * 2 / 3, step / 2))
        return Bound(self, value + step if self.more else value - step)


@dataclass(frozen=True, slots=True)
class Bound:
    """An applied critique: results lie strictly beyond `value` in its direction."""

    critique: Critique
    value: float

    def passes(self, values: Floats) -> Mask:
        """Which values of the critique's measure pass. An unknown on either side never does."""
        return values > self.value if self.critique.more else values < self.value


CRITIQUES = {
    critique.key: critique
    for measure, scale in _SCALES.items()
    for critique in (Critique(measure, True), Critique(measure, False))
    if scale.more or not critique.more
}
PAPER_MEASURES = (*FLAVOURS, *NUTRIENTS)
