"""Moving meals: where one may go, and what that means for the food that was bought for it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.plan.editing import Planner
from bot.features.plan.kitchen import Kitchen
from bot.screens.screen import clip
from core.food.table import food_table
from core.plan.week import Meal, Slot, source


def may_move(planner: Planner, meal: Meal, to: Slot) -> bool:
    """Not onto a cooked meal, into the past, or to a table that the dish does not suit.

    Nor so that a week repeats a dish, or leftovers go stale.
    """
    other = planner.plan.get(to)
    if to == meal.slot or to.day < planner.today or meal.cooked or (other and other.cooked):
        return False
    leftovers = meal.kind == "leftovers" and meal.recipe_id
    if leftovers and not source(planner.plan, Meal(to.day, to.meal, meal.recipe_id)):
        return False
    moved = [
        replace(meal, day=to.day, meal=to.meal),
        *([replace(other, day=meal.day, meal=meal.meal)] if other else []),
    ]
    alike = planner.turn.home.party(to).limits == planner.turn.home.party(meal.slot).limits
    if not alike and len(planner.recipes(moved)) < sum(bool(each.recipe_id) for each in moved):
        return False
    staying = [m for m in planner.plan.values() if m.dish and m.slot not in (to, meal.slot)]
    held = {(planner.week_of(m.day), m.dish) for m in staying}
    arriving = {
        (planner.week_of(to.day), meal.dish),
        (planner.week_of(meal.day), other and other.dish),
    }
    return not held & arriving


def shift(planner: Planner, moves: Sequence[tuple[Slot, Slot]]) -> str:
    """Make moves that have been checked. What was bought for a dish goes with it."""
    note, kitchen = caution(planner, moves), Kitchen(planner)
    for meal, to in _travelling(planner, moves):
        kitchen.follow(meal, to.day)
    planner.move(*moves)
    return note


def caution(planner: Planner, moves: Sequence[tuple[Slot, Slot]]) -> str:
    """What these moves would mean for food that has been bought."""
    kitchen, late = Kitchen(planner), dict[str, bool]()
    for meal, to in _travelling(planner, moves):
        late |= {food: kitchen.can_freeze(meal, food) for food in kitchen.spoiling(meal, to.day)}
    frozen, lost = (
        clip(", ".join(food_table()[food].plural for food in late if late[food] == can), 60)
        for can in (True, False)
    )
    notes = (
        frozen and f"❄ Freeze the {frozen} today.",
        lost and f"⚠ The {lost} won't keep until then.",
    )
    return " ".join(filter(None, notes))


def _travelling(planner: Planner, moves: Sequence[tuple[Slot, Slot]]) -> list[tuple[Meal, Slot]]:
    """Each meal that these exchanges take elsewhere, and where it ends up."""
    plan: dict[Slot, Meal | None] = dict(planner.plan)
    for slot, to in moves:
        plan[slot], plan[to] = plan.get(to) if len(moves) == 1 else None, plan[slot]
    return [(meal, slot) for slot, meal in plan.items() if meal and meal.slot != slot]
