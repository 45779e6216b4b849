"""The changes that can be asked of a shopping list, by a tap or a typed request."""

import re

from bot.conversation.turn import Turn
from bot.features.shopping.weekly_list import Shopper
from core.errors import Refusal
from db.households import shopping

MOST_EXTRAS = 100
LONGEST_EXTRA = 80  # characters
# Not the comma of `1,5 l` or `(a, b)`.
_BETWEEN_ITEMS = re.compile(r"[;\n]|(?:(?<!\d),|,(?!\d))(?![^()\n]*\))")


def tick(shopper: Shopper, key: str, cover: float | None) -> None:
    """Tick off this much of what the dishes need, or with None take the tick away."""
    turn = shopper.turn
    where = turn.db, turn.home.id, shopper.start, key
    if cover is None:
        shopping.untick(*where)
    else:
        shopping.tick(*where, cover)
    turn.log("shopping_tick", ticked=cover is not None, own=False)


def stock(turn: Turn, key: str, *, stocked: bool) -> None:
    shopping.stock(turn.db, turn.home.id, key, stocked)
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
