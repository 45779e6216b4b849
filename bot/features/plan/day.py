"""One meal of the plan: swap it, move it, pin it, or make it leftovers or a night out.

A button names the dish that it was made for, so an old one never changes a newer choice.
"""

from bot.conversation.routes import Outdated, Routes
from bot.conversation.turn import Turn
from bot.features.plan import moving, operations
from bot.features.plan.editing import Planner
from bot.features.plan.screens import back_to_week, changed_week, held_at
from bot.features.plan.week import plan
from bot.features.undo import Change
from bot.screens import recipe_text
from bot.screens.days import slot_name
from bot.screens.people import dislike_note
from bot.screens.screen import Button, Screen, clip, counted, dotted, grid, lines, safe
from core.errors import Refusal
from core.plan.week import Meal, Slot, sources
from core.recipe import Recipe

CHANGED = "That day has changed since. Here is your plan now."

routes = Routes(shared=True)


@routes.action("plan.slot")
def show(turn: Turn, key: str) -> Screen:
    return _screen(*coming(turn, key))


@routes.action("plan.swap")
def swap(turn: Turn, key: str, held: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    change = Change(turn)
    operations.swap(planner, slot)
    return changed_day(planner, slot, change)


@routes.action("plan.put")
def put(turn: Turn, key: str, recipe_id: int, deck_id: int) -> Screen:
    planner, slot = coming(turn, key)
    change = Change(turn)
    turn.toast = operations.put(planner, slot, recipe_id, deck_id)
    return changed_week(planner, slot.day, change)


@routes.action("plan.serve")
def serve(turn: Turn, key: str, held: int, count: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    change = Change(turn)
    turn.toast = operations.serve(planner, slot, count)
    return changed_day(planner, slot, change)


@routes.action("plan.else")
def more(turn: Turn, key: str, held: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    meal = planner.plan[slot]
    pinning = Button("Unpin" if meal.pinned else "📌 Pin", "plan.pin", key, held, 1 - meal.pinned)
    rows = [
        [pinning, Button("🥡 Leftovers", "plan.leftovers", key, held)],
        [Button("🗑 Skip or remove", "plan.free", key, held, 0), Button("↩ Back", "plan.slot", key)],
    ]
    return Screen(f"<b>{slot_name(slot)}</b>: {held_at(planner, slot)}", rows)


@routes.action("plan.pin")
def pin(turn: Turn, key: str, held: int, pinned: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    planner.flag(planner.plan[slot], pinned=bool(pinned), draft=False)
    turn.toast = "Pinned: a reshuffle will keep it." if pinned else "Unpinned."
    return _screen(planner, slot)


@routes.action("plan.remove")
def remove(turn: Turn, key: str, held: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    change = Change(turn)
    planner.remove(slot)
    return changed_week(planner, slot.day, change)


@routes.action("plan.out")
def eat_out(turn: Turn, key: str, held: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    change = Change(turn)
    operations.eat_out(planner, slot)
    return changed_week(planner, slot.day, change)


@routes.action("plan.leftovers")
def which_leftovers(turn: Turn, key: str, held: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    cooked = [meal.dish for meal in sources(planner.plan, slot) if meal.dish]
    recipes = turn.home.diners(slot).suitable(cooked)
    if not recipes:
        return leftovers(turn, key, held, 0)
    rows = [[Button(clip(r.title, 40), "plan.left", key, held, id)] for id, r in recipes.items()]
    text = lines(
        f"<b>{slot_name(slot)}</b>: leftovers of what?",
        "I'll scale up that dish and its shopping to cover both meals.",
    )
    other = Button("Something else", "plan.left", key, held, 0)
    return Screen(text, [*rows, [other, Button("↩ Back", "plan.slot", key)]])


@routes.action("plan.left")
def leftovers(turn: Turn, key: str, held: int, recipe_id: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    change = Change(turn)
    turn.toast = operations.plan_leftovers(planner, slot, recipe_id or None) or turn.toast
    return changed_week(planner, slot.day, change)


@routes.action("plan.where")
def where_to(turn: Turn, key: str, held: int) -> Screen:
    planner, slot = unchanged(turn, key, held)
    targets = [
        Button(slot_name(to) + " ⇄" * (to in planner.plan), "plan.move", key, held, to.key)
        for to in planner.slots()
        if moving.may_move(planner, planner.plan[slot], to)
    ]
    what = held_at(planner, slot)
    text = lines(f"Move <b>{what}</b> to which day?", "⇄ trades places with what is there.")
    if not targets:
        raise Refusal("There is no other day that it could move to.")
    return Screen(text, [*grid(targets, 3), [Button("↩ Back", "plan.slot", key)]])


@routes.action("plan.move")
def move(turn: Turn, key: str, held: int, to_key: str) -> Screen:
    (planner, slot), to = unchanged(turn, key, held), Slot.of(to_key)
    change, note = Change(turn), operations.move(planner, slot, to)
    return changed_week(planner, to.day, change, safe(note, 300))


def coming(turn: Turn, key: str) -> tuple[Planner, Slot]:
    planner, slot = Planner(turn), Slot.of(key)
    if slot.day < planner.today:
        raise Outdated("That day has passed. Here is your plan now.", plan)
    return planner, slot


def token(meal: Meal | None) -> int:
    """What a slot holds, as one number for a button to carry."""
    if meal is None:
        return 0
    return meal.dish or (-1 if meal.kind == "out" else -2)


def unchanged(turn: Turn, key: str, held: int) -> tuple[Planner, Slot]:
    planner, slot = coming(turn, key)
    meal = planner.plan.get(slot)
    if token(meal) != held or (meal and meal.cooked):
        raise Outdated(CHANGED, plan)
    return planner, slot


def changed_day(planner: Planner, slot: Slot, change: Change, label: str = "↩ Undo") -> Screen:
    return _screen(planner, slot, *change.undo(Button("", "plan.slot", slot.key), label))


def _screen(planner: Planner, slot: Slot, *undo: Button) -> Screen:
    meal, key = planner.plan.get(slot), slot.key
    heading = f"<i>{slot.day:%A} {slot.day.day} {slot.day:%B} · {slot.meal}</i>"
    back = back_to_week(planner.week_of(slot.day))
    if meal and (recipe := planner.recipe(meal)):
        planner.turn.log("shown", meal.dish, where="plan")
        text = lines(heading, "", _about(planner, meal, recipe))
        return Screen(text, [*_dish_rows(meal), [*undo, back]], recipe.photo)
    text = lines(heading, "", held_at(planner, slot) if meal else "Nothing planned.")
    if meal and meal.cooked:
        return Screen(text, [[back]])
    choosing = [
        Button("✨ Pick for me", "plan.swap", key, token(meal)),
        Button("🎛 Browse ideas", "discover.slot", key),
    ]
    others = [*_marks(slot, meal), *(_placing(meal) if meal else []), _who(slot)]
    return Screen(text, [choosing, *grid(others, 2), [*undo, back]])


def _about(planner: Planner, meal: Meal, recipe: Recipe) -> str:
    made = planner.made(meal, recipe)
    limit = planner.household.time_limit(meal.day)
    slow = limit and recipe.minutes and recipe.minutes > limit
    return lines(
        recipe_text.title(recipe),
        recipe_text.facts(recipe) or None,
        recipe_text.main_foods(recipe) or None,
        recipe_text.flavour_dots(recipe),
        dislike_note(planner.turn.home.party(meal.slot), recipe),
        recipe_text.credit(recipe, with_photo=True),
        "",
        dotted(
            f"{made:g} serving" + "s" * (made != 1),
            "✅ cooked" if meal.cooked else "📌 pinned" if meal.pinned else None,
            "draft" if meal.draft else None,
        ),
        spare_note(planner, meal, recipe),
        f"⏱ Longer than your weeknight limit of {limit} min." if slow else None,
    )


def spare_note(planner: Planner, meal: Meal, recipe: Recipe) -> str | None:
    """What to do with the part of a dish that is not eaten at once."""
    later = " and ".join(slot_name(slot) for slot in planner.served_at(meal.slot)[1:])
    spare = int(planner.made(meal, recipe) - planner.needed(meal.slot))
    where = "freeze" if "freezes" in recipe.traits else "keep for lunch"
    notes = [
        later and f"Cool the rest quickly, and keep it in the fridge for {later}.",
        spare > 0 and f"{counted(spare, 'serving')} will be spare, to {where}.",
    ]
    return f"🥡 {' '.join(said)}" if (said := [note for note in notes if note]) else None


def _dish_rows(meal: Meal) -> list[list[Button]]:
    key, held = meal.slot.key, token(meal)
    reading = Button("📖 Recipe", "today.at", key, held, 0, 0)
    if meal.cooked:
        return [[reading]]
    return [
        [reading, Button("🔄 Swap", "plan.options", key, held)],
        [Button("↔ Move", "plan.where", key, held), _out(meal.slot, meal)],
        [_who(meal.slot), Button("⋯ More", "plan.else", key, held)],
    ]


def _marks(slot: Slot, meal: Meal | None) -> list[Button]:
    leftovers = Button("🥡 Leftovers", "plan.leftovers", slot.key, token(meal))
    marks = {"leftovers": leftovers, "out": _out(slot, meal)}
    return [button for kind, button in marks.items() if not meal or meal.kind != kind]


def _out(slot: Slot, meal: Meal | None) -> Button:
    return Button("🍴 Eating out", "plan.free", slot.key, token(meal), 1)


def _who(slot: Slot) -> Button:
    return Button("👥 Who eats", "plan.who", slot.key)


def _placing(meal: Meal) -> list[Button]:
    about = meal.slot.key, token(meal)
    return [Button("↔ Move", "plan.where", *about), Button("🗑 Remove", "plan.remove", *about)]
