"""Typed requests about the shopping list."""

from bot.conversation.turn import Turn
from bot.features.requests.outcome import Outcome
from bot.features.shopping import handlers, operations
from bot.features.shopping.screens import list_screen
from bot.features.shopping.weekly_list import OWN, Shopper
from bot.screens.screen import Button, lines, safe
from core.food.table import food_table
from core.food.text.names import food_named
from core.food.text.words import word_set
from core.language.requests import Shopping
from core.shopping.items import Item

_BACK = Button("", "shopping")


def carry_out(turn: Turn, request: Shopping) -> Outcome:
    if request.act == "add" and not request.items:
        return Outcome(None, handlers.own_items(turn, 0, Shopper.of(turn).week))
    shopper, key = Shopper.of(turn), ""
    if request.act == "add":
        names = list(operations.add_own(turn, "\n".join(request.items)).values())
        unsafe = [name for name in names if shopper.unsafe(name)]
        notes = [f"✅ Added to the list: {safe(', '.join(names))}."]
        notes += [f"⚠ Not safe for everyone at home: {safe(', '.join(unsafe))}."] * bool(unsafe)
        key = next((item.key for item in _called(Shopper.of(turn), names[0])), "")
    elif request.act == "clear":
        for extra in shopper.extras:
            operations.remove_own(turn, extra.id)
        done = (
            "✅ Removed the items that you added." if shopper.extras else "You have added nothing."
        )
        notes = [f"{done} What the plan needs stays."]
    else:
        notes = [_settle(shopper, request.act, name) for name in request.items]
    if request.act == "show" or not notes:
        ask = None if request.act == "show" else "Which item? Name it, or tap it."
        return Outcome(lines(*notes) or ask, handlers.open_list(turn))
    shopper = Shopper.of(turn)
    return Outcome(lines(*notes), list_screen(shopper, shopper.page_of(key)), _BACK)


def is_listed(turn: Turn, name: str) -> bool:
    return bool(turn.zone and _called(Shopper.of(turn), name))


def _settle(shopper: Shopper, act: str, name: str) -> str:
    turn, items = shopper.turn, _called(shopper, name)
    if not items:
        return f"“{safe(name, 60)}” is not on the list."
    labels = safe(", ".join(item.label for item in items))
    if act == "show":
        return f"{'Ticked off' if all(item.ticked for item in items) else 'On the list'}: {labels}."
    for item in items:
        if not item.key.startswith(OWN):
            operations.tick(shopper, item.key, item.cover)
            for id in item.own if act == "remove" else ():
                operations.remove_own(turn, id)
        elif act == "remove":
            operations.remove_own(turn, int(item.key.removeprefix(OWN)))
        else:
            operations.tick_own(turn, int(item.key.removeprefix(OWN)), ticked=True)
    is_removed = act == "remove" and all(item.key.startswith(OWN) for item in items)
    return f"✅ {'Removed' if is_removed else 'Ticked off'}: {labels}."


def _called(shopper: Shopper, name: str) -> list[Item]:
    """By its very name, or else as a kind of that food, or else by the words that it has."""
    said, food = word_set(name), food_named(name)
    kinds = food_table().family(food.name) if food else frozenset()
    same = [i for i in shopper.items if word_set(i.label) == said or (food and i.food == food)]
    akin = [item for item in shopper.items if item.food and item.food.name in kinds]
    alike = [
        item
        for item in shopper.items
        if said and said <= word_set(item.label) and not (food and item.food)
    ]
    return same or akin or alike
