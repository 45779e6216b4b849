"""/plan: a week at a time. Fill it, reshuffle it, accept its draft, take it to a calendar."""

import hmac
from datetime import date

from bot.conversation.routes import Outdated, action, command
from bot.conversation.turn import Turn
from bot.features.plan.editing import Planner
from bot.features.plan.screens import contents, week_screen
from bot.screens import recipe_text
from bot.screens.screen import Button, Screen, counted, dotted, lines
from core.errors import Refusal
from core.plan.calendar import Entry, calendar
from core.plan.filling import fitting
from core.plan.week import WEEK, Meal, Slot, servings
from core.recipe import Recipe


@command("plan")
@action("plan")
def plan(turn: Turn, words: str = "") -> Screen:
    """This week, unless it has no cooking days left or they ask for the next."""
    planner = Planner(turn)
    onward = "next" in words.lower() or not planner.slots(planner.monday)
    return week_screen(planner, planner.monday + onward * WEEK)


@action("plan.week")
def show_week(turn: Turn, key: str) -> Screen:
    planner, monday = Planner(turn), date.fromisoformat(key)
    return week_screen(planner, monday) if monday >= planner.monday else plan(turn)


@action("plan.fill")
def fill(turn: Turn, key: str, weeks: int) -> Screen:
    planner, monday = _week(turn, key)
    wanted = [slot for n in range(weeks) for slot in planner.open(monday + n * WEEK)]
    if filled := planner.fill(wanted, "fill"):
        turn.toast = f"Planned {counted(filled, 'meal')}."
    return _filled(planner, monday, wanted)


def draft_week(turn: Turn, monday: date) -> Screen:
    """The weekly reminder: that week with its open days drafted, ready to accept."""
    planner = Planner(turn)
    wanted = planner.open(monday)
    planner.fill(wanted, "draft")
    screen = _filled(planner, monday, wanted)
    drafted = any(meal.draft for meal in planner.meals(monday))
    greeting = "I've drafted your week. Accept it as it is, or change any day."
    return Screen(lines(greeting if drafted else "Your week ahead:", "", screen.text), screen.rows)


@action("plan.accept")
def accept(turn: Turn, key: str) -> Screen:
    planner, monday = _week(turn, key)
    for meal in planner.meals(monday):
        planner.flag(meal, draft=False)
    turn.toast = "Accepted. Your shopping list is ready." if planner.meals(monday) else ""
    return week_screen(planner, monday)


@action("plan.discard")
def discard(turn: Turn, key: str) -> Screen:
    planner, monday = _week(turn, key)
    for meal in planner.meals(monday):
        if meal.draft:
            planner.remove(meal.slot)
    return week_screen(planner, monday)


@action("plan.shuffle")
def reshuffle(turn: Turn, key: str) -> Screen:
    planner, monday = _week(turn, key)
    before = planner.loose(monday)
    found = planner.suggest([meal.slot for meal in before])
    # A slot left with its old dish could repeat one that has just been dealt to another.
    kept = {meal.dish for meal in before if meal.slot not in found}
    if not found or kept & set(found.values()):
        raise Refusal("I have too few other dishes that suit you to reshuffle.")
    planner.deal(found, "reshuffle")
    changes = [[m.slot.key, m.dish, found[m.slot]] for m in before if m.slot in found]
    turn.keep("reshuffle", [turn.seed, changes])
    if {meal.dish for meal in before} >= set(found.values()):
        turn.toast = "No other dishes suit you, so these are the same ones."
    return week_screen(planner, monday, extra=Button("Undo reshuffle", "plan.undo", key, turn.seed))


@action("plan.undo")
def undo_reshuffle(turn: Turn, key: str, seed: int) -> Screen:
    planner, monday = _week(turn, key)
    latest, changes = turn.state("reshuffle") or (None, [])
    loose = {meal.slot.key: meal.dish for meal in planner.loose(monday)}
    before = {Slot.of(slot): old for slot, old, _ in changes}
    others = {meal.dish for meal in planner.meals(monday) if meal.slot not in before}
    untouched = all(loose.get(slot) == new and old not in others for slot, old, new in changes)
    if latest != seed or not untouched:
        raise Refusal("The plan has changed since that reshuffle, so I can't undo it.")
    if len(turn.suitable(list(before.values()))) < len(before):
        raise Refusal("I can't bring that plan back: a dish in it no longer suits your diet.")
    planner.deal(before, "undo")
    return week_screen(planner, monday)


@action("plan.replace")
def replace_unsuitable(turn: Turn, key: str) -> Screen:
    """In both weeks, whichever is on the screen."""
    planner, monday = _week(turn, key)
    wanted = [meal.slot for meal in planner.unsuitable()]
    planner.fill(wanted, "replace")
    for meal in planner.unsuitable():
        planner.remove(meal.slot)
    return _filled(planner, monday, wanted)


@action("plan.ics")
def export(turn: Turn) -> None:
    planner = Planner(turn)
    accepted = [meal for meal in planner.meals() if not meal.draft]
    recipes = planner.recipes(accepted)
    fit = [meal for meal in accepted if meal.recipe_id is None or meal.recipe_id in recipes]
    if not fit:
        raise Refusal("There is nothing in your plan to put in a calendar yet.")
    # Calendars get shared, so the file must not carry the id that the research log uses.
    owner = hmac.digest(turn.person.secret, b"calendar", "sha256").hex()[:16]
    content = calendar([_event(planner, meal, recipes) for meal in fit], owner, turn.now)
    caption = f"Open this to add {counted(len(fit), 'meal')} to your calendar."
    turn.send_document("meal-plan.ics", content, caption)
    turn.log("calendar", meals=len(fit))


def _event(planner: Planner, meal: Meal, recipes: dict[int, Recipe]) -> Entry:
    summary = f"{meal.meal.capitalize()}: {contents(planner, meal.slot, recipes, 200)}"
    if meal.dish not in recipes:
        return Entry(meal.slot, summary)
    recipe, count = recipes[meal.dish], servings(planner.plan, meal, planner.household)
    facts = dotted(f"For {count}", recipe_text.duration(recipe), recipe_text.calories(recipe))
    return Entry(meal.slot, summary, lines(facts, ", ".join(recipe.foods) or None, recipe.url))


def _week(turn: Turn, key: str) -> tuple[Planner, date]:
    planner, monday = Planner(turn), date.fromisoformat(key)
    if monday < planner.monday:
        raise Outdated("That week is over. Here is this one.", "plan")
    return planner, monday


def _filled(planner: Planner, monday: date, wanted: list[Slot]) -> Screen:
    """The week, with the reason for any of these slots that is still open."""
    left = [slot for slot in wanted if slot not in planner.plan]
    if not left:
        return week_screen(planner, monday)
    turn, slot = planner.turn, left[0]
    count = int((turn.welcome & fitting(turn.catalogue, planner.household, slot)).sum())
    limit = planner.household.time_limit(slot.day)
    few = f"Only {counted(count, 'recipe')}" if count else "No recipe"
    note = (
        f"{few} {'suit' if count > 1 else 'suits'} you for {slot.meal}"
        + (f" within {limit} min" if limit else "")
        + f", so I left {counted(len(left), 'meal')} open{' rather than repeat' if count else ''}. "
        + f"You can /add your own{', allow more time in /settings' if limit else ''}"
        + (" or loosen your /diet." if turn.limits else " or plan leftovers.")
    )
    return week_screen(planner, monday, note)
