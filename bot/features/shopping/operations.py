"""The changes that can be asked of a shopping list, by a tap or a typed request."""

import re

from bot.conversation.turn import Turn
from bot.features.shopping.weekly_list import OWN, Shopper
from core.errors import Refusal
from core.shopping.cupboard import Bought
from db.households import shopping

MOST_EXTRAS = 100
LONGEST_EXTRA = 80  # characters
# Not the comma of `1,5 l` or `(a, b)`.
_BETWEEN_ITEMS = re.compile(r"[;\n]|(?:(?<!\d),|,(?!\d))(?![^()\n]*\))")


def tick(shopper: Shopper, key: str, cover: float | None, newest: int | None = None) -> None:
    """Tick off this much of what the dishes need, or with None take the tick away.

    Items added by hand that have joined it follow, up to the id `newest`.
    """
    turn = shopper.turn
    items = shopper.items if shopper.extras else []  # working out the list is most of a tick
    joined = [id for item in items if item.key == key for id in item.own]
    if cover is None:
        shopping.untick(turn.db, turn.home.id, shopper.start, key)
    else:
        shopping.tick(turn.db, turn.home.id, Bought(shopper.start, turn.today, key, cover))
    for id in joined:
        if newest is None or id <= newest:
            shopping.tick_extra(turn.db, turn.home.id, id, None if cover is None else turn.today)
    turn.log("shopping_tick", ticked=cover is not None, own=False)


def tick_all(shopper: Shopper) -> None:
    for item in shopper.items:
        if item.key.startswith(OWN) and not item.ticked:
            tick_own(shopper.turn, int(item.key), ticked=True)
        elif not item.ticked:
            tick(shopper, item.key, item.cover)


def stock(shopper: Shopper, key: str, *, stocked: bool) -> None:
    """Say that a food is always at home, or that there is none."""
    turn = shopper.turn
    shopping.stock(turn.db, turn.home.id, key, stocked)
    if not stocked:
        shopping.run_out(turn.db, turn.home.id, key, shopper.start)
    turn.log("shopping_cupboard", stocked=stocked)


def add_own(turn: Turn, text: str) -> dict[str, str]:
    """Add the items in a message, and return them by their case-folded names.

    One that is there already is not doubled, but is wanted again if it was ticked.
    """
    names, extras = _names(text), shopping.extras(turn.db, turn.home.id, turn.today)
    held = {extra.text.casefold(): extra.id for extra in extras}
    if len(held.keys() | names.keys()) > MOST_EXTRAS:
        raise Refusal(
            f"A list holds {MOST_EXTRAS} items of your own and you have {len(held)}, "
            "so I added nothing. Remove some under /shopping, Add items."
        )
    for folded, name in names.items():
        if folded in held:
            shopping.tick_extra(turn.db, turn.home.id, held[folded], None)
        else:
            shopping.add_extra(turn.db, turn.home.id, name)
    turn.log("shopping_add", count=len(names))
    return names


def tick_own(turn: Turn, id: int, *, ticked: bool) -> None:
    shopping.tick_extra(turn.db, turn.home.id, id, turn.today if ticked else None)
    turn.log("shopping_tick", ticked=ticked, own=True)


def remove_own(turn: Turn, id: int) -> None:
    shopping.remove_extra(turn.db, turn.home.id, id)
    turn.log("shopping_remove")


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
