"""/settings: who is cooked for, on which days, and within what time and calories."""

import re
from calendar import day_abbr
from collections.abc import Sequence
from typing import Any

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.plan import preferences
from bot.screens.screen import MENU_ICON, Button, Screen, counted, grid, lines, safe, ticked
from core.errors import Refusal
from core.plan.household import MEALS, Household

UNITS = {"metric": "Metric (g, ml)", "us": "US (cups, oz)"}
_BACK = Button("↩ Settings", "settings")
# For each setting that takes one value: the question, each value's label, and buttons a row.
_CHOICES: dict[str, tuple[str, dict[Any, str], int]] = {
    "size": ("How many people do you cook for?", {n: str(n) for n in range(1, 13)}, 6),
    "weeknight_minutes": (
        "How long may a dish take from Monday to Friday?",
        {**{n: f"{n} min" for n in (20, 30, 45, 60, 90)}, 0: "No limit"},
        3,
    ),
    "units": ("Which units do you cook in?", UNITS, 2),
    "calories": (
        "How many calories a day do you aim for? I'll look for dinners near 35% of that, "
        "lunches near 30% and breakfasts near 25%.",
        {**{n: f"{n:,}" for n in range(1400, 3401, 200)}, 0: "No aim"},
        4,
    ),
}

routes = Routes(shared=True)
change = preferences.change


@routes.command("settings")
@routes.action("settings")
def overview(turn: Turn, words: str = "") -> Screen:
    household = turn.home.settings
    limit, aim = household.weeknight_minutes, household.calories
    text = lines(
        "⚙ <b>Settings</b>",
        "",
        f"Household: {counted(household.size, 'person', 'people')}",
        f"Cooking days: {_days(household)}",
        f"Meals: {', '.join(meal for meal in MEALS if meal in household.meals)}",
        f"Weeknights: {f'up to {limit} min' if limit else 'no time limit'}",
        f"Units: {UNITS[household.units]}",
        f"Calorie aim: {f'{aim:,} kcal a day' if aim else 'none'}",
        f"Time zone: {safe(turn.zone or 'not set')}",
    )
    buttons = [
        Button("👥 Household", "home"),
        Button("🗓 Cooking days", "settings.days"),
        Button("🍽 Meals", "settings.meals"),
        Button("⏱ Weeknights", "settings.ask", "weeknight_minutes"),
        Button("⚖ Units", "settings.ask", "units"),
        Button("🔥 Calorie aim", "settings.ask", "calories"),
        Button("🌐 Time zone", "zone", "settings"),
        Button("⏰ Reminders", "remind"),
    ]
    onward = [Button("🥗 Diet", "diet"), Button("📅 Plan", "plan"), MENU_ICON]
    return Screen(text, [*grid(buttons, 2), onward])


@routes.action("settings.ask")
def ask(turn: Turn, name: str) -> Screen:
    turn.expect(value_typed, name)
    question, labels, width = _CHOICES[name]
    held = getattr(turn.home.settings, name) or 0
    buttons = [
        Button(ticked(label, value == held), "settings.set", name, value)
        for value, label in labels.items()
    ]
    return Screen(question, [*grid(buttons, width), [_BACK]])


@routes.action("settings.set")
def choose(turn: Turn, name: str, value: int | str) -> Screen:
    change(turn, name, value or None)
    planning = name in ("weeknight_minutes", "calories")
    turn.toast = (
        "Saved. It applies when you next fill, swap or reshuffle." if planning else "Saved."
    )
    return overview(turn)


@routes.answer("settings")
def value_typed(turn: Turn, text: str, name: str) -> Screen | None:
    """A number, such as “5” or “40 min”, within the range of the buttons."""
    numbers = [value for value in _CHOICES[name][1] if value and isinstance(value, int)]
    said = re.fullmatch(
        r"(\d{1,4}) ?(people|m|mins?|minutes|k?cal|calories)?", text.replace(",", "")
    )
    if not (said and numbers):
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
    return Screen(lines(question, "<i>Meals already planned stay.</i>"), [*rows, [_BACK]])


def _days(household: Household) -> str:
    if len(household.days) == len(day_abbr):
        return "every day"
    return ", ".join(day_abbr[day] for day in sorted(household.days))
