"""The plan as a file for a calendar."""

import asyncio
import hmac
from datetime import datetime
from typing import TypeAlias

from bot.conversation.routes import Routes, Step
from bot.conversation.turn import Turn
from bot.features.plan.editing import Planner
from bot.features.plan.screens import EXPORTED, contents, in_calendar
from bot.screens import recipe_text
from bot.screens.screen import counted, dotted, lines
from core.errors import Refusal
from core.plan.calendar import Entry, calendar
from core.plan.week import Meal, Slot
from core.recipe import Recipe

_Event: TypeAlias = tuple[str, str, str, bool]  # an `Entry` as JSON

routes = Routes(shared=True)


@routes.action("plan.ics")
def export(turn: Turn) -> None:
    planner = Planner(turn)
    accepted = [meal for meal in planner.meals() if not meal.draft]
    recipes = planner.recipes(accepted)
    fit = [meal for meal in accepted if meal.recipe_id is None or meal.slot in recipes]
    gone = sorted(set(in_calendar(planner)) - {meal.slot for meal in fit})
    if not fit and not gone:
        raise Refusal("There is nothing in your plan to put in a calendar yet.")
    # Calendars get shared, so the file must not carry the id that the research log uses.
    owner = hmac.digest(turn.person.secret, b"calendar", "sha256").hex()[:16]
    entries = [_event(planner, meal, recipes) for meal in fit]
    entries += [Entry(slot, f"No {slot.meal} planned", cancelled=True) for slot in gone]
    EXPORTED.put(turn, [entry.slot.key for entry in entries])
    caption = f"Open this to add {counted(len(fit), 'meal')} to your calendar"
    caption += f" and cancel {len(gone)}." if gone else "."
    events = [(e.slot.key, e.summary, e.description, e.cancelled) for e in entries]
    turn.later(write, events, owner, turn.now.isoformat(), caption)
    turn.log("calendar", meals=len(fit))


@routes.job("plan.ics")
async def write(events: list[_Event], owner: str, now: str, caption: str) -> Step:
    """In a thread, because the first file has to wait for its library to load."""
    entries = [Entry(Slot.of(event[0]), *event[1:]) for event in events]
    content = await asyncio.to_thread(calendar, entries, owner, datetime.fromisoformat(now))
    return lambda turn: turn.send_document("meal-plan.ics", content, caption)


def _event(planner: Planner, meal: Meal, recipes: dict[Slot, Recipe]) -> Entry:
    summary = f"{meal.meal.capitalize()}: {contents(planner, meal.slot, recipes, 200)}"
    if not meal.dish:
        return Entry(meal.slot, summary)
    recipe, count = recipes[meal.slot], planner.made(meal, recipes[meal.slot])
    facts = dotted(f"For {count:g}", recipe_text.duration(recipe), recipe_text.calories(recipe))
    return Entry(meal.slot, summary, lines(facts, ", ".join(recipe.foods) or None, recipe.url))
