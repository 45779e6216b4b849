"""The changes that can be asked of a plan, by a tap, a typed request or a reminder.

Each refuses what its rules forbid. Those that return text return what to say of the change.
"""

from dataclasses import replace
from datetime import date

from bot.features.plan import moving, suggesting
from bot.features.plan.editing import Planner
from bot.features.plan.kitchen import Kitchen
from bot.screens.days import slot_name
from bot.screens.screen import counted
from core.errors import Refusal
from core.plan.diners import Attendance, Party
from core.plan.rules import fitting
from core.plan.week import Meal, Slot, leftovers_of, source
from db.households import diners, votes

MOST_EATERS = 40
MOST_SERVINGS = 100
FULL = "This week and next are full. Remove a dish in /plan to make room."


def add(planner: Planner, recipe_id: int, deck_id: int | None = None) -> str:
    """Put a dish on the first open day that it fits, or else on any, or else over a draft."""
    planner.turn.diners.existing(recipe_id)
    held = planner.meal_of(recipe_id)
    if held and not planner.recipe(held):
        planner.turn.home.diners(held.slot).offerable(recipe_id)
    if held and not held.draft:
        return f"Already planned for {slot_name(held.slot)}."
    drafts = [meal.slot for meal in planner.meals() if meal.draft]
    slot = held.slot if held else _first_fit(planner, recipe_id, planner.open() or drafts)
    planner.choose(slot, recipe_id, "card", deck_id)
    return f"Planned for {slot_name(slot)}."


def put(planner: Planner, slot: Slot, recipe_id: int, deck_id: int | None = None) -> str:
    _check_dish(planner, slot, recipe_id)
    held = _changeable(planner, slot)
    if not (held and held.dish == recipe_id and held.pinned):
        planner.choose(slot, recipe_id, "swap_card", deck_id)
    return f"Planned for {slot_name(slot)}."


def swap(planner: Planner, slot: Slot) -> None:
    _changeable(planner, slot)
    if not suggesting.change(planner, [slot], "swap"):
        raise Refusal("I have no other dish that suits that meal and isn't already in the week.")


def swap_for(planner: Planner, slot: Slot, recipe_id: int) -> None:
    """One of the dishes that were offered in place of a meal."""
    _check_dish(planner, slot, recipe_id)
    held = _changeable(planner, slot)
    suggesting.pass_over(planner, [held.dish] if held and held.dish else [])
    suggesting.deal(planner, {slot: recipe_id}, "swap_choice")


def serve(planner: Planner, slot: Slot, servings: int | None) -> str:
    """Make so many servings at one meal, or with None as many as those who eat it need."""
    meal = _changeable(planner, slot)
    if not (meal and meal.dish):
        raise Refusal("Nothing is cooked at that meal.")
    if servings is not None and not 1 <= servings <= MOST_SERVINGS:
        raise Refusal(f"I can plan from 1 to {MOST_SERVINGS} servings.")
    recipe = planner.recipe(meal)
    usual = recipe and planner.made(replace(meal, servings=None), recipe)
    planner.flag(meal, servings=None if servings == usual else servings)
    return f"{slot_name(slot)} now cooks for {servings or planner.needed(slot)}."


def eat_out(planner: Planner, slot: Slot) -> None:
    _changeable(planner, slot)
    planner.put(Meal(slot.day, slot.meal, kind="out"), "mark")


def plan_leftovers(planner: Planner, slot: Slot, recipe_id: int | None) -> str:
    """Of a dish cooked shortly before, which is then scaled up, or of nothing planned."""
    _changeable(planner, slot)
    meal = Meal(slot.day, slot.meal, recipe_id, "leftovers")
    origin = source(planner.plan, meal)
    if recipe_id and origin and not planner.recipes([meal]):
        raise Refusal("That dish does not suit everyone at that meal.")
    if recipe_id and not origin:
        raise Refusal("That dish is no longer planned shortly before that meal.")
    planner.put(meal, "mark")
    if not origin or origin.day < planner.today or origin.cooked:
        return ""
    planner.flag(origin, draft=False)
    return f"{slot_name(origin.slot)} now cooks for {planner.servings(origin.slot)}."


def move(planner: Planner, slot: Slot, to: Slot) -> str:
    """Exchange two meals. The one moved to may be open."""
    if slot not in planner.plan or not moving.may_move(planner, planner.plan[slot], to):
        raise Refusal(f"That meal can't move to {slot_name(to)}.")
    return f"Moved to {slot_name(to)}. {moving.shift(planner, [(slot, to)])}".strip()


def carry(planner: Planner, meal: Meal, to: Slot) -> str:
    """Plan again a dish whose day passed without it being cooked."""
    assert meal.dish
    _check_dish(planner, to, meal.dish)
    _changeable(planner, to)
    planner.remove(to, *(each.slot for each in leftovers_of(planner.plan, meal)))
    note = moving.shift(planner, [(meal.slot, to)])
    planner.flag(planner.plan[to], pinned=True)
    return f"Planned for {slot_name(to)}. {note}".strip()


