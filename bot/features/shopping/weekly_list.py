"""A household's shopping list for one week, and how it falls into pages."""

import math
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import groupby

from bot.conversation.turn import Turn
from bot.features.plan.editing import Planner
from bot.features.plan.kitchen import Kitchen
from core.food.lines import read_line
from core.food.table import food_table
from core.plan.week import DAY, WEEK
from core.shopping.cupboard import Bought, Left, lasts
from core.shopping.items import (
    UNSORTED,
    Dish,
    Item,
    Use,
    gather,
    in_order,
    is_at_home,
    shopping_list,
    with_own,
)
from core.shopping.needs import Need, needs
from db.households import shopping
from db.households.shopping import Extra

PAGE = 20  # items: two to a row, and with the other buttons, about one screen of a phone
_SHOP_IS_NEAR = 2 * DAY
OWN = "+"  # starts the key of an item that the person added, before its id


class Shopper:
    def __init__(self, turn: Turn, start: date, planner: Planner | None = None) -> None:
        self.turn, self.start, self.week = turn, start, start.isoformat()
        self.units = turn.home.settings.units
        self.planner = planner or Planner(turn)
        self.kitchen = Kitchen(self.planner)

    @classmethod
    def of(cls, turn: Turn, named: str = "") -> "Shopper":
        """The week of the named day if it is a coming one; or else the one to shop for."""
        planner = Planner(turn)
        if named and planner.week <= (day := date.fromisoformat(named)) <= planner.last:
            return cls(turn, planner.week_of(day), planner)
        this, following = (cls(turn, planner.week + n * WEEK, planner) for n in range(2))
        is_ending = following.start - planner.today <= _SHOP_IS_NEAR
        first, second = (following, this) if is_ending else (this, following)
        return next((shopper for shopper in (first, second) if shopper.coming), this)

    @cached_property
    def dishes(self) -> list[Dish]:
        """The week's accepted dishes that still suit."""
        planner = self.planner
        cooked = planner.recipes(meal for meal in planner.whole_week(self.start) if meal.dish)
        return [Dish(s.day, r, planner.made(planner.plan[s], r)) for s, r in sorted(cooked.items())]

    @property
    def coming(self) -> list[Dish]:
        return [dish for dish in self.dishes if dish.day >= self.turn.today]

    @cached_property
    def uses(self) -> dict[str, list[Use]]:
        return gather(self.dishes)

    def key_of(self, item_code: int) -> str | None:
        return next((key for key in self.uses if code(key) == item_code), None)

    @cached_property
    def needed(self) -> list[Item]:
        """All that the dishes need, whether or not it is at home."""
        ticks = {key: tick.grams for key, tick in self.ticks.items()}
        return shopping_list(self.uses, self.turn.today, self.units, ticks, self.left)

    @cached_property
    def ticks(self) -> dict[str, Bought]:
        return self.kitchen.ticks(self.start)

    @cached_property
    def left(self) -> dict[str, Left]:
        return self.kitchen.left_before(self.start)

    def late(self, bought: date) -> list[tuple[Item, Dish]]:
        """The foods that do not keep until a dish. Any without a tick is bought on this day."""
        found = []
        for item in self.items:
            day = self.ticks[item.key].day if item.key in self.ticks and not item.more else bought
            dishes = {id(use.dish): use.dish for use in item.uses} if item.food else {}
            found += [
                (item, dish) for dish in dishes.values() if not lasts(item.key, day, dish.day)
            ]
        return found

    @cached_property
    def extras(self) -> list[Extra]:
        return shopping.extras(self.turn.db, self.turn.home.id, self.turn.today)

    def unsafe(self, text: str) -> bool:
        """Whether something added by hand holds a food that one of the household must avoid."""
        limits = replace(self.turn.diners.limits, diets=frozenset())
        return not all(limits.permit(food_table()[name]) for name in read_line(text).naming.named)

    @cached_property
    def at_home(self) -> list[Item]:
        cupboard = shopping.cupboard(self.turn.db, self.turn.home.id)
        return [item for item in self.needed if is_at_home(item, cupboard)]

    @cached_property
    def home_keys(self) -> set[str]:
        return {item.key for item in self.at_home}

    @cached_property
    def items(self) -> list[Item]:
        """The list. What was added by hand joins the same food, unless only one is ticked."""
        to_buy = {item.key: item for item in self.needed if item.key not in self.home_keys}
        joining, apart = defaultdict[str, dict[int, Need]](dict), []
        for extra in self.extras:
            need, unsafe = _need_of(extra.text), self.unsafe(extra.text)
            item = to_buy.get(need.food.name) if need and need.food and not unsafe else None
            if need and item and item.ticked == extra.ticked:
                joining[item.key][extra.id] = need
            else:
                apart.append(_own_item(extra, unsafe))
        joined = {key: with_own(to_buy[key], own, self.units) for key, own in joining.items()}
        return in_order([*(to_buy | joined).values(), *apart])

    @cached_property
    def pages(self) -> list[list[Item]]:
        """As few as will do, cut between aisles where that is near even. Ticks move nothing."""
        rest, pages = self.items, list[list[Item]]()
        for count in range(math.ceil(len(rest) / PAGE), 1, -1):
            even = math.ceil(len(rest) / count)
            cuts = range(max(len(rest) - (count - 1) * PAGE, 1), PAGE + 1)
            cut = min(cuts, key=lambda n: (rest[n - 1].aisle == rest[n].aisle, abs(n - even)))
            pages, rest = [*pages, rest[:cut]], rest[cut:]
        return [*pages, rest]

    def page_of(self, key: str) -> int:
        return next(
            (n for n, page in enumerate(self.pages) if any(key in _keys(i) for i in page)), 0
        )


def by_aisle(items: Sequence[Item]) -> list[tuple[str, list[Item]]]:
    return [(aisle, list(group)) for aisle, group in groupby(items, lambda item: item.aisle)]


def code(key: str) -> int:
    """Stands for an item in a button, which has no room for a whole line."""
    return zlib.crc32(key.encode(errors="replace"))


def _keys(item: Item) -> list[str]:
    return [item.key, *(f"{OWN}{id}" for id in item.own)]


def _need_of(text: str) -> Need | None:
    """If it is one food and no special kind of it."""
    found = needs(text)
    return found[0] if len(found) == 1 and not found[0].kinds and not found[0].part else None


def _own_item(extra: Extra, unsafe: bool) -> Item:
    """Milk goes with the dairy, but `milk frother` and soap do not."""
    naming = read_line(extra.text).naming
    aisle = naming.food.aisle if naming.food and naming.known else UNSORTED
    return Item(f"{OWN}{extra.id}", aisle, extra.text + " ⚠" * unsafe, ticked=extra.ticked)
