"""What should be left at home, from what was ticked off and what the meals since have used."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from core.food.groceries import groceries
from core.food.table import food_table
from core.plan.goods import goods


class Bought(NamedTuple):
    week: date  # of the list that it was ticked on
    day: date
    food: str  # a name in the food table, or the key of a line that was kept as written
    grams: float


class Used(NamedTuple):
    day: date
    food: str
    grams: float


class Left(NamedTuple):
    grams: float
    until: date  # the last day on which it is good


def left_after(bought: Iterable[Bought], used: Iterable[Used]) -> dict[str, Left]:
    """By food. A list's purchases come before the meals of its week."""
    shop, known = groceries(), food_table().index
    events: list[Bought | Used] = [*(each for each in bought if each.food in known), *used]
    left: dict[str, Left] = {}
    for event in sorted(events, key=lambda event: event[0]):
        held = left.get(event.food)
        if isinstance(event, Bought):
            grocery = shop[event.food]
            old = held.grams if held and held.until >= event.day and not grocery.perishable else 0
            left[event.food] = Left(old + event.grams, event.day + timedelta(grocery.days))
        elif held:
            until = min(held.until, event.day + timedelta(shop[event.food].opened))
            left[event.food] = Left(max(held.grams - event.grams, 0), until)
    return {food: held for food, held in left.items() if held.grams > 0}


def lasts(food: str, bought: date, day: date) -> bool:
    """Whether it keeps until that day, unopened and not frozen."""
    return (day - bought).days <= groceries()[food].days


def freezes(food: str) -> bool:
    """Whether it is as good after freezing at home."""
    return bool(goods().freezable[food_table().index[food]])


def is_flesh(food: str) -> bool:
    """Whether it is unsafe past its date."""
    return bool(goods().flesh[food_table().index[food]])
