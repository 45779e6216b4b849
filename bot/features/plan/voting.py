"""Members' thumbs up and down on the week's dishes."""

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.plan import operations, suggesting
from bot.features.plan.screens import back_to_week, changed_week, thumbs
from bot.features.plan.week import coming_week
from bot.features.undo import Change
from bot.screens.days import slot_name
from bot.screens.screen import Button, Screen, dotted, lines, safe

routes = Routes(shared=True)


@routes.action("plan.votes")
def ballot(turn: Turn, key: str) -> Screen:
    planner, week = coming_week(turn, key)
    meals = [meal for meal in planner.meals(week) if meal.dish and not meal.cooked]
    recipes = planner.recipes(meals)
    listed, rows = [], []
    for meal in meals:
        if meal.dish and (recipe := recipes.get(meal.slot)):
            day = slot_name(meal.slot)
            listed.append(dotted(f"<b>{day}</b>  {safe(recipe.title, 50)}", thumbs(planner, meal)))
            rows.append(
                [
                    Button(f"{mark} {day}", "plan.vote", key, meal.dish, up)
                    for mark, up in (("👍", 1), ("👎", 0))
                ]
            )
    replacing = (
        [Button("🔄 Swap the 👎 dishes", "plan.outvoted", key)] if planner.outvoted(week) else []
    )
    return Screen(
        lines("<b>Happy with these?</b>", *listed), [*rows, [*replacing, back_to_week(week)]]
    )


@routes.action("plan.vote")
def vote(turn: Turn, key: str, recipe_id: int, up: int) -> Screen:
    operations.vote(coming_week(turn, key)[0], recipe_id, up=bool(up))
    return ballot(turn, key)


@routes.action("plan.outvoted")
def swap_outvoted(turn: Turn, key: str) -> Screen:
    planner, week = coming_week(turn, key)
    change = Change(turn)
    if not suggesting.change(planner, planner.outvoted(week), "swap"):
        turn.toast = "I have nothing to swap."
    return changed_week(planner, week, change)
