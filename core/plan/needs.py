"""What an ingredient line asks a shopper for: foods as they are sold, or its own words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from core.food.amounts import Quantity, read_amounts
from core.food.lines import Line, read_line
from core.food.table import Food, food_table
from core.food.units import UNITS
from core.plan.measures import count
from core.plan.scaling import is_divisible

_ASIDE = re.compile(r"\([^()]*\)")
_LIST_ENDS = re.compile(
    r"\b(?:or|such as|like|e\.g|for|preferably|to make|if|instead|but)\b|[(.:] "
)
_LISTED = re.compile(r",|;| and | & | \+ | plus ")
# A food after one of these words is not another thing to buy: `in olive oil`, `seeds removed`.
_DESCRIBES = re.compile(
    r"\b(?:in|into|with|without|from|on|off|removed|reserved|discarded|separated|only|kept)\b"
)
_TOO_BROAD = ("meat", "vegetable", "fruit", "herb", "spice", "cheese", "seafood", "nut", "seed")
# Words that change what one picks off the shelf, though the food table makes one food of it.
_KINDS = re.compile(
    r"\b(?:(?:extra[- ])?firm|silken|floury|waxy|(?:long|medium)[- ]grain|raw|(?:un)?smoked|frozen"
    r"|(?:un)?ripe|unwaxed|unsweetened|(?:low|full|non|reduced)[- ]?fat|low[- ]sodium|boneless"
    r"|(?:gluten|dairy|sugar)[- ]free|bone[- ]in|skin[- ]on|fillets?)\b"
)
_PARTS = ("juice", "zest", "white", "yolk")  # one lemon or egg gives one of each


@dataclass(frozen=True, slots=True)
class Need:
    """So much of one food, at the top of any range. With no food, the line is bought as written."""

    food: Food | None
    grams: float = 0  # of the edible part; 0 when the line does not say
    count: float = 0  # of `unit`, or of pieces; 0 unless the line counts
    unit: str | None = None
    size: Quantity | None = None  # of each can
    part: str | None = None  # one of _PARTS, when the rest of the food is left for another line
    optional: bool = False
    kinds: tuple[str, ...] = ()  # "firm", of tofu

    def times(self, factor: float) -> "Need":
        """Never less than the scaled recipe calls for, where 1 1/2 eggs have become 2."""
        if self.count and not is_divisible(self.food, self.unit):
            factor = max(factor, count(self.count * factor, divisible=False) / self.count)
        return replace(self, grams=self.grams * factor, count=self.count * factor)


@lru_cache(maxsize=8192)
def needs(text: str) -> tuple[Need, ...]:
    """None for a heading or for water; two for `salt and pepper`."""
    line = read_line(text)
    if line.ingredient.heading:
        return ()
    optional = "optional" in text.lower()
    if not _is_plain(line):
        return (Need(None, optional=optional),)
    found = (_need(each) for each in (line, *_also_listed(line)))
    return tuple(replace(n, optional=optional) for n in found if n.food and n.food.sold != "free")


def _is_plain(line: Line) -> bool:
    """Whether the food's name says all that a shopper needs to know."""
    food = line.naming.food
    return bool(food and line.naming.known and not food.vague and food.name not in _TOO_BROAD)


def _also_listed(line: Line) -> Iterator[Line]:
    """The later foods of `lettuce, tomato and onion, to serve`."""
    if len(line.naming.named) < 2 or not line.naming.food:
        return
    text = _ASIDE.sub("", line.ingredient.text.lower())
    listed = _LIST_ENDS.split(text)[0]
    if text.startswith("or", len(listed)) and " and " not in listed:
        return  # `beef, lamb or mutton`
    seen = [line.naming.food]
    for other in map(read_line, _LISTED.split(listed)[1:]):
        food = other.naming.food
        new = food and not any(_are_kin(food, earlier) for earlier in seen)
        if food and new and _is_plain(other) and not _DESCRIBES.search(other.ingredient.text):
            seen.append(food)
            yield other


def _are_kin(one: Food, other: Food) -> bool:
    table = food_table()
    a, b = (food.bought_as[0] if food.bought_as else food.name for food in (one, other))
    return a in table.family(b) or b in table.family(a)


def _need(line: Line) -> Need:
    food, written = line.naming.food, line.ingredient
    assert food
    amounts = read_amounts(written.text)
    first = amounts.scaling[0] if amounts.scaling else None
    top = (first.upper or first.amount) if first else 0
    grams = (written.grams or 0) * (top / first.middle if first else 1)
    counted = written.unit is None or UNITS[written.unit].typical is not None
    need = Need(
        food,
        grams * (food.edible if line.bought else 1),
        top if counted else 0,
        written.unit,
        next(iter(amounts.sizes), None),
        kinds=_kinds(written.text, food),
    )
    return _as_sold(need, food) if food.bought_as else need


def _kinds(text: str, food: Food) -> tuple[str, ...]:
    found = _KINDS.findall(_ASIDE.sub("", text.lower()).split(" or ")[0])
    said = food.name + " frozen" * (food.aisle == "Frozen")
    return tuple(kind.replace(" ", "-") for kind in found if kind.rstrip("s") not in said)


def _as_sold(need: Need, food: Food) -> Need:
    """Lemon juice as lemons, and cooked rice as dry. `Juice of 2 lemons` counts lemons."""
    assert food.bought_as
    whole = food_table()[food.bought_as[0]]
    part = next((part for part in _PARTS if food.name.endswith(part)), None)
    if part and need.count and need.unit is None:
        return Need(whole, need.count * whole.weights.get("piece", 0), need.count, part=part)
    return Need(whole, need.grams * food.bought_as[1], part=part)
