"""Who eats one meal: everyone, less those who are away, plus guests."""

from dataclasses import replace

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.plan import operations
from bot.features.plan.day import coming
from bot.screens.days import slot_name
from bot.screens.people import name_of
from bot.screens.screen import Button, Screen, counted, grid, lines
from core.plan.diners import Attendance

routes = Routes(shared=True)


@routes.action("plan.who")
def who(turn: Turn, key: str) -> Screen:
    planner, slot = coming(turn, key)
    home, meal = turn.home, planner.plan.get(slot)
    held, party = home.attendance.get(slot, Attendance()), home.party(slot)
    reader = None if turn.group else turn.person.id
    switches = [
        Button(
            f"{'▫️' if diner.id in held.away else '✅'} {name_of(diner, reader)}",
            *("plan.away", key, diner.id, int(diner.id not in held.away)),
        )
        for diner in home.everyone
    ]
    fewer = [Button("➖ One fewer", "plan.guests", key, held.guests - 1)] if party.others else []
    unfit = meal and meal.recipe_id and not planner.recipes([meal])
    recipe = planner.recipe(meal)
    made = round(planner.made(meal, recipe)) if meal and recipe else 0
    text = lines(
        f"👥 <b>{slot_name(slot)}</b>: {counted(party.heads, 'person', 'people')} eating",
        "Tap anyone who is away. The amounts and the list follow.",
        f"The dish makes {counted(made, 'serving')}." if made else None,
        "I don't know your guests' allergies." if held.guests > 0 else None,
        "\n⚠ The planned dish does not suit everyone who is eating." if unfit else None,
    )
    more = Button("➕ One more", "plan.guests", key, held.guests + 1)
    back = [Button("↩ Back", "plan.slot", key)]
    return Screen(text, [*grid(switches, 3), [*fewer, more], back])


@routes.action("plan.away")
def away(turn: Turn, key: str, diner: int, is_away: int) -> Screen:
    planner, slot = coming(turn, key)
    held = turn.home.attendance.get(slot, Attendance())
    operations.attend(
        planner, slot, replace(held, away=held.away | {diner} if is_away else held.away - {diner})
    )
    return who(turn, key)


@routes.action("plan.guests")
def guests(turn: Turn, key: str, count: int) -> Screen:
    planner, slot = coming(turn, key)
    held = turn.home.attendance.get(slot, Attendance())
    operations.attend(planner, slot, replace(held, guests=count))
    return who(turn, key)
