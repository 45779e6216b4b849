"""The screens of the shopping list."""

import math
from calendar import day_abbr
from collections.abc import Sequence
from dataclasses import replace

from bot.conversation.state import State
from bot.features.plan.screens import neighbours, week_name
from bot.features.shopping import notes
from bot.features.shopping.weekly_list import OWN, Shopper, by_aisle, code
from bot.screens.days import day_name
from bot.screens.paging import paginate, pieces, turning
from bot.screens.screen import (
    MENU_ICON,
    Button,
    Screen,
    clip,
    counted,
    dotted,
    grid,
    lines,
    safe,
    ticked,
)
from core.food.table import AISLES
from core.plan.week import DAY, WEEK
from core.scaling.lines import scale
from core.shopping.items import Item

COVER_UNITS = 100  # a button carries a cover as a whole number of hundredths
CHOICES = 20  # buttons on a page of the cupboard, or of the person's own items
_ROOM = 3600
_ASKED_ON = State("asked_shopping_day", str)  # the week of the list that asked
_HALF_A_ROW = 20  # characters that a phone shows on each of two buttons side by side
_ICONS = dict(zip(AISLES, "🥕🍞🥩🐟🥚🧀🥫🍝🫒🧂🌏🧁🥜🥣🍫🧃🍷🧊🧺", strict=True))


def list_screen(
    shopper: Shopper, page: int = 0, note: str | None = None, undo: Sequence[Button] = ()
) -> Screen:
    page = min(page, len(shopper.pages) - 1)
    items, last = shopper.pages[page], len(shopper.pages) - 1
    days = _shopping_days(shopper) if page == 0 else []
    aisles = [
        f"{_heading(aisle)}\n{' · '.join(map(_struck, some))}" for aisle, some in by_aisle(items)
    ]
    text = lines(
        note,
        _title(shopper),
        _progress(shopper),
        *_warnings(shopper),
        *(f"\n{aisle}" for aisle in aisles),
        *(notes.afterwords(shopper) if page == last else ()),
        *(notes.left_off(shopper, 400) if page == 0 else ()),
        "\n<b>Which day do you usually shop?</b> Your weeks will start on it." if days else None,
    )
    steps = [
        Button("◀", "shop.page", (page - 1) % (last + 1), shopper.week),
        Button(f"Page {page + 1} of {last + 1}", "shop.aisles", page, shopper.week),
        Button("▶", "shop.page", (page + 1) % (last + 1), shopper.week),
    ]
    ticks = _paired([_tick(shopper, item) for item in items])
    return Screen(
        text,
        [days, *ticks, steps if last else [], *_tools(shopper, page, undo)],
        redraw=Button("", "shop.page", page, shopper.week),
    )


def more_screen(shopper: Shopper, page: int) -> Screen:
    text = lines(
        _title(shopper),
        "",
        "<b>As text</b> sends what is left to buy, to copy or forward.",
        "<b>Which dish?</b> says what each item is for.",
        "<b>Cupboard</b> has what should be at home.",
    )
    tools = [
        Button("📋 As text", "shop.text", shopper.week),
        Button("🍽 Which dish?", "shop.dishes", 0, page, shopper.week),
        Button("🧂 Cupboard", "shop.cupboard", 0, shopper.week),
    ]
    return Screen(text, grid([*tools, *_back(shopper, page)], 2))


def aisles_screen(shopper: Shopper, page: int) -> Screen:
    """A jump to each aisle's first item that is still to buy."""
    jumps = []
    for aisle, items in by_aisle(shopper.items):
        left = [item for item in items if not item.ticked]
        label = f"{_ICONS[aisle]} {aisle}: {len(left)}" if left else ticked(aisle, True)
        jumps.append(
            [Button(label, "shop.page", shopper.page_of((left or items)[0].key), shopper.week)]
        )
    return Screen(
        lines(_title(shopper), "Left to buy in each aisle:"), [*jumps, _back(shopper, page)]
    )


