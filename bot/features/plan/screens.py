"""The screen of a week: its meals, and what can be done next."""

from collections.abc import Sequence
from datetime import date

from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features import reminders
from bot.features.plan.editing import Planner
from bot.features.plan.figures import Figures
from bot.features.plan.kitchen import Kitchen
from bot.features.undo import Change
from bot.screens import recipe_text
from bot.screens.days import day_name
from bot.screens.screen import (
    MENU_ICON,
    Button,
    Screen,
    clip,
    counted,
    dotted,
    first_few,
    grid,
    lines,
    safe,
)
from core.plan.week import DAY, WEEK, Meal, Slot
from core.recipe import Recipe

LATE = 4 * DAY  # into the week, what is left of it is too little to be a plan by itself
EXPORTED = State[list[str]]("calendar", list)
_ICONS = {"breakfast": "🥣", "lunch": "🥪", "dinner": "🍽"}
_FULL_TITLES = 14  # with more lines than this, titles are cut shorter


def week_screen(planner: Planner, week: date, *notes: str, undo: Sequence[Button] = ()) -> Screen:
    week = planner.week_of(week)
    slots, recipes = planner.slots(week), planner.recipes(planner.meals(week))
    unsuitable = planner.unsuitable()
    text = lines(
        _heading(planner, week),
        *_listing(planner, slots, recipes),
        None if slots else "No cooking days are left this week.",
        *_paragraph(Figures(planner, recipes).in_brief()),
        *_paragraph(*_preview(planner, week)),
        *_paragraph(*notes, _hint(planner, week, unsuitable)),
    )
    days = [Button(_label(planner, slot), "plan.slot", slot.key) for slot in slots]
    votes = voting(planner, week) if planner.has_draft(week) else []
    rows = [
        *_first_steps(planner, week, unsuitable),
        *grid(days, 3 if len(planner.household.meals) == 3 else 4),
        *grid([*_lists(planner, week), *_reshuffling(planner, week), *votes], 2),
        [*_other_weeks(planner, week), Button("⋯ More", "plan.more", str(week)), MENU_ICON],
        [*undo, *(reminders.offer(planner.turn) if _is_first(planner, week) else [])],
    ]
    return Screen(text, rows)


def changed_week(planner: Planner, day: date, change: Change, *notes: str) -> Screen:
    """The week of this day, with Undo."""
    undo = change.undo(back_to_week(planner.week_of(day)))
    return week_screen(planner, day, *notes, undo=undo)


def week_name(planner: Planner, week: date) -> str:
    return {planner.week: "This week", planner.week + WEEK: "Next week"}.get(week, "The week after")


def progress(turn: Turn) -> str:
    """Such as “Week: 3 of 7 planned”, from today on. Next week shows once this one is full."""
    planner = Planner.undated(turn)
    this, following = (
        (sum(not meal.draft for meal in planner.meals(week)), len(planner.slots(week)))
        for week in (planner.week, planner.week + WEEK)
    )
    if this[0] < this[1]:
        return "Week: {} of {} planned".format(*this)
    if not this[1]:
        return "Next week: {} of {} planned".format(*following)
    return "Week: {} of {} planned · next: {} of {}".format(*this, *following)


def in_calendar(planner: Planner) -> list[Slot]:
    """The coming slots that a calendar file has ever had a meal in."""
    return [
        slot for slot in map(Slot.of, EXPORTED.get(planner.turn) or []) if slot.day >= planner.today
    ]


def back_to_week(week: date) -> Button:
    return Button("↩ Plan", "plan.week", str(week))


def contents(planner: Planner, slot: Slot, recipes: dict[Slot, Recipe], length: int = 60) -> str:
    """What a slot holds, as plain text. A dish that no longer suits is not named."""
    meal = planner.plan.get(slot)
    if meal is None:
        return "open"
    if meal.kind == "out":
        return "Eating out"
    if meal.recipe_id is None:
        return "Leftovers"
    if slot not in recipes:
        return "Cooked" if meal.cooked else "⚠ No longer suits everyone"
    title = clip(recipes[slot].title, length)
    return title if meal.dish else f"Leftovers: {title}"


def held_at(planner: Planner, slot: Slot, length: int = 60) -> str:
    """`contents` of one slot, fit for a screen."""
    meals = [planner.plan[slot]] if slot in planner.plan else []
    return safe(contents(planner, slot, planner.recipes(meals), length))


def thumbs(planner: Planner, meal: Meal) -> str | None:
    cast = planner.votes.get(meal.dish or 0, {}).values()
    return "👍" * sum(cast) + "👎" * (len(cast) - sum(cast)) or None


def _heading(planner: Planner, week: date) -> str:
    first, last = max(week, planner.today), week + WEEK - DAY
    start = f"{first.day}" + ("" if first.month == last.month else f" {first:%b}")
    span = ("" if first == last else f"{start} – ") + f"{last.day} {last:%b}"
    draft = "draft" if planner.has_draft(week) else None
    return dotted(f"📅 <b>{week_name(planner, week)}</b>", span, draft) + "\n"


