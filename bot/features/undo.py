"""Undo, for any change to the plan, who eats, the list, the cupboard, settings or reminders.

    change = Change(turn)
    ...any operations...
    row = change.undo(Button("", "plan"))

What differs is kept with the person, and is put back only while it is still as they left it.
"""

from collections import Counter
from dataclasses import asdict
from datetime import date
from typing import Any, TypeAlias

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features import reminders
from bot.features.plan import preferences
from bot.features.plan.editing import REMEMBERED, Planner
from bot.screens.screen import Button
from core.errors import Refusal
from core.plan.week import Slot, stranded
from core.reminders.schedule import Schedule
from db.households import changes
from db.households.changes import Row
from db.people import opinions
from db.people import reminders as stored_reminders

KEPT = 8  # of a person's latest changes
TOO_OLD = "That change can no longer be undone."
_CHANGED = "That has changed again since, so I can't undo it."
_UNFIT = "I can't undo that: a dish no longer suits everyone who would eat it."

_Values: TypeAlias = dict[tuple[str, str], Any]  # as JSON, by part and key
_Step: TypeAlias = tuple[str, str, Any, Any]  # a part, a key, and its value before and after
_CHANGES = State[list[dict[str, Any]]]("changes", list)

routes = Routes(shared=True)


class Change:
    """All that a turn changes from now on."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._before = turn, _values(turn)

    def undo(self, then: Button, label: str = "↩ Undo") -> list[Button]:
        """Its button, or none if nothing has changed. After undoing, `then` is tapped."""
        turn, before, after = self._turn, self._before, _values(self._turn)
        keys = sorted(key for key in {*before, *after} if before.get(key) != after.get(key))
        if not keys:
            return []
        held = _CHANGES.get(turn) or []
        replaced = [before[key] for key in keys if key[0] == "meals" and key in before]
        # In a group, a count alone could name another member's change.
        id = turn.seed * KEPT + sum(each["id"] // KEPT == turn.seed for each in held)
        change = {
            "id": id,
            "household": turn.home.id,
            "day": turn.today if turn.zone else turn.now.date(),
            "steps": [(*key, before.get(key), after.get(key)) for key in keys],
            "unfit": [_slot(row).key for row in replaced if _is_unfit(turn, row)],
            "then": [then.verb, *then.args],
        }
        _CHANGES.put(turn, [*held, change][-KEPT:])
        return [Button(label, "undo", id)]


@routes.action("undo")
def undo(turn: Turn, id: int) -> Button:
    held = _CHANGES.get(turn) or []
    change = next((c for c in held if (c["id"], c["household"]) == (id, turn.home.id)), None)
    if change is None:
        raise Refusal(TOO_OLD + " Only whoever made it can undo it." * bool(turn.group))
    now, steps = _values(turn), change["steps"]
    if any(now.get((part, key)) != after for part, key, _, after in steps if part != "chosen"):
        raise Refusal(_CHANGED)
    planner = Planner.undated(turn)
    faults = _faults(planner)
    for step in steps:
        if step[0] == "meals":
            _check_meal(planner, step[2], step[3], date.fromisoformat(change["day"]))
        _put_back(turn, step)
    turn.reread()
    planner = Planner.undated(turn)
    # Ticks that went along with a meal or a shopping day were never logged.
    is_moved = any(part in ("meals", "settings") for part, *_ in steps)
    for part, _, before, after in steps:
        if not (part == "ticks" and is_moved):
            _log(planner, part, before, after)
    arrived = {_slot(old) for part, _, old, new in steps if part == "meals" and _moved(old, new)}
    for slot, reason in _faults(planner).items():
        # A dish that was marked as unsuitable when it was taken off comes back with that mark.
        is_as_it_was = reason == _UNFIT and slot.key in change.get("unfit", ())
        if (slot in arrived or slot not in faults) and not is_as_it_was:
            raise Refusal(reason)
    _CHANGES.put(turn, [each for each in held if each is not change])
    turn.toast = "Undone."
    return Button("", *change["then"])


def _values(turn: Turn) -> _Values:
    db, since = turn.db, turn.now.date() - REMEMBERED
    values: _Values = {
        (table, key): row
        for table in changes.TABLES
        for key, row in changes.rows(db, table, turn.home.id, since).items()
    }
    for name, value in asdict(turn.home.settings).items():
        values["settings", name] = sorted(value) if isinstance(value, frozenset) else value
    for kind, reminder in stored_reminders.of(db, turn.chat).items():
        values["reminders", kind] = asdict(reminder.schedule)
    chosen = (each for each in opinions.of(db, turn.person.id) if each.kind == "plan_add")
    return values | {("chosen", str(each.recipe_id)): True for each in chosen}


def _put_back(turn: Turn, step: _Step) -> None:
    part, key, before, after = step
    if part == "settings":
        preferences.change(turn, key, frozenset(before) if isinstance(before, list) else before)
    elif part == "reminders" and before:
        reminders.store(turn, Schedule(**before))
    elif part == "reminders":
        reminders.remove(turn, key)
    elif part == "chosen" and before:
        turn.diners.existing(int(key))
        turn.profile.opine(int(key), "plan_add")
    elif part == "chosen":
        turn.profile.retract(int(key), "plan_add")
    else:
        changes.exchange(turn.db, part, after, before)


def _check_meal(planner: Planner, before: Row | None, after: Row | None, made: date) -> None:
    """A meal whose day has passed since the change was made is history."""
    if before and before["recipe_id"]:
        planner.turn.diners.existing(before["recipe_id"])
    is_replaced = not before or _moved(before, after)
    if is_replaced and made <= _slot(before or after or {}).day < planner.today:
        raise Refusal(TOO_OLD)


def _faults(planner: Planner) -> dict[Slot, str]:
    """The coming meals that should not stand, and why."""
    meals = planner.meals()
    counts = Counter((planner.week_of(meal.day), meal.dish) for meal in meals if meal.dish)
    twice = [
        meal for meal in meals if meal.dish and counts[planner.week_of(meal.day), meal.dish] > 1
    ]
    broken = [*twice, *(meal for meal in stranded(planner.plan) if meal in meals)]
    return {m.slot: _UNFIT for m in planner.unsuitable()} | {m.slot: _CHANGED for m in broken}


def _is_unfit(turn: Turn, row: Row) -> bool:
    diners = turn.home.diners(_slot(row))
    return bool(diners.limits and row["recipe_id"] and not diners.suitable([row["recipe_id"]]))


def _log(planner: Planner, part: str, before: Any, after: Any) -> None:
    """Say what the undoing did, in the words that the log has for doing it."""
    turn = planner.turn
    if part == "meals":
        _log_meal(turn, before, after)
    elif part == "attendance":
        slot = _slot(before or after)
        turn.log("plan_attend", day=slot.day, meal=slot.meal, people=turn.home.party(slot).heads)
    elif part == "ticks":
        turn.log("shopping_tick", ticked=bool(before), own=False)
    elif part == "cupboards":
        turn.log("shopping_cupboard", stocked=bool(before and before["stocked"]))
    elif part == "extras" and before and after:
        turn.log("shopping_tick", ticked=bool(before["ticked_on"]), own=True)
    elif part == "extras" and before:
        turn.log("shopping_add", count=1)
    elif part == "extras":
        turn.log("shopping_remove")


def _log_meal(turn: Turn, before: Row | None, after: Row | None) -> None:
    slot = _slot(before or after or {})
    where: Row = {"day": slot.day, "meal": slot.meal}
    flags = {name: bool(before[name]) for name in ("pinned", "cooked", "draft") if before}
    if before and after and not _moved(before, after):
        changed = {name: flag for name, flag in flags.items() if flag != after[name]}
        count = {"servings": before["servings"]} if before["servings"] != after["servings"] else {}
        turn.log("plan_flag", before["recipe_id"], **where, **changed, **count)
        return
    if after:
        turn.log("plan_remove", after["recipe_id"], **where, how="undo")
    if before and before["kind"] == "cook":
        del flags["cooked"]
        turn.log("plan_add", before["recipe_id"], **where, how="undo", **flags)
    elif before:
        turn.log("plan_mark", before["recipe_id"], **where, how="undo", mark=before["kind"])


def _moved(before: Row | None, after: Row | None) -> bool:
    """Whether undoing puts another meal in the slot."""
    names = ("recipe_id", "kind")
    return bool(before and not (after and all(before[name] == after[name] for name in names)))


def _slot(row: Row) -> Slot:
    return Slot(date.fromisoformat(row["day"]), row["meal"])
