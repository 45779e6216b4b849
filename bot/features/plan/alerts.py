"""Telling the other members when a planned dish stops suiting someone: they may be about to cook.

The message names the dishes, and never the limit or whose it is.
"""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

from sqlite_utils import Database

from bot.conversation.replies import unowned
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.plan.editing import Planner
from bot.screens.days import slot_name
from bot.screens.screen import Button, Screen, lines, safe
from core.plan.week import Meal
from db.households import groups
from db.people.accounts import Person

_MOST_NAMED = 10
_TOLD = State[list[str]]("told_unsuitable", list)  # the meals that the person knows to be so


@dataclass
class _Member:
    db: Database
    person: Person


def warn_others(turn: Turn) -> None:
    """Each hears of a meal once, whatever made it unsuitable. So does the household's group."""
    if not (turn.was_reread and turn.home.is_shared):
        return
    people = [turn.person, *turn.home.others]
    group = groups.of_household(turn.db, turn.home.id)
    # Tonight's dinner counts until the day is over for all of them.
    zones = [chat.zone for chat in [*people, group] if chat and chat.zone] or ["UTC"]
    planner = Planner(turn, min(turn.now.astimezone(ZoneInfo(zone)).date() for zone in zones))
    unfit = planner.unsuitable()
    marks, unaware = [f"{meal.slot.key} {meal.recipe_id}" for meal in unfit], []
    for person in people:
        member = _Member(turn.db, person)
        if person.id != turn.person.id and set(marks) - set(_TOLD.get(member) or []):
            unaware.append(person)
        _TOLD.put(member, marks or None)
    if unaware:
        screen = _warning(planner, unfit)
        for person in unaware:
            turn.tell(person, screen)
        if group:
            turn.parcels.append(unowned(group, screen, group.thread))


def _warning(planner: Planner, unfit: list[Meal]) -> Screen:
    named = [
        f"{slot_name(meal.slot)}: {safe(title, 60)}"
        for meal, title in zip(unfit, planner.unsuitable_titles(), strict=True)
    ]
    text = lines(
        "⚠ <b>Before you cook or shop:</b> a diet or allergy at home now rules out",
        *named[:_MOST_NAMED],
        f"and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else None,
    )
    return Screen(text, [[Button("📅 Fix the plan", "plan")]])
