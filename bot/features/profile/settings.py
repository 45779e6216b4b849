"""/settings: who is cooked for, when they shop and cook, and what kind of dishes they want."""

import re
from calendar import day_abbr, day_name
from collections.abc import Sequence
from typing import Any

from bot.conversation.routes import Reply, Routes
from bot.conversation.turn import Turn
from bot.features.plan import preferences
from bot.features.shopping.shopping_day import shop_on
from bot.screens.screen import MENU, Button, Screen, counted, grid, lines, safe, ticked
from core.errors import Refusal
from core.plan.household import MEALS, Household
from core.recipe import EQUIPMENT

UNITS = {"metric": "Metric (g, ml)", "us": "US (cups, oz)"}
ADVENTURE = {-1: "Familiar", 0: "A mix", 1: "Adventurous"}
_SWITCHES = {"cheap": "Cheap weeks", "children": "Children at the table"}
_BACK = Button("↩ Settings", "settings")
_COOKING, _DISHES = Button("🍳 Cooking", "settings.cooking"), Button("🍲 Dishes", "settings.dishes")
_PAGES = {  # where a question is asked from, if not from the first
    "size": Button("👥 Household", "home"),
    "weeknight_minutes": _COOKING,
    "cooks": _COOKING,
    "adventure": _DISHES,
    "calories": _DISHES,
}
_SAVED = "Saved. It applies when you next fill, swap or reshuffle."
_ZERO_IS_A_VALUE = ("shopping_day", "adventure")
# For each setting that takes one value: the question, each value's label, and buttons a row.
_CHOICES: dict[str, tuple[str, dict[Any, str], int]] = {
    "size": ("How many people do you cook for?", {n: str(n) for n in range(1, 13)}, 6),
    "weeknight_minutes": (
        "How long may a dish take from Monday to Friday?",
        {**{n: f"{n} min" for n in (20, 30, 45, 60, 90)}, 0: "No limit"},
        3,
    ),
    "shopping_day": (
        "Which day do you shop? Your plan and list run from that day to the next shop.",
        dict(enumerate(day_abbr)),
        4,
    ),
    "cooks": (
        "How many times a week do you want to cook? The other days get leftovers.",
        {**{n: str(n) for n in range(2, 8)}, 0: "The usual"},
        3,
    ),
    "adventure": ("Familiar dishes, or new ones?", ADVENTURE, 3),
    "units": ("Which units do you cook in?", UNITS, 2),
    "calories": (
        "How many calories a day do you aim for? I'll look for dinners near 35% of that, "
        "lunches near 30% and breakfasts near 25%.",
        {**{n: f"{n:,}" for n in range(1400, 3401, 200)}, 0: "No aim"},
        4,
    ),
}

routes = Routes(shared=True)


@routes.command("settings")
@routes.action("settings")
def overview(turn: Turn, words: str = "") -> Screen:
    household = turn.home.settings
    shop = household.shopping_day
    text = lines(
        "⚙ <b>Settings</b>",
        "",
        f"Household: {counted(household.size, 'person', 'people')}",
        f"Shopping day: {'not set' if shop is None else day_name[shop]}",
        *_cooking(household),
        *_dishes(household),
        f"Units: {UNITS[household.units]}",
        f"Time zone: {safe(turn.zone or 'not set')}",
    )
    buttons = [
        Button("👥 Household", "home"),
        Button("🛒 Shopping day", "settings.ask", "shopping_day"),
        _COOKING,
        _DISHES,
        Button("⚖ Units", "settings.ask", "units"),
        Button("🌐 Time zone", "zone", "settings"),
        Button("⏰ Reminders", "remind"),
        MENU,
    ]
    return Screen(text, grid(buttons, 2))


@routes.action("settings.cooking")
def cooking(turn: Turn) -> Screen:
    buttons = [
        Button("🗓 Cooking days", "settings.days"),
        Button("🍽 Meals", "settings.meals"),
        Button("🥡 How often", "settings.ask", "cooks"),
        Button("⏱ Weeknights", "settings.ask", "weeknight_minutes"),
        Button("🔌 Equipment", "settings.lacks"),
        _BACK,
    ]
    return Screen(lines("🍳 <b>Cooking</b>", "", *_cooking(turn.home.settings)), grid(buttons, 2))


@routes.action("settings.dishes")
def dishes(turn: Turn, name: str = "", on: int = 0) -> Screen:
    if name:
        change(turn, name, bool(on))
        turn.toast = _SAVED
    household = turn.home.settings
    switches = [
        Button(
            ticked(label, held := getattr(household, name)), "settings.dishes", name, int(not held)
        )
        for name, label in _SWITCHES.items()
    ]
    asking = [
        Button("🧭 Familiar or new", "settings.ask", "adventure"),
        Button("🔥 Calorie aim", "settings.ask", "calories"),
    ]
    return Screen(lines("🍲 <b>Dishes</b>", "", *_dishes(household)), [switches, asking, [_BACK]])


