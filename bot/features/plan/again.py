"""Dishes that come back: favourites, a past week, and those that were bought for but not cooked."""

from datetime import date

from bot.conversation.routes import Outdated, Routes
from bot.conversation.turn import Turn
from bot.features.plan import operations, suggesting
from bot.features.plan.day import CHANGED
from bot.features.plan.editing import REMEMBERED
from bot.features.plan.kitchen import Kitchen
from bot.features.plan.screens import back_to_week, changed_week
from bot.features.plan.week import coming_week, plan
from bot.features.undo import Change
from bot.screens.days import day_name, slot_name
from bot.screens.screen import Button, Screen, clip, first_few, grid, lines, safe
from core.plan.week import WEEK, Slot

MOST_SHOWN = 10

routes = Routes(shared=True)


@routes.action("plan.loved")
def favourites(turn: Turn, key: str) -> Screen:
    turn.go_private()  # they give away a person's ratings
    planner, week = coming_week(turn, key)
    loved = suggesting.favourites(planner, [turn.profile])
    ids = [id for id in sorted(loved, key=loved.__getitem__) if id not in planner.dishes()]
    recipes = list(turn.diners.suitable(ids[: 3 * MOST_SHOWN]).items())[:MOST_SHOWN]
    text = lines(
        "⭐ <b>Favourites</b>",
        "Your own recipes that you have made, and dishes that you rated “A lot” and had. "
        "I bring them back after three weeks or so.",
        "Tap one to plan it now." if recipes else "There are none to add just now.",
    )
    rows = [[Button(clip(recipe.title, 40), "plan.love", key, id)] for id, recipe in recipes]
    return Screen(text, [*rows, [back_to_week(week)]])


@routes.action("plan.love")
def add_favourite(turn: Turn, key: str, recipe_id: int) -> Screen:
    planner, week = coming_week(turn, key)
    change = Change(turn)
    slot = operations.room_for(planner, recipe_id, week)
    turn.toast = operations.put(planner, slot, recipe_id)
    return changed_week(planner, slot.day, change)


@routes.action("plan.past")
def past_weeks(turn: Turn, key: str) -> Screen:
    planner, week = coming_week(turn, key)
    said, buttons = [], []
    for past in (week - n * WEEK for n in range(1, REMEMBERED // WEEK + 1)):
        recipes = planner.recipes(meal for meal in planner.whole_week(past) if meal.dish)
        if recipes:
            name = f"{day_name(past)} {past:%b}"
            titles = [recipes[slot].title for slot in sorted(recipes)]
            said.append(f"\n<b>From {name}</b>: {first_few(titles, 7)}")
            buttons.append(Button(name, "plan.repeat", key, str(past)))
    ask = "Pinned dishes and nights out stay." if said else "There is no earlier week yet."
    return Screen(
        lines("🔁 <b>Repeat a week</b>", ask, *said), [*grid(buttons, 2), [back_to_week(week)]]
    )


@routes.action("plan.repeat")
def repeat(turn: Turn, key: str, past: str) -> Screen:
    planner, week = coming_week(turn, key)
    change = Change(turn)
    turn.toast = operations.repeat(planner, date.fromisoformat(past), week)
    return changed_week(planner, week, change)


@routes.action("plan.uncooked")
def uncooked(turn: Turn, key: str) -> Screen:
    planner, week = coming_week(turn, key)
    recipes = planner.recipes(Kitchen(planner).uncooked())
    rows = [
        [
            Button(
                f"{slot_name(slot)}: {clip(recipe.title, 36)}",
                "plan.carry",
                key,
                slot.key,
                planner.plan[slot].dish or 0,
            )
        ]
        for slot, recipe in sorted(recipes.items())
    ]
    ask = "Tap any that you didn't cook, and I'll plan it again with the food that still keeps."
    text = lines("↪ <b>Bought for, but not cooked?</b>", ask if rows else "There are none left.")
    return Screen(text, [*rows, [back_to_week(week)]])


@routes.action("plan.carry")
def carry(turn: Turn, key: str, old: str, recipe_id: int) -> Screen:
    planner, week = coming_week(turn, key)
    meal = planner.plan.get(Slot.of(old))
    if not meal or meal.dish != recipe_id or meal.cooked:
        raise Outdated(CHANGED, plan)
    change = Change(turn)
    to = operations.room_for(planner, recipe_id, week)
    return changed_week(planner, to.day, change, safe(operations.carry(planner, meal, to), 300))
