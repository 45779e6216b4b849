"""/remind: when reminders come."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.conversation.routes import Reply, Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.time_zone import ask, choose_among, clock
from bot.screens.screen import MENU, Button, Screen, grid, lines, safe, ticked
from core.errors import Refusal
from core.language.times import read_request
from core.reminders.schedule import WEEKDAYS, Schedule
from core.reminders.zones import zones_named
from db.people import reminders
from db.people.reminders import Reminder

OFFERED = State("reminders_offered", bool)
EVERY_DAY = -1
_BRINGS = {
    "weekly": "next week's plan, ready to accept",
    "daily": "tonight's dish and what to defrost",
}
_EXAMPLE = "/remind sun 18:00 Berlin, /remind daily 4pm or /remind off"

routes = Routes(shared=True)


def offer(turn: Turn) -> list[Button]:
    """Offered until the person has had a reminder."""
    if OFFERED.get(turn) or reminders.of(turn.db, turn.chat):
        return []
    return [Button("⏰ Remind me weekly", "remind.on", "weekly")]


@routes.command("remind")
def remind_command(turn: Turn, words: str) -> Reply:
    if not words:
        return overview(turn)
    asked = read_request(words[:200])
    kind = "daily" if asked.daily else "weekly"
    zones, exact = zones_named(asked.place) if asked.place else ([], False)
    if asked.place and (asked.off or not zones):
        raise Refusal(f"I don't know “{asked.place}” as a day, a time or a place. Try {_EXAMPLE}.")
    if asked.off:
        return turn_off(turn, kind if asked.daily or asked.weekly else "all")
    if asked.clock or asked.weekday is not None or asked.daily or asked.weekly or not zones:
        old = _schedule(turn, kind)
        weekday = old.weekday if asked.daily or asked.weekday is None else asked.weekday
        store(turn, Schedule(*asked.clock or (old.hour, old.minute), weekday))
    return choose_among(turn, zones, exact, Button("", "remind")) if zones else _with_zone(turn)


@routes.action("remind")
def overview(turn: Turn) -> Screen:
    held = reminders.of(turn.db, turn.chat)
    said, rows = [], []
    for kind, brings in _BRINGS.items():
        name = kind.capitalize()
        said.append(
            f"<b>{name}</b>, with {brings}: {held[kind].schedule if kind in held else 'off'}"
        )
        change = [Button(f"{name}: change", "remind.when", kind), off_button(kind)]
        rows.append(change if kind in held else [Button(f"Turn on {kind}", "remind.on", kind)])
    text = lines("⏰ <b>Reminders</b>", *said, "", _where(turn, waiting=bool(held)))
    return Screen(text, [*rows, [Button("🌐 Time zone", "zone"), MENU]])


def off_button(kind: str) -> Button:
    return Button(f"🔕 Turn off {kind}", "remind.off", kind)


@routes.action("remind.on")
def turn_on(turn: Turn, kind: str) -> Screen:
    store(turn, _schedule(turn, kind))
    return _with_zone(turn)


@routes.action("remind.off")
def turn_off(turn: Turn, kind: str) -> Screen:
    held = reminders.of(turn.db, turn.chat).get(kind)
    remove(turn, kind)
    return overview(turn).offering([_at("↩ Undo", held.schedule)] if held else [])


@routes.action("remind.when")
def choose_time(turn: Turn, kind: str) -> Screen:
    now = _schedule(turn, kind)
    days = [
        _at(ticked(name[:3], day == now.weekday), replace(now, weekday=day))
        for day, name in enumerate(WEEKDAYS if kind == "weekly" else ())
    ]
    hours = [
        _at(ticked(f"{each.hour}:00", each == now), each)
        for each in (Schedule(hour, 0, now.weekday) for hour in range(7, 23))
    ]
    text = lines(f"<b>{kind.capitalize()} reminder</b>: {now}", f"For any other time: {_EXAMPLE}.")
    return Screen(text, [*grid(days, 4), *grid(hours, 4), [Button("Done", "remind")]])


@routes.action("remind.at")
def set_time(turn: Turn, weekday: int, hour: int, minute: int) -> Screen:
    schedule = Schedule(hour, minute, None if weekday == EVERY_DAY else weekday)
    store(turn, schedule)
    return choose_time(turn, schedule.kind)


def _at(label: str, when: Schedule) -> Button:
    weekday = EVERY_DAY if when.weekday is None else when.weekday
    return Button(label, "remind.at", weekday, when.hour, when.minute)


def usual(turn: Turn, kind: str) -> Schedule:
    """The weekly one comes on the eve of the shop."""
    eve = ((turn.home.settings.shopping_day or 0) - 1) % 7
    return Schedule(10, weekday=eve) if kind == "weekly" else Schedule(16)


def follow_shop(turn: Turn, old: Schedule) -> None:
    """A weekly reminder on the eve of the old shopping day goes to the eve of the new one."""
    held = reminders.of(turn.db, turn.chat).get("weekly")
    if held and held.schedule.weekday == old.weekday:
        store(turn, replace(held.schedule, weekday=usual(turn, "weekly").weekday))


def _schedule(turn: Turn, kind: str) -> Schedule:
    held = reminders.of(turn.db, turn.chat).get(kind)
    return held.schedule if held else usual(turn, kind)


def store(turn: Turn, schedule: Schedule) -> None:
    OFFERED.put(turn, True)
    held = reminders.of(turn.db, turn.chat).get(schedule.kind)
    if not held or held.schedule != schedule:
        zone = turn.zone
        due = schedule.next_after(turn.now, ZoneInfo(zone)) if zone else None
        reminders.put(turn.db, turn.chat, Reminder(schedule, due))
        turn.log("reminder_set", period=schedule.kind, on=True)


def remove(turn: Turn, kind: str) -> None:
    OFFERED.put(turn, True)
    for each in reminders.of(turn.db, turn.chat):
        if kind in (each, "all"):
            reminders.remove(turn.db, turn.chat, each)
            turn.log("reminder_set", period=each, on=False)


def _with_zone(turn: Turn) -> Screen:
    return overview(turn) if turn.zone else ask(turn)


def _where(turn: Turn, *, waiting: bool) -> str:
    if zone := turn.zone:
        return f"Time zone: {safe(zone)}, where it is {clock(turn, zone)}."
    return "⚠ They start once you set your time zone." if waiting else "Time zone: not set."