def _listing(planner: Planner, slots: list[Slot], recipes: dict[Slot, Recipe]) -> list[str]:
    """A line a day, or with other meals than dinner, a line a meal under each day."""
    if all(slot.meal == "dinner" for slot in slots):
        return [f"<b>{day_name(s.day)}</b>  {_entry(planner, s, recipes, 60)}" for s in slots]
    length, listed = 60 if len(slots) <= _FULL_TITLES else 32, []
    for before, slot in zip([None, *slots], slots, strict=False):
        if before is None or before.day != slot.day:
            listed.append(f"<b>{day_name(slot.day)}</b>")
        listed.append(f"{_ICONS[slot.meal]} {_entry(planner, slot, recipes, length)}")
    return listed


def _entry(planner: Planner, slot: Slot, recipes: dict[Slot, Recipe], length: int) -> str:
    meal, text = planner.plan.get(slot), safe(contents(planner, slot, recipes, length))
    if meal is None:
        return f"<i>{text}</i>"
    if not meal.dish or slot not in recipes:
        return text
    heads = planner.turn.home.party(slot).heads
    mark = " ✅" if meal.cooked else " 📌" if meal.pinned else ""
    return (
        dotted(
            text,
            recipe_text.duration(recipes[slot]),
            f"for {meal.servings or heads}"
            if meal.servings or heads != planner.household.size
            else None,
            thumbs(planner, meal),
        )
        + mark
    )


def _label(planner: Planner, slot: Slot) -> str:
    alone = slot.meal == "dinner" and planner.household.meals == {"dinner"}
    return day_name(slot.day) + ("" if alone else f" {_ICONS[slot.meal]}")


def _is_late(planner: Planner, week: date) -> bool:
    return week == planner.week and planner.today - week >= LATE


def _preview(planner: Planner, week: date) -> list[str]:
    """Late in the week, the next one is most of the plan."""
    coming = planner.meals(week + WEEK) if _is_late(planner, week) else []
    dinners = [meal for meal in coming if meal.meal == "dinner"] or coming[:7]
    if not dinners:
        return []
    listing = _listing(planner, [meal.slot for meal in dinners], planner.recipes(dinners))
    return [_heading(planner, week + WEEK), *listing]


def _hint(planner: Planner, week: date, unsuitable: list[Meal]) -> str | None:
    if unsuitable:
        return f"⚠ A diet or allergy now rules out {first_few(planner.unsuitable_titles())}."
    if planner.meals(week):
        return "<i>Tap a day for its recipe, or to change it.</i>"
    size = counted(planner.household.size, "person", "people")
    if len(planner.turn.profile.signals):
        return f"<i>I'll pick a varied week to your taste, for {size}.</i>"
    return f"<i>I'll pick a varied week for {size}. To make it yours, /rate a few dishes.</i>"


def _first_steps(planner: Planner, week: date, unsuitable: list[Meal]) -> list[list[Button]]:
    steps, key = [], str(week)
    if unsuitable:
        label = f"⚠ Replace {counted(len(unsuitable), 'dish', 'dishes')}"
        steps.append([Button(label, "plan.replace", key)])
    if planner.has_draft(week):
        steps.append(
            [Button("✅ Accept", "plan.accept", key), Button("Discard", "plan.discard", key)]
        )
    unsettled = planner.open(week) or planner.has_draft(week)
    if unsettled and any(Kitchen(planner).uncooked()):
        steps.append([Button("↪ Anything bought but not cooked?", "plan.uncooked", key)])
    if not planner.open(week):
        return steps
    if _is_late(planner, week) and planner.open(week + WEEK):
        both = Button("✨ Fill this week and next", "plan.fill", key, 2)
        return [*steps, [both], [Button("Fill only this week", "plan.fill", key, 1)]]
    label = "✨ Fill the open days" if planner.meals(week) else "✨ Fill the week"
    return [*steps, [Button(label, "plan.fill", key, 1)]]


def _reshuffling(planner: Planner, week: date) -> list[Button]:
    return [Button("🔀 Reshuffle", "plan.shuffle", str(week))] if planner.loose(week) else []


def voting(planner: Planner, week: date) -> list[Button]:
    open_to_votes = planner.turn.home.is_shared and any(m.dish for m in planner.meals(week))
    return [Button("👍 Vote", "plan.votes", str(week))] if open_to_votes else []


def _accepted(planner: Planner, week: date) -> bool:
    return any(meal.dish and not meal.draft for meal in planner.meals(week))


def _is_first(planner: Planner, week: date) -> bool:
    """Whether this is the first plan that they have had for some weeks."""
    return _accepted(planner, week) and min(planner.plan).day >= planner.week


def _lists(planner: Planner, week: date) -> list[Button]:
    """The shopping list of each week on the screen."""
    lists = [Button("🛒 Shopping list", "shopping", str(week))] if _accepted(planner, week) else []
    if _is_late(planner, week) and _accepted(planner, week + WEEK):
        lists.append(Button("🛒 Next week's list", "shopping", str(week + WEEK)))
    return lists


def _other_weeks(planner: Planner, week: date) -> list[Button]:
    return [Button(label, "plan.week", str(other)) for label, other in neighbours(planner, week)]


def neighbours(planner: Planner, week: date) -> list[tuple[str, date]]:
    """The weeks on either side that can be changed, with the labels of their buttons."""
    before, after = week - WEEK, week + WEEK
    back = [(f"◀ {week_name(planner, before)}", before)] if before >= planner.week else []
    return back + ([(f"{week_name(planner, after)} ▶", after)] if after <= planner.last else [])


def _paragraph(*parts: str | None) -> list[str]:
    said = [part for part in parts if part]
    return ["", *said] if said else []
