"""The shopping list: one item a food, however many dishes and units it comes in."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from core.food.groceries import groceries
from core.food.lines import quantities
from core.food.table import AISLES, Food, food_table
from core.plan.goods import ENOUGH
from core.plan.household import Units
from core.recipe import Ingredient, Recipe
from core.scaling.lines import scale
from core.shopping.buying import Basket, Purchase
from core.shopping.cupboard import Left
from core.shopping.needs import Need, needs
from core.shopping.plausibility import is_absurd

STAPLE_GRAMS = 250  # no cupboard is taken to hold more of a staple than this
_WILL_DO, _A_START = 0.85, 0.25  # of a need: what is left is enough, or is worth topping up
UNSORTED = AISLES[-1]
NO_AMOUNT = 1000  # multiples of a line with no amount: buying it once does for the week
# The table's names are in lower case, and a source's capitals cannot be trusted: `2 Red Onions`.
_PROPER = re.compile(
    r"\b(aleppo|anaheim|brazil|brussels|caesar|cajun|cheshire|chinese|dijon|english|french"
    r"|glamorgan|greek|indian|italian|japanese|jerusalem|kashmiri|lancashire|mexican|monterey jack"
    r"|padrón|puy|savoy|scotch|sichuan|thai|turkish|vietnamese|worcestershire)\b"
)


@dataclass(frozen=True, slots=True)
class Dish:
    day: date
    recipe: Recipe
    servings: float

    @property
    def factor(self) -> float:
        return self.servings / self.recipe.servings


class Use(NamedTuple):
    dish: Dish
    line: Ingredient
    need: Need  # for the dish's servings


@dataclass(frozen=True, slots=True)
class Item:
    """`cover` is what a tick stands for: the week's need that is met once the item is bought.

    It is in edible grams, or for a line kept as written, in multiples of that line. It counts the
    days gone by as well, so that onions bought and eaten on Monday do not pass for Friday's.
    """

    key: str
    aisle: str
    label: str
    cover: float = 0
    ticked: bool = False
    more: bool = False  # some was ticked off, and the label gives what is still short
    food: Food | None = None
    usual: bool = False  # a staple, in an amount that most cupboards hold
    uses: tuple[Use, ...] = ()
    wanted: float = 0  # what the label is to meet, as `cover` is counted
    left_over: bool = False  # enough should be left from an earlier shop
    topped_up: bool = False  # some should be left, and the label gives the rest
    own: tuple[int, ...] = ()  # the ids of items added by hand that the label includes


def gather(dishes: Iterable[Dish]) -> dict[str, list[Use]]:
    """A week's needs by the key of their item: a food's name, or `=` and a line's own words."""
    uses: dict[str, list[Use]] = defaultdict(list)
    for dish in dishes:
        for line in dish.recipe.ingredients:
            # A wild amount stands alone, or it would swallow what other dishes need of the food.
            wanted = needs(line.text)
            for need in (Need(None),) if wanted and is_absurd(line, dish.recipe) else wanted:
                key = need.food.name if need.food else "=" + " ".join(line.text.lower().split())
                uses[key].append(Use(dish, line, need.times(dish.factor)))
    return dict(uses)


def shopping_list(
    week: Mapping[str, list[Use]],
    today: date,
    units: Units,
    ticks: Mapping[str, float],
    left: Mapping[str, Left] | None = None,
) -> list[Item]:
    """What is needed from today on, by aisle.

    `ticks` holds each key's ticked cover, and `left` what was at home before the week began.
    """
    return in_order(
        _item(key, uses, today, units, ticks.get(key), had(uses, (left or {}).get(key)))
        for key, uses in week.items()
        if _coming(uses, today)
    )


def had(uses: Sequence[Use], left: Left | None) -> float:
    """The grams that are left of a food, if they will keep until the last dish that needs it.

    Half an egg is a rounding error, and the end of an open tin is not worth topping up.
    """
    food, needed = uses[0].need.food, total(uses)
    if not (food and left and left.until >= max(use.dish.day for use in uses)):
        return 0
    piece = food.weights.get("piece") if food.sold == "piece" else None
    grams = left.grams // piece * piece if piece and left.grams < needed else left.grams
    if grams >= _WILL_DO * needed:
        return max(grams, needed)
    return 0 if groceries()[food.name].perishable or grams < _A_START * needed else grams


