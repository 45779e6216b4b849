"""What an ingredient line asks a shopper for: foods as they are sold, or its own words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from core.food.ingredients.amounts import Quantity, read_amounts
from core.food.ingredients.equipment import EQUIPMENT
from core.food.ingredients.units import UNITS
from core.food.ingredients.weights import TINNED
from core.food.lines import Line, read_line
from core.food.table import Food, food_table
from core.scaling.lines import is_divisible
from core.scaling.measures import count

CAN = 400  # grams on the label of an ordinary one
_ASIDE = re.compile(r"\([^()]*\)")
_LIST_ENDS = re.compile(
    r"\b(?:or|such as|like|e\.g|for|preferably|to make|if|instead|but)\b|[(.:] "
)
_NAME_ENDS = re.compile(r"[,;]| (?:for|to|as) ")
_LISTED = re.compile(r",|;| and | & | \+ | plus ")
# A food after one of these words is not another thing to buy: `in olive oil`, `seeds removed`.
_DESCRIBES = re.compile(
    r"\b(?:in|into|with|without|from|on|off|removed|reserved|discarded|separated|only|kept"
    r"|peeled|trimmed|buttered)\b"
)
_ON_TAP = ("water", "ice")
_TOO_BROAD = (
    "meat", "vegetable", "fruit", "herb", "spice", "cheese", "seafood", "nut", "seed", "game",
    "offal", "leafy green", "root vegetable", "gourd", "berry", "citrus fruit", "edible flower",
    "regional cheese", "spice mix", "baking mix", "breakfast cereal", "sweets", "candy bar",
    "flavouring", "potash", "liqueur", "soft drink",
)  # fmt: skip
_LABEL = re.compile(r"^[^\d:]{1,30}: (?=[\d¼-¾])")  # `Wet: 2 eggs, 1 cup milk`
_MORE = re.compile(r",? (?:plus|\+|and) (?=[\d¼-¾])")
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
    implied: bool = False  # a bare `tomato` is one tomato, even in half the recipe
    kinds: tuple[str, ...] = ()  # "firm", of tofu

    def times(self, factor: float) -> "Need":
        """Never less than the scaled recipe calls for, where 1 1/2 eggs have become 2."""
        if self.implied:
            factor = max(factor, 1)
        elif self.count and not is_divisible(self.food, self.unit):
            factor = max(factor, count(self.count * factor, divisible=False) / self.count)
        return replace(self, grams=self.grams * factor, count=self.count * factor)


@lru_cache(maxsize=8192)
def needs(text: str) -> tuple[Need, ...]:
    """None for a heading, kit or water; two for `salt and pepper`."""
    line = read_line(text)
    if line.ingredient.heading or line.ingredient.food == EQUIPMENT or _is_from_the_tap(line):
        return ()
    others = [*_also_listed(line), *_more_of_it(line)]
    # Nobody can tell how `2 cups chicken and vegetable stock` divides, or whether it does.
    shared = line.scaling and not all(other.scaling for other in others)
    if shared or not _is_plain(line):
        return (Need(None),)
    found = [_need(each) for each in (line, *others)]
    return tuple(replace(need, optional="optional" in text.lower()) for need in found)


def _is_from_the_tap(line: Line) -> bool:
    """Water and ice, whatever is said of them afterwards, but not `jasmine water`."""
    if line.ingredient.food not in _ON_TAP:
        return False
    head = read_line(_NAME_ENDS.split(_ASIDE.sub("", line.ingredient.text))[0])
    return head.naming.known and head.ingredient.food in _ON_TAP and not any(_also_listed(line))


def _is_plain(line: Line) -> bool:
    """Whether the food's name says all that a shopper needs to know."""
    food = line.naming.food
    loose = not food or food.vague or food.sold == "free" or food.name in _TOO_BROAD
    return line.naming.known and not loose