def dishes_screen(shopper: Shopper, page: int, part: int) -> Screen:
    """For each item on a page of the list, the dishes that need it and their own words for it."""
    blocks = []
    for item in shopper.pages[min(page, len(shopper.pages) - 1)]:
        uses = [
            f"{day_name(dish.day)} {safe(dish.recipe.title, 40)}: "
            + safe(scale(line, dish.factor, shopper.units), 120)
            for dish, line, _ in item.uses
        ] or ["You added this."]
        blocks += [f"\n<b>{safe(_said(item), 80)}</b>\n{uses[0]}", *uses[1:]]
    parts = paginate(blocks, _ROOM)
    part = min(part, len(parts) - 1)
    turns = turning(part, len(parts), lambda n: Button("", "shop.dishes", n, page, shopper.week))
    return Screen(
        lines("🍽 <b>Which dish needs what</b>", "", parts[part]), [turns, _back(shopper, page)]
    )


def cupboard_screen(shopper: Shopper, page: int) -> Screen:
    """The week's foods, those that keep coming first."""
    foods = [(item, item.food) for item in shopper.needed if item.food]
    foods.sort(key=lambda pair: (not pair[1].staple, pair[1].sold != "jar", pair[1].name))
    count = max(1, math.ceil(len(foods) / CHOICES))
    page, home = min(page, count - 1), shopper.home_keys
    switches = [
        Button(
            ticked(food.plural, item.key in home),
            *("shop.stock", page, shopper.week, code(item.key), int(item.key not in home)),
        )
        for item, food in foods[page * CHOICES :][:CHOICES]
    ]
    text = lines(
        "🧂 <b>Your cupboard</b>",
        "✅ is at home: untick what has run out. Tick what you always have, and it stays off "
        "every list. I also keep count of the jars and packs that you tick in the shop.",
        *notes.left_off(shopper, 1500),
    )
    turns = turning(page, count, lambda n: Button("", "shop.cupboard", n, shopper.week))
    return Screen(text, [*grid(switches, 2), turns, _back(shopper, 0)])


def own_screen(shopper: Shopper, page: int) -> Screen:
    count = max(1, math.ceil(len(shopper.extras) / CHOICES))
    page = min(page, count - 1)
    removals = [
        Button(f"🗑 {clip(extra.text, 30)}", "shop.remove", page, shopper.week, extra.id)
        for extra in shopper.extras[page * CHOICES :][:CHOICES]
    ]
    text = lines(
        "✏ <b>Your own items</b>",
        f"{'Reply with' if shopper.turn.group else 'Type'} what to add, such as "
        "<i>milk, soap, 6 apples</i>.",
        "Or tap one to remove it." if removals else None,
    )
    turns = turning(page, count, lambda n: Button("", "shop.own", n, shopper.week))
    return Screen(text, [*_paired(removals), turns, _back(shopper, 0)])


def plain_text(shopper: Shopper) -> list[Screen]:
    """What is left to buy, whole and without markup or buttons, to copy or to forward."""
    texts = [f"Shopping for {_span(shopper)}"]
    for aisle, items in by_aisle([item for item in shopper.items if not item.ticked]):
        texts += ["", aisle, *(f"- {_said(item)}" for item in items)]
    if held := [item for item in shopper.needed if item.key in shopper.home_keys or item.topped_up]:
        texts += ["", "Check you have: " + notes.names(held)]
    for heading, foods in notes.keeping(shopper).items():
        texts += ["", f"{heading}: {foods}"]
    blocks = [piece for text in texts for piece in pieces(text) or [""]]
    return [Screen(page) for page in paginate(blocks, _ROOM)]


def _span(shopper: Shopper) -> str:
    first, last = max(shopper.start, shopper.turn.today), shopper.start + WEEK - DAY
    return " to ".join(dict.fromkeys(map(day_name, (first, last)))) + f" {last:%b}"


def _title(shopper: Shopper) -> str:
    return f"🛒 <b>{week_name(shopper.planner, shopper.start)}</b> · {_span(shopper)}"


