"""/shopping: one list for the week's dishes, ticked off by tapping."""

import re

from bot.conversation.routes import action, command, typed
from bot.conversation.turn import Turn
from bot.features.shopping import screens
from bot.features.shopping.weekly_list import OWN, Shopper
from bot.screens.screen import Screen, clip, safe
from core.errors import Refusal
from db.households import shopping

MOST_EXTRAS = 100
LONGEST_EXTRA = 80  # characters
_BETWEEN_ITEMS = re.compile(
    r"[;\n]|(?:(?<!\d),|,(?!\d))(?![^()\n]*\))"
)  # not in `1,5 l` or `(a, b)`


@command("shopping")
def shopping_command(turn: Turn, words: str) -> Screen:
    return add_own(turn, words, "") if words else open_list(turn)


@action("shopping")
def open_list(turn: Turn, week: str = "") -> Screen:
    shopping.forget_bought(turn.db, turn.person.id, turn.today)
    shopper = Shopper.of(turn, week)
    left = [item for item in shopper.items if not item.ticked]
    turn.log("shopping", week=shopper.week, items=len(shopper.items), left=len(left))
    return screens.list_screen(shopper, shopper.page_of(left[0].key) if left else 0)


@action("shop.page")
def turn_page(turn: Turn, page: int, week: str) -> Screen:
    return screens.list_screen(Shopper.of(turn, week), page)


@action("shop.aisles")
def aisles(turn: Turn, page: int, week: str) -> Screen:
    return screens.aisles_screen(Shopper.of(turn, week), page)


@action("shop.dishes")
def which_dishes(turn: Turn, part: int, page: int, week: str) -> Screen:
    turn.log("shopping_dishes")
    return screens.dishes_screen(Shopper.of(turn, week), page, part)


@action("shop.tick")
def tick(turn: Turn, week: str, item_code: int, cover: int) -> Screen:
    """A cover below zero takes the tick away."""
    shopper = Shopper.of(turn, week)
    key = shopper.key_of(item_code) if shopper.week == week else None
    if key is None:
        turn.toast = "That list has changed. Here is the new one."
        return screens.list_screen(shopper)
    where = turn.db, turn.person.id, shopper.monday, key
    if cover < 0:
        shopping.untick(*where)
    else:
        shopping.tick(*where, cover / screens.COVER_UNITS)
    turn.log("shopping_tick", ticked=cover >= 0, own=False)
    titles = [use.dish.recipe.title for use in shopper.uses[key] if use.dish.day >= turn.today]
    turn.toast = "For " + ", ".join(clip(t, 40) for t in dict.fromkeys(titles)) if titles else ""
    return screens.list_screen(shopper, shopper.page_of(key))


@action("shop.text")
def as_text(turn: Turn, week: str) -> None:
    shopper = Shopper.of(turn, week)
    if all(item.ticked for item in shopper.items):
        raise Refusal("There is nothing left to buy.")
    turn.log("shopping_text")
    for screen in screens.plain_text(shopper):
        turn.show(screen)


@action("shop.cupboard")
def cupboard(turn: Turn, page: int, week: str) -> Screen:
    return screens.cupboard_screen(Shopper.of(turn, week), page)


@action("shop.stock")
def stock(turn: Turn, page: int, week: str, item_code: int, stocked: int) -> Screen:
    shopper = Shopper.of(turn, week)
    if key := shopper.key_of(item_code):
        shopping.stock(turn.db, turn.person.id, key, bool(stocked))
        turn.log("shopping_cupboard", stocked=bool(stocked))
    return screens.cupboard_screen(shopper, page)


@action("shop.own")
def own_items(turn: Turn, page: int, week: str) -> Screen:
    turn.expect("shop.add", week)
    return screens.own_screen(Shopper.of(turn, week), page)


@typed("shop.add")
def add_own(turn: Turn, text: str, week: str) -> Screen:
    """An item that is there already is not doubled, but is wanted again if it was ticked."""
    names, extras = _names(text), shopping.extras(turn.db, turn.person.id, turn.today)
    held = {extra.text.casefold(): extra.id for extra in extras}
    if len(held.keys() | names.keys()) > MOST_EXTRAS:
        raise Refusal(
            f"A list holds {MOST_EXTRAS} items of your own and you have {len(held)}, "
            "so I added nothing. Remove some under /shopping, Add items."
        )
    for folded, name in names.items():
        if folded in held:
            shopping.tick_extra(turn.db, turn.person.id, held[folded], None)
        else:
            shopping.add_extra(turn.db, turn.person.id, name)
    turn.log("shopping_add", count=len(names))
    shopper = Shopper.of(turn, week)
    first = next(extra for extra in shopper.extras if extra.text.casefold() in names)
    note = (
        f"Added {safe(', '.join(names.values()), 120)}.{' Type more if you like.' * bool(week)}\n"
    )
    if week:
        turn.expect("shop.add", week)
    return screens.list_screen(shopper, shopper.page_of(f"{OWN}{first.id}"), note)


@action("shop.got")
def tick_own(turn: Turn, week: str, id: int, on: int) -> Screen:
    shopping.tick_extra(turn.db, turn.person.id, id, turn.today if on else None)
    turn.log("shopping_tick", ticked=bool(on), own=True)
    shopper = Shopper.of(turn, week)
    return screens.list_screen(shopper, shopper.page_of(f"{OWN}{id}"))


@action("shop.remove")
def remove_own(turn: Turn, page: int, week: str, id: int) -> Screen:
    shopping.remove_extra(turn.db, turn.person.id, id)
    turn.log("shopping_remove")
    return own_items(turn, page, week)


def _names(text: str) -> dict[str, str]:
    """The items in a message, by their case-folded names. A pasted list loses its bullets."""
    parts = (" ".join(part.split()).lstrip("-*•– ") for part in _BETWEEN_ITEMS.split(text))
    names = {name.casefold(): name for name in parts if name}
    if not names:
        raise Refusal("Name what to add, such as /shopping milk, soap")
    if max(map(len, names.values())) > LONGEST_EXTRA:
        raise Refusal(
            f"An item can have {LONGEST_EXTRA} characters, so I added nothing. "
            "Put commas between items: /shopping milk, soap"
        )
    return names
