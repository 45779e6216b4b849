"""What the other features ask of the plan."""

from datetime import date

from bot.conversation.turn import Turn
from bot.features.plan.editing import Planner
from core.arrays import Mask
from core.errors import Refusal
from core.explore.zoom import Wishes
from core.plan.filling import COURSES_FOR, fitting
from core.plan.week import WEEK, Meal, Slot, monday_of, servings
from core.recipe import Recipe
from db.households import settings


def planned(turn: Turn) -> list[int]:
    """The recipes in this week's plan and the next's."""
    planner = Planner(turn)
    return [m.dish for m in planner.plan.values() if m.dish and m.day >= planner.monday]


def progress(turn: Turn) -> str:
    """Such as “Week: 3 of 7 planned”, from today on. Next week shows once this one is full."""
    planner = Planner(turn)
    this, following = (_tally(planner, planner.monday + n * WEEK) for n in range(2))
    if this[0] < this[1]:
        return "Week: {} of {} planned".format(*this)
    if not this[1]:
        return "Next week: {} of {} planned".format(*following)
    return "Week: {} of {} planned · next: {} of {}".format(*this, *following)


def unsuitable(turn: Turn) -> list[str]:
    """The titles of coming dishes that no longer suit."""
    return [title(turn, meal.recipe_id) for meal in Planner(turn).unsuitable()]


def title(turn: Turn, recipe_id: int | None) -> str:
    """The name of a planned dish, even one that no longer suits."""
    recipe = turn.recipe(recipe_id) if recipe_id else None
    return recipe.title if recipe else ""


def to_cook(turn: Turn, monday: date) -> list[tuple[Meal, Recipe, int]]:
    """That week's accepted dishes that still suit, each with the servings to cook."""
    planner = Planner(turn)
    week = [m for m in planner.plan.values() if monday_of(m.day) == monday and not m.draft]
    suitable = planner.recipes(week)
    return [
        (meal, suitable[meal.dish], servings(planner.plan, meal, planner.household))
        for meal in week
        if meal.dish in suitable
    ]


def add(turn: Turn, recipe_id: int, deck_id: int | None) -> str:
    """Put a dish on the first open day that it fits, or else on any. Returns what to say."""
    planner = Planner(turn)
    held = next((meal for meal in planner.meals() if meal.dish == recipe_id), None)
    if held and not held.draft:
        return f"Already planned for {slot_name(held.slot.key)}."
    slot = held.slot if held else _room_for(planner, recipe_id)
    planner.choose(slot, recipe_id, "card", deck_id)
    return f"Planned for {slot_name(slot.key)}."


def drop(turn: Turn, recipe_id: int) -> None:
    """Take a recipe that is about to be deleted off the plan, so that the log shows it going."""
    planner = Planner(turn)
    for meal in planner.meals():
        if meal.recipe_id == recipe_id:
            planner.remove(meal.slot)


def slot_name(key: str) -> str:
    """Such as “Tue 5”, or “Tue 5 lunch”."""
    slot = Slot.of(key)
    return day_name(slot.day) + ("" if slot.meal == "dinner" else f" {slot.meal}")


def day_name(day: date) -> str:
    return f"{day:%a} {day.day}"


def candidates(turn: Turn, key: str, mask: Mask) -> tuple[Mask, Wishes]:
    """Those of these rows that fit the slot."""
    slot, household = Slot.of(key), settings.get(turn.db, turn.person.id)
    return mask & fitting(turn.catalogue, household, slot), Wishes(courses=COURSES_FOR[slot.meal])


def _tally(planner: Planner, monday: date) -> tuple[int, int]:
    return sum(not meal.draft for meal in planner.meals(monday)), len(planner.slots(monday))


def _room_for(planner: Planner, recipe_id: int) -> Slot:
    """An open slot, or else a draft's. Dinner comes before the same day's lunch."""
    catalogue = planner.turn.catalogue
    free = planner.open() or [meal.slot for meal in planner.meals() if meal.draft]
    if not free:
        raise Refusal("This week and next are full. Remove a dish in /plan to make room.")
    free.sort(key=lambda slot: (slot.day, slot.meal != "dinner"))
    rows = catalogue.rows([recipe_id])
    fits = (slot for slot in free if fitting(catalogue, planner.household, slot)[rows].any())
    return next(fits, free[0])
