"""A dish that has just been added to the plan: another day for it, or Undo, in one tap."""

from collections.abc import Callable
from dataclasses import replace

from bot.conversation.turn import Turn
from bot.features.plan import moving, operations
from bot.features.plan.editing import Planner
from bot.screens.days import day_name
from bot.screens.screen import Button, Screen, grid
from core.errors import Refusal
from core.plan.week import Meal, Slot

MOST_DAYS = 7


def offered(
    turn: Turn, screen: Screen, recipe_id: int, undo: list[Button], to: Callable[[int], Button]
) -> Screen:
    """The screen with other days and Undo on top. `to` makes a button from a day of the month."""
    planner = Planner(turn)
    if not (meal := planner.meal_of(recipe_id)):
        return screen
    days = [
        to(slot.day.day).labelled(day_name(slot.day) + " ⇄" * (slot in planner.plan))
        for slot in _others(planner, meal)[:MOST_DAYS]
    ]
    text = f"📅 <b>On {day_name(meal.day)}.</b>{' Another day?' * bool(days)}\n\n{screen.text}"
    return replace(screen, text=text, rows=[*grid([*days, *undo], 4), *screen.rows])


def move(turn: Turn, recipe_id: int, day_of_month: int) -> str:
    planner = Planner(turn)
    meal = planner.meal_of(recipe_id)
    slots = [
        s for s in planner.slots() if meal and (s.day.day, s.meal) == (day_of_month, meal.meal)
    ]
    if not (meal and slots):
        raise Refusal("The plan has changed since. See /plan.")
    return operations.move(planner, meal.slot, slots[0])


def _others(planner: Planner, meal: Meal) -> list[Slot]:
    """From the start of its week. A dish that was chosen for its day is not traded away."""
    chosen = {each.slot for each in planner.meals() if each.pinned or not each.recipe_id}
    slots = [
        s for s in planner.slots() if s.meal == meal.meal and s.day >= planner.week_of(meal.day)
    ]
    return [s for s in slots if s not in chosen and moving.may_move(planner, meal, s)]
