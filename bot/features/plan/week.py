"""/plan: a week at a time. Fill it, reshuffle it, accept its draft."""

from datetime import date

from bot.conversation.routes import Outdated, Routes
from bot.conversation.turn import Turn
from bot.features import reminders
from bot.features.plan import operations, suggesting
from bot.features.plan.editing import Planner
from bot.features.plan.figures import Figures
from bot.features.plan.kitchen import Kitchen
from bot.features.plan.screens import (
    back_to_week,
    changed_week,
    in_calendar,
    voting,
    week_name,
    week_screen,
)
from bot.features.undo import TOO_OLD, Change
from bot.screens.screen import Button, Screen, counted, grid, lines
from core.plan.rules import fitting
from core.plan.week import WEEK, Slot
from db.households import meals

routes = Routes(shared=True)


@routes.command("plan")
@routes.action("plan")
def plan(turn: Turn, words: str = "") -> Screen:
    """This week, unless it has no cooking days left or they ask for the next."""
    planner = Planner(turn)
    onward = "next" in words.lower() or not planner.slots(planner.week)
    return week_screen(planner, planner.week + onward * WEEK)


@routes.action("plan.week")
def show_week(turn: Turn, key: str) -> Screen:
    planner = Planner(turn)
    week = planner.week_of(date.fromisoformat(key))
    return week_screen(planner, week) if week >= planner.week else plan(turn)


@routes.action("plan.fill")
def fill(turn: Turn, key: str, weeks: int) -> Screen:
    planner, week = coming_week(turn, key)
    wanted = [slot for n in range(weeks) for slot in planner.open(week + n * WEEK)]
    change = Change(turn)
    if filled := suggesting.fill(planner, wanted, "fill"):
        turn.toast = f"Planned {counted(filled, 'meal')}."
    return changed_week(planner, week, change, _shortfall(planner, wanted))


def draft_week(turn: Turn, week: date) -> Screen:
    """The weekly reminder: that week with its open days drafted, ready to accept."""
    planner = Planner(turn)
    wanted = planner.open(week)
    suggesting.fill(planner, wanted, "draft")
    screen = week_screen(planner, week, _shortfall(planner, wanted))
    drafted = "I've drafted your week. Accept it as it is, or change any day."
    greeting = drafted if planner.has_draft(week) else "Your week ahead:"
    return Screen(lines(greeting, "", screen.text), screen.rows)


@routes.action("plan.accept")
def accept(turn: Turn, key: str) -> Screen:
    planner, week = coming_week(turn, key)
    change = Change(turn)
    turn.toast = operations.accept(planner, week)
    return changed_week(planner, week, change)


@routes.action("plan.discard")
def discard(turn: Turn, key: str) -> Screen:
    planner, week = coming_week(turn, key)
    change = Change(turn)
    operations.discard(planner, week)
    return changed_week(planner, week, change)


@routes.action("plan.shuffle")
def reshuffle(turn: Turn, key: str) -> Screen:
    planner, week = coming_week(turn, key)
    change = Change(turn)
    turn.toast = operations.reshuffle(planner, week) or turn.toast
    return changed_week(planner, week, change)


@routes.action("plan.more")
def more(turn: Turn, key: str) -> Screen:
    """Only what has something behind it."""
    planner, week = coming_week(turn, key)
    days = [meal.day for meal in planner.plan.values() if meal.dish and not meal.draft]
    dated = any(not meal.draft for meal in planner.meals()) or in_calendar(planner)
    offered = {
        Button("🥕 Use up", "useup"): True,
        Button("⭐ Favourites", "plan.loved", key): meals.last_made(
            turn.db, turn.home.id, planner.today
        ),
        Button("🔁 Repeat a week", "plan.past", key): any(day < week for day in days),
        Button("↪ Not cooked", "plan.uncooked", key): any(Kitchen(planner).uncooked()),
        Button("📆 Calendar", "plan.ics"): dated,
        Button("⚙ Settings", "settings"): True,
    }
    buttons = [
        *voting(planner, week),
        *(button for button, is_of_use in offered.items() if is_of_use),
    ]
    figures = Figures(planner, planner.recipes(planner.meals(week)))
    text = lines(f"📅 <b>{week_name(planner, week)}</b>", *figures.in_full())
    return Screen(text, [*grid(buttons, 2), [back_to_week(week)]])


@routes.action("plan.undo")
@routes.action("plan.unswap")
def undo_of_old(turn: Turn, *_: int | str) -> Screen:
    """Buttons that are still in people's chats."""
    raise Outdated(TOO_OLD, plan)


@routes.action("plan.replace")
def replace_unsuitable(turn: Turn, key: str) -> Screen:
    planner, week = coming_week(turn, key)
    change = Change(turn)
    wanted = operations.replace_unsuitable(planner)
    return changed_week(planner, week, change, _shortfall(planner, wanted))


@routes.action("remind.no")
def decline_reminders(turn: Turn) -> Screen:
    reminders.OFFERED.put(turn, True)
    turn.toast = "No reminders. /remind turns them on."
    return plan(turn)


def coming_week(turn: Turn, key: str) -> tuple[Planner, date]:
    planner = Planner(turn)
    week = planner.week_of(date.fromisoformat(key))
    if week < planner.week:
        raise Outdated("That week is over. Here is this one.", plan)
    return planner, week


def _shortfall(planner: Planner, wanted: list[Slot]) -> str:
    """The reason for any of these slots that is still open."""
    left = [slot for slot in wanted if slot not in planner.plan]
    if not left:
        return ""
    turn, slot = planner.turn, left[0]
    count = int(
        (suggesting.welcome(planner, slot) & fitting(turn.catalogue, planner.household, slot)).sum()
    )
    limit = planner.household.time_limit(slot.day)
    few = f"Only {counted(count, 'recipe')}" if count else "No recipe"
    return (
        f"{few} {'suit' if count > 1 else 'suits'} you for {slot.meal}"
        + (f" within {limit} min" if limit else "")
        + f", so I left {counted(len(left), 'meal')} open{' rather than repeat' if count else ''}. "
        + f"You can /add your own{', allow more time in /settings' if limit else ''}"
        + (" or loosen your /diet." if turn.diners.limits else " or plan leftovers.")
    )