def repeat(planner: Planner, past: date, week: date) -> str:
    """Plan an earlier week's meals on the same weekdays, where they still suit."""
    staying = [m for m in planner.meals(week) if m.pinned or m.cooked or not m.recipe_id]
    taken = {slot for meal in staying for slot in planner.served_at(meal.slot)}
    past, held = planner.week_of(past), {meal.dish for meal in staying}
    copies = [
        Meal(meal.day + (week - past), meal.meal, meal.recipe_id, meal.kind)
        for meal in planner.whole_week(past)
        if meal.recipe_id and meal.recipe_id not in held
    ]
    free = set(planner.slots(week)) - taken
    fit = planner.recipes(meal for meal in copies if meal.slot in free)
    if not (dishes := {meal.dish for meal in copies if meal.slot in fit and meal.dish}):
        raise Refusal("Nothing from that week fits the days that are left.")
    planner.remove(*fit, *(meal.slot for meal in planner.meals(week) if meal.dish in dishes))
    for meal in copies:
        if meal.slot in fit and (meal.dish or source(planner.plan, meal)):
            planner.put(meal, "repeat")
    return f"Repeated {counted(len(dishes), 'dish', 'dishes')}."


def room_for(planner: Planner, recipe_id: int, week: date) -> Slot:
    """The first open slot from that week on, or else the first dish there that may change."""
    loose = [meal.slot for meal in planner.loose(week)]
    unbought = [] if Kitchen(planner).is_shopped(week) else loose
    later = [slot for slot in planner.open() if slot.day >= week]
    return _first_fit(planner, recipe_id, planner.open(week) or unbought or later or loose)


def attend(planner: Planner, slot: Slot, attendance: Attendance) -> None:
    """Say who is away from a meal, and how many more or fewer eat than usual."""
    turn = planner.turn
    _changeable(planner, slot)
    party = Party.of(turn.home.everyone, planner.household.size, attendance, slot.day)
    if party.heads <= max(attendance.guests, 0):
        raise Refusal("Then none of you would be home. Tap Eating out instead.")
    if party.heads > MOST_EATERS:
        raise Refusal(f"I can plan a meal for {MOST_EATERS} people at most.")
    diners.attend(turn.db, turn.home.id, slot, attendance)
    turn.reread()
    turn.log("plan_attend", day=slot.day, meal=slot.meal, people=party.heads)


def vote(planner: Planner, recipe_id: int, *, up: bool) -> None:
    """A dish with a thumb down is not picked again for some weeks."""
    turn = planner.turn
    if recipe_id not in planner.dishes():
        raise Refusal("That dish is no longer planned.")
    votes.cast(turn.db, turn.person.id, recipe_id, up, planner.today)
    turn.log("plan_vote", recipe_id, up=up)


def accept(planner: Planner, week: date) -> str:
    for meal in planner.meals(week):
        planner.flag(planner.plan[meal.slot], draft=False)
    return "Accepted. Your shopping list is ready." if planner.meals(week) else ""


def discard(planner: Planner, week: date) -> None:
    planner.remove(*(meal.slot for meal in planner.meals(week) if meal.draft))


def reshuffle(planner: Planner, week: date) -> str:
    before = planner.loose(week)
    found = suggesting.suggest(planner, [meal.slot for meal in before])
    # A slot left with its old dish could repeat one that has just been dealt to another.
    kept = {meal.dish for meal in before if meal.slot not in found}
    if not found or kept & set(found.values()):
        raise Refusal("I have too few other dishes that suit you to reshuffle.")
    suggesting.deal(planner, found, "reshuffle")
    same = {meal.dish for meal in before} >= set(found.values())
    return "No other dishes suit you, so these are the same ones." if same else ""


def replace_unsuitable(planner: Planner, week: date | None = None) -> list[Slot]:
    """In that week or both. Returns the slots, of which any with no replacement is left open."""
    wanted = [meal.slot for meal in planner.unsuitable(week)]
    suggesting.change(planner, wanted, "replace")
    for meal in planner.unsuitable(week):
        planner.remove(meal.slot)
    return wanted


def drop_recipe(planner: Planner, recipe_id: int) -> None:
    """Take a recipe that is about to be deleted off the plan, so that the log shows it going."""
    for meal in planner.meals():
        if meal.recipe_id == recipe_id:
            planner.remove(meal.slot)


def _changeable(planner: Planner, slot: Slot) -> Meal | None:
    held = planner.plan.get(slot)
    if held and held.cooked:
        raise Refusal("You have already cooked that meal.")
    if not planner.today <= slot.day <= planner.last:
        raise Refusal("I can change only the rest of this week, and the next.")
    return held


def _check_dish(planner: Planner, slot: Slot, recipe_id: int) -> None:
    planner.turn.home.diners(*planner.served_at(slot)).offerable(recipe_id)
    for other in planner.meals(planner.week_of(slot.day)):
        if other.dish == recipe_id and other.slot != slot:
            raise Refusal(f"That dish is already planned for {slot_name(other.slot)}.")


def _first_fit(planner: Planner, recipe_id: int, free: list[Slot]) -> Slot:
    """Dinner comes before the same day's lunch."""
    catalogue = planner.turn.catalogue
    if not free:
        raise Refusal(FULL)
    home = planner.turn.home
    if not (free := [slot for slot in free if home.diners(slot).suitable([recipe_id])]):
        home.diners().offerable(recipe_id)
        raise Refusal("That dish does not suit everyone on any of the open days.")
    free.sort(key=lambda slot: (slot.day, slot.meal != "dinner"))
    rows = catalogue.rows([recipe_id])
    fits = (slot for slot in free if fitting(catalogue, planner.household, slot)[rows].any())
    return next(fits, free[0])
