"""A household's shopping list for one week, and how it falls into pages."""

import math
import zlib
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from itertools import groupby

from bot.conversation.turn import Turn
from bot.features.plan.editing import Planner
from core.food.lines import read_line
from core.food.table import food_table
from core.plan.week import WEEK
from core.scaling.lines import batch
from core.shopping.items import (
    UNSORTED,
    Dish,
    Item,
    Use,
    gather,
    in_order,
    is_at_home,
    shopping_list,
)
from db.households import shopping
from db.households.shopping import Extra

PAGE = 14  # items: with the other buttons, about one screen of a phone
OWN = "+"  # starts the key of an item that the person added, before its id


class Shopper:
    def __init__(self, turn: Turn, start: date) -> None:
        self.turn, self.start, self.week = turn, start, start.isoformat()
        self.units = turn.home.settings.units

    @classmethod
    def of(cls, turn: Turn, named: str = "") -> "Shopper":
        """The named week if it is this one or next; or else the week that wants shopping for."""
        start = turn.home.settings.shop_before(turn.today)
        this, following = (cls(turn, start + n * WEEK) for n in range(2))
        if named in (this.week, following.week):
            return this if named == this.week else following
        first, second = (following, this) if (turn.today - start).days >= 5 else (this, following)
        return next((shopper for shopper in (first, second) if shopper.coming), this)

    @property
    def is_this_week(self) -> bool:
        return self.start <= self.turn.today

    @cached_property
    def dishes(self) -> list[Dish]:
        """The week's accepted dishes that still suit."""
        planner = Planner(self.turn)
        week = [
            m for m in planner.plan.values() if planner.week_of(m.day) == self.start and not m.draft
        ]
        cooked = planner.recipes(meal for meal in week if meal.dish)
        return [Dish(s.day, r, batch(r, planner.servings(s))) for s, r in sorted(cooked.items())]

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
        ticks = shopping.ticks(self.turn.db, self.turn.home.id, self.start)
        return shopping_list(self.uses, self.turn.today, self.units, ticks)

    @cached_property
    def extras(self) -> list[Extra]:
        return shopping.extras(self.turn.db, self.turn.home.id, self.turn.today)

    def unsafe(self, text: str) -> bool:
        """Whether something added by hand holds a food that one of the household must avoid."""
        limits, named = self.turn.diners.limits, read_line(text).naming.named
        table = food_table()
        avoided = {kind for food in limits.foods for kind in table.family(food)}
        foods = [table[name] for name in named]
        return any(f.allergens & limits.allergens or {f.name, *f.hides} & avoided for f in foods)

    @cached_property
    def at_home(self) -> list[Item]:
        cupboard = shopping.cupboard(self.turn.db, self.turn.home.id)
        return [item for item in self.needed if is_at_home(item, cupboard)]

    @cached_property
    def items(self) -> list[Item]:
        """The list itself."""
        left_off = {item.key for item in self.at_home}
        to_buy = [item for item in self.needed if item.key not in left_off]
        return in_order(
            [*to_buy, *(_own_item(extra, self.unsafe(extra.text)) for extra in self.extras)]
        )

    @cached_property
    def pages(self) -> list[list[Item]]:
        """Whole aisles where they fit. Ticks move nothing, so that a thumb keeps its place."""
        pages: list[list[Item]] = [[]]
        for _, aisle in by_aisle(self.items):
            size = math.ceil(len(aisle) / math.ceil(len(aisle) / PAGE))
            for start in range(0, len(aisle), size):
                part = aisle[start : start + size]
                if len(pages[-1]) + len(part) > PAGE:
                    pages.append([])
                pages[-1] += part
        return pages

    def page_of(self, key: str) -> int:
        return next((n for n, page in enumerate(self.pages) if any(i.key == key for i in page)), 0)


def by_aisle(items: Sequence[Item]) -> list[tuple[str, list[Item]]]:
    return [(aisle, list(group)) for aisle, group in groupby(items, lambda item: item.aisle)]


def code(key: str) -> int:
    """Stands for an item in a button, which has no room for a whole line."""
    return zlib.crc32(key.encode(errors="replace"))


def _own_item(extra: Extra, unsafe: bool) -> Item:
    """Milk goes with the dairy, but `milk frother` and soap do not."""
    naming = read_line(extra.text).naming
    aisle = naming.food.aisle if naming.food and naming.known else UNSORTED
    return Item(f"{OWN}{extra.id}", aisle, extra.text + " ⚠" * unsafe, ticked=extra.ticked)