def _cooking(household: Household) -> list[str | None]:
    limit, times = household.weeknight_minutes, household.cooking_days
    lacks = ", ".join(name for name in EQUIPMENT if name in household.lacks)
    return [
        f"Cooking days: {_days(household)}",
        f"You cook {counted(times, 'time')} a week, and have leftovers"
        if times < len(household.days)
        else None,
        f"Meals: {', '.join(meal for meal in MEALS if meal in household.meals)}",
        f"Weeknights: {f'up to {limit} min' if limit else 'no time limit'}",
        f"Your kitchen has no: {lacks}" if lacks else None,
    ]


def _dishes(household: Household) -> list[str | None]:
    kinds = [
        ADVENTURE[household.adventure].lower() if household.adventure else "familiar and new",
        household.cheap and "cheap",
        household.children and "for children",
    ]
    aim = household.calories
    return [
        f"Dishes: {', '.join(kind for kind in kinds if kind)}",
        f"Calorie aim: {aim:,} kcal a day" if aim else None,
    ]


@routes.action("settings.ask")
def ask(turn: Turn, name: str) -> Screen:
    turn.expect(value_typed, name)
    question, labels, width = _CHOICES[name]
    held = getattr(turn.home.settings, name)
    held = held if name in _ZERO_IS_A_VALUE else held or 0
    buttons = [
        Button(ticked(label, value == held), "settings.set", name, value)
        for value, label in labels.items()
    ]
    return Screen(question, [*grid(buttons, width), [_PAGES.get(name, _BACK).labelled("↩ Back")]])


@routes.action("settings.set")
def choose(turn: Turn, name: str, value: int | str) -> Button:
    change(turn, name, value if name in _ZERO_IS_A_VALUE else value or None)
    page = _PAGES.get(name, _BACK)
    turn.toast = _SAVED if page in (_COOKING, _DISHES) else "Saved."
    return page


@routes.answer("settings")
def value_typed(turn: Turn, text: str, name: str) -> Reply:
    """A number, such as “5” or “40 min”, within the range of the buttons."""
    numbers = [value for value in _CHOICES[name][1] if value and isinstance(value, int)]
    said = re.fullmatch(
        r"(\d{1,4}) ?(people|m|mins?|minutes|k?cal|calories)?", text.replace(",", "")
    )
    if not (said and numbers) or name in _ZERO_IS_A_VALUE:
        return None
    if not numbers[0] <= int(said[1]) <= numbers[-1]:
        raise Refusal(f"Give a number from {numbers[0]:,} to {numbers[-1]:,}.")
    return choose(turn, name, int(said[1]))


@routes.action("settings.days")
def days(turn: Turn, day: int | None = None, on: int = 0) -> Screen:
    buttons = _switches(turn, "days", dict(enumerate(day_abbr)), day, on)
    return _several("Which days shall I plan?", grid(buttons, 4))


@routes.action("settings.meals")
def meals(turn: Turn, meal: str | None = None, on: int = 0) -> Screen:
    buttons = _switches(turn, "meals", {name: name.capitalize() for name in MEALS}, meal, on)
    return _several("Which meals shall I plan?", [buttons])


@routes.action("settings.lacks")
def equipment(turn: Turn, name: str = "", has: int = 0) -> Screen:
    lacks = turn.home.settings.lacks
    if name:
        change(turn, "lacks", lacks := lacks - {name} if has else lacks | {name})
    buttons = [
        Button(
            ticked(name.capitalize(), name not in lacks), "settings.lacks", name, int(name in lacks)
        )
        for name in EQUIPMENT
    ]
    return _several("Tick what your kitchen has. I'll plan without the rest.", grid(buttons, 3))


def _switches(
    turn: Turn, name: str, labels: dict[Any, str], switched: int | str | None, on: int
) -> list[Button]:
    """Apply a tap on one of several choices, if there was one, and give their buttons."""
    held = getattr(turn.home.settings, name)
    if switched is not None:
        held = held | {switched} if on else held - {switched}
        if not held:
            raise Refusal("Keep at least one, or there is nothing to plan.")
        change(turn, name, held)
    return [
        Button(ticked(label, value in held), f"settings.{name}", value, int(value not in held))
        for value, label in labels.items()
    ]


def _several(question: str, rows: Sequence[Sequence[Button]]) -> Screen:
    return Screen(
        lines(question, "<i>Meals already planned stay.</i>"),
        [*rows, [_COOKING.labelled("↩ Cooking")]],
    )


def change(turn: Turn, name: str, value: Any) -> None:
    if name == "shopping_day":
        shop_on(turn, value)
    else:
        preferences.change(turn, name, value)


def _days(household: Household) -> str:
    if len(household.days) == len(day_abbr):
        return "every day"
    return ", ".join(day_abbr[day] for day in sorted(household.days))