def _also_listed(line: Line) -> Iterator[Line]:
    """The later foods of `lettuce, tomato and onion, to serve`."""
    if len(line.naming.named) < 2 or not line.naming.food:
        return
    text = _LABEL.sub("", _ASIDE.sub("", line.ingredient.text.lower()))
    listed = _LIST_ENDS.split(text)[0]
    if text.startswith("or", len(listed)) and " and " not in listed:
        return  # `beef, lamb or mutton`
    seen = [line.naming.food]
    for other in map(read_line, _LISTED.split(listed)[1:]):
        food = other.naming.food
        new = food and food.sold != "free" and not any(_are_kin(food, earlier) for earlier in seen)
        if food and new and _is_plain(other) and not _DESCRIBES.search(other.ingredient.text):
            seen.append(food)
            yield other


def _more_of_it(line: Line) -> Iterator[Line]:
    """The second amount of `3 eggs + 2 yolks` and of `2 eggs, plus 1 for glazing`."""
    food = line.naming.food
    if len(line.scaling) < 2 or not food or read_amounts(line.ingredient.text).added:
        return
    first, *rest = _MORE.split(_ASIDE.sub("", line.ingredient.text))
    restated = "," in first and " plus " not in line.ingredient.text  # `2 lemons, zest and 2 tbsp`
    if restated or " or " in first or not read_line(first).naming.food:
        return
    for other in map(read_line, rest):
        if other.scaling and not other.naming.food:
            end = other.scaling[0].end
            other = read_line(f"{other.ingredient.text[:end]} {food.name}")
        if other.scaling and other.naming.food and _are_kin(other.naming.food, food):
            yield other


def _are_kin(one: Food, other: Food) -> bool:
    table = food_table()
    a, b = (food.bought_as[0] if food.bought_as else food.name for food in (one, other))
    return a in table.family(b) or b in table.family(a)


def _need(line: Line) -> Need:
    food, written = line.naming.food, line.ingredient
    assert food
    amounts, kinds = read_amounts(written.text), _kinds(written.text, food)
    if not amounts.scaling:
        return _as_sold(_unmeasured(written.text, food, kinds), food)
    first, unit = amounts.scaling[0], written.unit
    top = first.upper or first.amount
    grams = (written.grams or 0) * top / first.middle * (food.edible if line.bought else 1)
    counted = unit is None or UNITS[unit].typical is not None
    if unit is None and food.aisle == "Fish" and "fillet" in kinds:
        unit, kinds = "fillet", tuple(kind for kind in kinds if kind != "fillet")
    need = Need(food, grams, top * counted, unit, next(iter(amounts.sizes), None), kinds=kinds)
    return _as_sold(_drained(need, food, line) if food.sold == "can" else need, food)


def _unmeasured(text: str, food: Food, kinds: tuple[str, ...]) -> Need:
    name = _NAME_ENDS.split(text.lower())[0].strip()
    if food.sold == "piece" and food.plural != food.name and name.endswith(food.name):
        return Need(food, food.weights.get("piece", 0), 1, implied=True, kinds=kinds)
    return Need(food, kinds=kinds)


def _drained(need: Need, food: Food, line: Line) -> Need:
    """The label of a can of beans counts the liquid, and the food table does not."""
    inside = food.weights.get("can", CAN)
    if need.unit == "can":
        cans = max(need.count, need.count * round(need.grams / need.count / CAN))
        return replace(need, grams=cans * inside)
    gross = line.bought and inside > CAN / 2 and "drained" not in line.ingredient.text.lower()
    tinned = not line.naming.words.isdisjoint(TINNED)
    return replace(need, grams=need.grams * inside / CAN) if gross and tinned else need


def _kinds(text: str, food: Food) -> tuple[str, ...]:
    found = _KINDS.findall(_ASIDE.sub("", text.lower()).split(" or ")[0])
    said = food.name + " frozen" * (food.aisle == "Frozen")
    kinds = (kind.replace(" ", "-").replace("fillets", "fillet") for kind in found)
    return tuple(kind for kind in kinds if kind not in said.replace(" ", "-"))


def _as_sold(need: Need, food: Food) -> Need:
    """Lemon juice as lemons, and cooked rice as dry. `Juice of 2 lemons` counts lemons."""
    if not food.bought_as:
        return need
    whole = food_table()[food.bought_as[0]]
    part = next((part for part in _PARTS if food.name.endswith(part)), None)
    if part and need.count and need.unit is None:
        return Need(whole, need.count * whole.weights.get("piece", 0), need.count, part=part)
    return Need(whole, need.grams * food.bought_as[1], part=part)
