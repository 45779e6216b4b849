"""/shopping: one list for the week's dishes, ticked off by tapping."""

from calendar import day_name

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.shopping import operations, screens
from bot.features.shopping.shopping_day import shop_on
from bot.features.shopping.weekly_list import OWN, Shopper
from bot.features.undo import Change
from bot.screens.screen import Button, Screen, clip, safe
from core.errors import Refusal
from db.households import shopping

_CHANGED = "That list has changed. Here is the new one."

routes = Routes(shared=True)


@routes.command("shopping")
def shopping_command(turn: Turn, words: str) -> Screen:
    return add_own(turn, words, "") if words else open_list(turn)


@routes.action("shopping")
def open_list(turn: Turn, week: str = "") -> Screen:
    shopping.forget_bought(turn.db, turn.home.id, turn.today)
    shopper = Shopper.of(turn, week)
    left = [item for item in shopper.items if not item.ticked]
    turn.log("shopping", week=shopper.week, items=len(shopper.items), left=len(left))
    return screens.list_screen(shopper, shopper.page_of(left[0].key) if left else 0)


@routes.action("shop.page")
def turn_page(turn: Turn, page: int, week: str) -> Screen:
    return screens.list_screen(Shopper.of(turn, week), page)


@routes.action("shop.more")
def more(turn: Turn, page: int, week: str) -> Screen:
    return screens.more_screen(Shopper.of(turn, week), page)


@routes.action("shop.aisles")
def aisles(turn: Turn, page: int, week: str) -> Screen:
    return screens.aisles_screen(Shopper.of(turn, week), page)


@routes.action("shop.dishes")
def which_dishes(turn: Turn, part: int, page: int, week: str) -> Screen:
    turn.log("shopping_dishes")
    return screens.dishes_screen(Shopper.of(turn, week), page, part)


@routes.action("shop.tick")
def tick(turn: Turn, week: str, item_code: int, cover: int, newest: int = 0) -> Screen:
    """A cover below zero takes the tick away."""
    shopper = Shopper.of(turn, week)
    key = shopper.key_of(item_code) if shopper.week == week else None
    if key is None:
        turn.toast = _CHANGED
        return screens.list_screen(shopper)
    operations.tick(shopper, key, cover / screens.COVER_UNITS if cover >= 0 else None, newest)
    shopper = Shopper.of(turn, week)
    titles = [use.dish.recipe.title for use in shopper.uses[key] if use.dish.day >= turn.today]
    turn.toast = "For " + ", ".join(clip(t, 40) for t in dict.fromkeys(titles)) if titles else ""
    return screens.list_screen(shopper, shopper.page_of(key))


@routes.action("shop.all")
def tick_all(turn: Turn, week: str, digest: int) -> Screen:
    shopper, change = Shopper.of(turn, week), Change(turn)
    if shopper.week != week or digest != screens.digest(shopper):
        turn.toast = _CHANGED
        return screens.list_screen(shopper)
    operations.tick_all(shopper)
    return screens.list_screen(
        Shopper.of(turn, week), undo=change.undo(Button("", "shopping", week))
    )


@routes.action("shop.day")
def set_shopping_day(turn: Turn, weekday: int) -> Screen:
    change = Change(turn)
    shop_on(turn, weekday)
    note = f"Your weeks now start on {day_name[weekday]}. /settings changes that.\n"
    undo = change.undo(Button("", "shopping"))
    return screens.list_screen(Shopper.of(turn, str(turn.today)), 0, note, undo)


@routes.action("shop.text")
def as_text(turn: Turn, week: str) -> None:
    shopper = Shopper.of(turn, week)
    if all(item.ticked for item in shopper.items):
        raise Refusal("There is nothing left to buy.")
    turn.log("shopping_text")
    for screen in screens.plain_text(shopper):
        turn.show(screen)


@routes.action("shop.cupboard")
def cupboard(turn: Turn, page: int, week: str) -> Screen:
    return screens.cupboard_screen(Shopper.of(turn, week), page)


@routes.action("shop.stock")
def stock(turn: Turn, page: int, week: str, item_code: int, stocked: int) -> Screen:
    shopper, change = Shopper.of(turn, week), Change(turn)
    if key := shopper.key_of(item_code):
        operations.stock(shopper, key, stocked=bool(stocked))
    return cupboard(turn, page, week).offering(change.undo(Button("", "shop.cupboard", page, week)))


@routes.action("shop.own")
def own_items(turn: Turn, page: int, week: str) -> Screen:
    turn.expect(ITEMS, week)
    return screens.own_screen(Shopper.of(turn, week), page)


def add_own(turn: Turn, text: str, week: str) -> Screen:
    names = operations.add_own(turn, text)
    shopper = Shopper.of(turn, week)
    first = next(extra for extra in shopper.extras if extra.text.casefold() in names)
    note = (
        f"Added {safe(', '.join(names.values()), 120)}.{' Type more if you like.' * bool(week)}\n"
    )
    if unsafe := [name for name in names.values() if shopper.unsafe(name)]:
        note += f"⚠ Not safe for everyone at home: {safe(', '.join(unsafe), 120)}.\n"
    if week:
        turn.expect(ITEMS, week)
    return screens.list_screen(shopper, shopper.page_of(f"{OWN}{first.id}"), note)


ITEMS = routes.answer("shop.add")(add_own)


@routes.action("shop.got")
def tick_own(turn: Turn, week: str, id: int, on: int) -> Screen:
    operations.tick_own(turn, id, ticked=bool(on))
    shopper = Shopper.of(turn, week)
    return screens.list_screen(shopper, shopper.page_of(f"{OWN}{id}"))


@routes.action("shop.remove")
def remove_own(turn: Turn, page: int, week: str, id: int) -> Screen:
    change = Change(turn)
    operations.remove_own(turn, id)
    return own_items(turn, page, week).offering(change.undo(Button("", "shop.own", page, week)))
