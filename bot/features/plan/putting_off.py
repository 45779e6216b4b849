"""When a day is given up: move its dish to an open day, or push the rest of the week back."""

from dataclasses import dataclass, replace
from itertools import pairwise

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.plan import moving, operations
from bot.features.plan.day import unchanged
from bot.features.plan.editing import Planner
from bot.features.plan.kitchen import Kitchen
from bot.features.plan.screens import changed_week, held_at
from bot.features.undo import Change
from bot.screens.days import slot_name
from bot.screens.screen import Button, Screen, lines, safe
from core.errors import Refusal
from core.plan.week import DAY, WEEK, Meal, Slot, leftovers_of, stranded
from core.shopping.cupboard import freezes, is_flesh

routes = Routes(shared=True)


@dataclass(frozen=True)
class Way:
    """Meals that move, the last first, once `dropped` has made room for them."""

    moves: list[tuple[Slot, Slot]]
    dropped: Slot | None = None


@routes.action("plan.free")
def ask(turn: Turn, key: str, held: int, out: int) -> Screen:
    """They are eating out, or with `out` at 0 skipping the meal."""
    planner, slot = unchanged(turn, key, held)
    ways = _ways(planner, slot)
    if not ways:
        return give_up(turn, key, held, out, "drop")
    said, rows = [], []
    for name, way in ways.items():
        to = slot_name(way.moves[-1][1])
        label = "Push the rest back" if name == "push" else f"Move it to {to}"
        lost = f"{held_at(planner, way.dropped)} comes off the plan." if way.dropped else ""
        notes = " ".join(filter(None, (lost, safe(moving.caution(planner, way.moves), 300))))
        said += [f"\n<b>{label}</b>: {notes}"] if notes else []
        rows.append([Button(label, "plan.freed", key, held, out, name)])
    heading = f"{'Eating out on' if out else 'Skipping'} {slot_name(slot)}."
    last = [
        Button("Drop it", "plan.freed", key, held, out, "drop"),
        Button("↩ Back", "plan.slot", key),
    ]
    return Screen(
        lines(f"{heading} What about <b>{held_at(planner, slot)}</b>?", *said), [*rows, last]
    )


@routes.action("plan.freed")
def give_up(turn: Turn, key: str, held: int, out: int, name: str) -> Screen:
    planner, slot = unchanged(turn, key, held)
    change, note = Change(turn), ""
    if name == "drop":
        _hand_on(planner, slot)
    elif way := _ways(planner, slot).get(name):
        planner.remove(*[way.dropped] if way.dropped else [])
        note = moving.shift(planner, way.moves)
    else:
        raise Refusal("The plan has changed since, and that no longer fits.")
    if out:
        operations.eat_out(planner, slot)
    else:
        planner.remove(slot)
    return changed_week(planner, slot.day, change, safe(note, 300))


def _hand_on(planner: Planner, slot: Slot) -> None:
    """A dish that later meals were to live on is cooked at the first of them instead."""
    meal = planner.plan.get(slot)
    if meal and (later := sorted(each.slot for each in leftovers_of(planner.plan, meal))):
        planner.remove(later[0])
        planner.turn.toast = moving.shift(planner, [(slot, later[0])]) or (
            f"It is now cooked on {slot_name(later[0])}."
        )


def _ways(planner: Planner, slot: Slot) -> dict[str, Way]:
    meal = planner.plan.get(slot)
    if not (meal and meal.recipe_id and not meal.draft and planner.recipes([meal])):
        return {}
    later = [s for s in planner.slots() if slot < s and s.meal == slot.meal]
    moves = (Way([(slot, to)]) for to in later if to not in planner.plan)
    ways = {
        "push": _push(planner, slot, later),
        "move": next((w for w in moves if _is_sound(planner, w)), None),
    }
    found = {name: way for name, way in ways.items() if way and _is_sound(planner, way)}
    return {"move": found["move"]} if "move" in found and ways["push"] == ways["move"] else found


def _push(planner: Planner, slot: Slot, later: list[Slot]) -> Way | None:
    """Up to the first open day. Nights out, and meals with guests or set servings, stay."""
    chain, end = [slot], planner.week_of(slot.day) + WEEK - DAY
    for to in later:
        held = planner.plan.get(to)
        if held and (not held.recipe_id or held.cooked or _is_occasion(planner, held)):
            continue
        if held and to.day > end:
            break
        chain.append(to)
        if not held:
            break
    moves = list(pairwise(chain))[::-1]
    return Way(moves, chain[-1] if chain[-1] in planner.plan else None) if moves else None


def _is_occasion(planner: Planner, meal: Meal) -> bool:
    return bool(meal.servings) or planner.turn.home.party(meal.slot).heads > planner.household.size


def _is_sound(planner: Planner, way: Way) -> bool:
    """Every dish suits its new table, none comes twice in a week, and nothing turns unsafe."""
    plan, kitchen = dict(planner.plan), Kitchen(planner)
    if way.dropped:
        del plan[way.dropped]
    for slot, to in way.moves:
        meal = plan.pop(slot)
        plan[to] = replace(meal, day=to.day, meal=to.meal)
        if any(is_flesh(food) and not freezes(food) for food in kitchen.spoiling(meal, to.day)):
            return False
    moved = [plan[to] for _, to in way.moves]
    cooked = [(planner.week_of(m.day), m.dish) for m in plan.values() if m.dish]
    return (
        all(cooked.count((planner.week_of(m.day), m.dish)) <= 1 for m in moved if m.dish)
        and not any(meal.day >= planner.today for meal in stranded(plan))
        and len(planner.recipes(moved)) == len(moved)
    )
