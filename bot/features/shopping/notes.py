"""What a list says besides its items: what to freeze, and what should be at home."""

from collections import defaultdict
from collections.abc import Sequence

from bot.features.shopping.weekly_list import Shopper
from bot.screens.screen import safe
from core.shopping.cupboard import freezes
from core.shopping.items import Item, capitalised

_KEEPING = {"Freeze": "❄", "Buy nearer the day": "⏳"}


def afterwords(shopper: Shopper) -> list[str]:
    said = [
        f"{_KEEPING[way]} <b>{way}</b>: {safe(foods, 400)}"
        for way, foods in keeping(shopper).items()
    ]
    return [*([""] if said else []), *said]


def keeping(shopper: Shopper) -> dict[str, str]:
    """The foods that will not last until their day, under what to do about it."""
    days: dict[str, dict[str, list[str]]] = {way: defaultdict(list) for way in _KEEPING}
    for item, dish in shopper.late(max(shopper.start, shopper.turn.today)):
        if item.food and (freezes(item.key) or not item.ticked):
            way = "Freeze" if freezes(item.key) else "Buy nearer the day"
            days[way][item.food.plural].append(f"{dish.day:%a}")
    return {
        way: ", ".join(f"{food} for {' and '.join(when)}" for food, when in foods.items())
        for way, foods in days.items()
        if foods
    }


def left_off(shopper: Shopper, length: int) -> list[str]:
    kinds = {
        "Left from earlier shops": [item for item in shopper.needed if _is_left(shopper, item)],
        "In your cupboard": [item for item in shopper.at_home if not item.left_over],
    }
    said = [
        f"<i>{kind}: {safe(names(items), length)}</i>" for kind, items in kinds.items() if items
    ]
    return ["", *said] if said else []


def _is_left(shopper: Shopper, item: Item) -> bool:
    return item.left_over or (item.topped_up and item.key not in shopper.home_keys)


def names(items: Sequence[Item]) -> str:
    each = ("some " * item.topped_up + item.food.plural for item in items if item.food)
    return capitalised(", ".join(each))