def with_own(item: Item, own: Mapping[int, Need], units: Units) -> Item:
    """An item together with more of its food that was added by hand, by id."""
    assert item.food
    stated = [need for need in own.values() if need.grams and not need.implied]
    label = item.label
    if stated:
        basket = Basket(item.food, [*(use.need for use in item.uses), *stated], units)
        label = _named(
            basket.buy(item.wanted + sum(need.grams for need in stated)).label, item.uses
        )
    if len(stated) < len(own):
        label = f"{label} (plus your own)".replace(") (", ", ")
    return replace(item, label=label, own=tuple(own))


def in_order(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (AISLES.index(item.aisle), _sort_name(item)))


def is_at_home(item: Item, cupboard: Mapping[str, bool]) -> bool:
    """What the person has said of this food, or else what is usual or should be left."""
    return item.food is not None and (item.left_over or cupboard.get(item.food.name, item.usual))


def capitalised(label: str) -> str:
    return _PROPER.sub(lambda word: word[0].title(), label)


def _sort_name(item: Item) -> tuple[bool, str]:
    return item.food is None, item.key


def _coming(uses: Sequence[Use], today: date) -> list[Use]:
    return [use for use in uses if use.dish.day >= today]


def _item(
    key: str, week: list[Use], today: date, units: Units, ticked: float | None, held: float
) -> Item:
    uses, food = _coming(week, today), week[0].need.food
    needed = total(uses)
    eaten = total(week) - needed
    spare, eaten = max(held - eaten, 0), max(eaten - held, 0)
    is_left = spare > 0 and spare >= ENOUGH * needed and ticked is None
    wanted = needed if spare >= ENOUGH * needed else needed - spare
    whole = _purchase(uses, wanted, units)
    item = Item(
        key,
        food.aisle if food else _aisle_of(uses[0].line),
        whole.label,
        eaten + max(whole.grams, wanted),
        food=food,
        usual=bool(food and food.staple and needed <= STAPLE_GRAMS),
        uses=tuple(uses),
        wanted=wanted,
        left_over=is_left,
        topped_up=wanted < needed,
    )
    if ticked is None or 0 < eaten >= ticked:
        return item
    short = eaten + needed - spare - ticked
    if short <= 1e-6:
        return replace(item, ticked=True)
    more = _purchase(uses, short, units)
    cover = ticked + max(more.grams, short)
    return replace(item, label=more.label, more=True, cover=cover, wanted=short)


def total(uses: Sequence[Use]) -> float:
    """Within a dish, the zest and the juice come from the same lemon."""
    parts: dict[int, dict[str | None, float]] = defaultdict(lambda: defaultdict(float))
    for dish, _, need in uses:
        parts[id(dish)][need.part] += need.grams if need.food else dish.factor
    return sum(map(_shared, parts.values()))


def _shared(parts: dict[str | None, float]) -> float:
    zest, whole = parts.pop("zest", 0), parts.pop(None, 0)
    return max(zest, whole + max(parts.values(), default=0))


def _purchase(uses: Sequence[Use], amount: float, units: Units) -> Purchase:
    line, food = uses[0].line, uses[0].need.food
    if food:
        label, grams = Basket(food, [use.need for use in uses], units).buy(amount)
        return Purchase(_named(label, uses), grams)
    if any(is_absurd(use.line, use.dish.recipe) for use in uses):
        return Purchase(f"⚠️ Check the amount: {line.text}", NO_AMOUNT)
    counted = quantities(line.text)[:1]
    if counted and not counted[0].measured:
        amount = math.ceil(amount * counted[0].amount - 1e-6) / counted[0].amount
    return Purchase(scale(line, amount, units), amount if counted else NO_AMOUNT)


def _named(label: str, uses: Sequence[Use]) -> str:
    label = capitalised(label)
    notes = [*dict.fromkeys(kind for use in uses for kind in use.need.kinds)]
    notes = [kind for kind in notes if kind not in label]
    if notes and not all(use.need.kinds for use in uses):
        notes[0] = f"some {notes[0]}"
    stated = {bool(use.need.grams) for use in uses}
    notes += ["plus a little"] * (len(stated) == 2 and label[0].isdigit() and "head" not in label)
    notes += ["optional"] * all(use.need.optional for use in uses)
    return f"{label} ({', '.join(notes)})".replace(") (", ", ") if notes else label


def _aisle_of(line: Ingredient) -> str:
    return food_table()[line.food].aisle if line.food else UNSORTED