def _progress(shopper: Shopper) -> str:
    left, dishes = sum(not item.ticked for item in shopper.items), len(shopper.coming)
    if not shopper.items:
        return (
            "Nothing to buy."
            if dishes
            else "Nothing to buy yet. Plan some meals, or add your own items."
        )
    done = f"{left} of {len(shopper.items)} to buy" if left else "All done! 🎉"
    return dotted(counted(dishes, "dish", "dishes") if dishes else "No meals planned", done)


def _warnings(shopper: Shopper) -> list[str]:
    """Planned dishes that the list leaves out."""
    meals = [meal for meal in shopper.planner.meals(shopper.start) if meal.dish]
    drafts = sum(meal.draft for meal in meals)
    counts = {
        "not accepted yet": drafts,
        "no longer suitable": len(meals) - drafts - len(shopper.coming),
    }
    return [
        f"⚠ Left out: {counted(n, 'dish', 'dishes')} {why}. See /plan."
        for why, n in counts.items()
        if n
    ]


def _shopping_days(shopper: Shopper) -> list[Button]:
    """The question stands under a person's first list, and no other."""
    turn = shopper.turn
    if turn.home.settings.shopping_day is not None or not shopper.coming:
        return []
    if _ASKED_ON.get(turn) is None:
        _ASKED_ON.put(turn, shopper.week)
    is_first = _ASKED_ON.get(turn) == shopper.week
    return [Button(name, "shop.day", day) for day, name in enumerate(day_abbr) if is_first]


def digest(shopper: Shopper) -> int:
    return code(repr([item.label for item in shopper.items]))


def _heading(aisle: str) -> str:
    return f"{_ICONS[aisle]} <b>{aisle}</b>"


def _said(item: Item) -> str:
    return f"{item.label} (more)" if item.more else item.label


def _short(item: Item) -> str:
    """Without its notes, which the text above the buttons has."""
    return _said(replace(item, label=item.label.partition(" (")[0]) if item.food else item)


def _struck(item: Item) -> str:
    text = safe(_said(item), 90)
    return f"<s>{text}</s>" if item.ticked else text


def _tick(shopper: Shopper, item: Item) -> Button:
    """It carries the amount on its label, so that an old one ticks off no more than that."""
    label = f"{'✅' if item.ticked else '▫️'} {clip(_short(item), 40)}"
    if item.key.startswith(OWN):
        return Button(label, "shop.got", shopper.week, int(item.key), int(not item.ticked))
    newest = [max(item.own)] if item.own else []
    if item.ticked:
        return Button(label, "shop.tick", shopper.week, code(item.key), -1, *newest)
    cover = min(math.ceil(item.cover * COVER_UNITS), 10**9)
    return Button(label, "shop.tick", shopper.week, code(item.key), cover, *newest)


def _paired(buttons: Sequence[Button]) -> list[list[Button]]:
    """Two to a row where both labels are short. A label's mark does not count."""
    rows: list[list[Button]] = []
    for button in buttons:
        pair = [*rows[-1], button] if rows else []
        if len(pair) == 2 and all(len(b.label.partition(" ")[2]) <= _HALF_A_ROW for b in pair):
            rows[-1] = pair
        else:
            rows.append([button])
    return rows


def _tools(shopper: Shopper, page: int, undo: Sequence[Button]) -> list[list[Button]]:
    own = Button("✏ Add items", "shop.own", 0, shopper.week)
    every = Button("☑ Got it all", "shop.all", shopper.week, digest(shopper))
    more = Button("⋯ More", "shop.more", page, shopper.week)
    plan = Button("📅 Plan", "plan.week", shopper.week)
    weeks = [
        Button(label, "shopping", str(week))
        for label, week in neighbours(shopper.planner, shopper.start)
        if shopper.planner.whole_week(week)
    ]
    is_left = any(not item.ticked for item in shopper.items)
    return [
        [own, *([every] if is_left else []), *undo],
        weeks,
        [*([more] if shopper.items or shopper.needed else []), plan, MENU_ICON],
    ]


def _back(shopper: Shopper, page: int) -> list[Button]:
    return [Button("↩ List", "shop.page", page, shopper.week)]
