"""/remind: when reminders come, and the time zone that they and the plan go by."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.routes import action, command, typed
from bot.screen import Button, Screen, grid, lines, safe, ticked
from bot.turn import Turn
from core.errors import Refusal
from core.plan.schedule import WEEKDAYS, Schedule, read_request
from core.plan.zones import zone_at, zones_named
from db import people, reminders
from db.reminders import Reminder

USUAL = {"weekly": Schedule(10, weekday=6), "daily": Schedule(16)}
EVERY_DAY = -1
_BRINGS = {"weekly": "next week's plan, ready to accept", "daily": "tonight's dish"}
_COMMON_ZONES = (
    "Europe/London", "Europe/Berlin", "Europe/Moscow",
    "America/New_York", "America/Chicago", "America/Los_Angeles",
    "America/Sao_Paulo", "Africa/Lagos", "Asia/Dubai",
    "Asia/Kolkata", "Asia/Singapore", "Australia/Sydney",
)  # fmt: skip
_EXAMPLE = "/remind sun 18:00 Berlin, /remind daily 4pm or /remind off"


def offer(turn: Turn) -> list[Button]:
    """A row that offers reminders, until the person has taken them or said no."""
    if turn.state("reminders_offered"):
        return []
    return [Button("⏰ Remind me weekly", "remind.on", "weekly"), Button("No thanks", "remind.no")]


@action("remind.no")
def decline(turn: Turn) -> Screen | None:
    turn.keep("reminders_offered", True)
    turn.toast = "No reminders. /remind turns them on."
    screen: Screen | None = action["plan"](turn)
    return screen


@command("remind")
def remind_command(turn: Turn, words: str) -> Screen:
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
        _store(turn, Schedule(*asked.clock or (old.hour, old.minute), weekday))
    return _choose_among(turn, zones, exact) if zones else _with_zone(turn)


@action("remind")
def overview(turn: Turn) -> Screen:
    held = reminders.of(turn.db, turn.person.id)
    said, rows = [], []
    for kind, brings in _BRINGS.items():
        name = kind.capitalize()
        said.append(
            f"<b>{name}</b>, with {brings}: {held[kind].schedule if kind in held else 'off'}"
        )
        change = [Button(f"{name}: change", "remind.when", kind), off_button(kind)]
        rows.append(change if kind in held else [Button(f"Turn on {kind}", "remind.on", kind)])
    text = lines("⏰ <b>Reminders</b>", *said, "", _where(turn, waiting=bool(held)))
    return Screen(text, [*rows, [Button("🌐 Time zone", "zone"), Button("🏠 Menu", "menu")]])


def off_button(kind: str) -> Button:
    return Button(f"🔕 Turn off {kind}", "remind.off", kind)


@action("remind.on")
def turn_on(turn: Turn, kind: str) -> Screen:
    _store(turn, _schedule(turn, kind))
    return _with_zone(turn)


@action("remind.off")
def turn_off(turn: Turn, kind: str) -> Screen:
    turn.keep("reminders_offered", True)
    for each in reminders.of(turn.db, turn.person.id):
        if kind in (each, "all"):
            reminders.remove(turn.db, turn.person.id, each)
            turn.log("reminder_set", period=each, on=False)
    return overview(turn)


@action("remind.when")
def choose_time(turn: Turn, kind: str) -> Screen:
    now = _schedule(turn, kind)
    weekday = EVERY_DAY if now.weekday is None else now.weekday
    days = [
        Button(ticked(name[:3], day == weekday), "remind.at", day, now.hour, now.minute)
        for day, name in enumerate(WEEKDAYS if kind == "weekly" else ())
    ]
    hours = [
        Button(ticked(f"{h}:00", (h, 0) == (now.hour, now.minute)), "remind.at", weekday, h, 0)
        for h in range(7, 23)
    ]
    text = lines(f"<b>{kind.capitalize()} reminder</b>: {now}", f"For any other time: {_EXAMPLE}.")
    return Screen(text, [*grid(days, 4), *grid(hours, 4), [Button("Done", "remind")]])


@action("remind.at")
def set_time(turn: Turn, weekday: int, hour: int, minute: int) -> Screen:
    schedule = Schedule(hour, minute, None if weekday == EVERY_DAY else weekday)
    _store(turn, schedule)
    return choose_time(turn, schedule.kind)


@action("zone")
def zone_screen(turn: Turn, note: str | None = None) -> Screen:
    ask = (
        "Type your city, tap one on the same clock, or share a location (📎). I keep only the zone."
    )
    return _zone_choice(turn, lines(note, "🌐 <b>Where are you?</b>", ask), _COMMON_ZONES)


@typed("zone")
def zone_typed(turn: Turn, text: str) -> Screen:
    zones, exact = zones_named(text)
    if not zones:
        return zone_screen(turn, f"I don't know “{safe(text, 40)}”. Try a big city or a country.\n")
    return _choose_among(turn, zones, exact)


@typed("location")
def zone_shared(turn: Turn, latitude: float, longitude: float) -> Screen:
    zone = zone_at(latitude, longitude)
    return set_zone(turn, zone) if zone else zone_screen(turn, "I can't place that spot.\n")


@action("zone.set")
def set_zone(turn: Turn, zone: str) -> Screen:
    turn.keep("expected", None)
    people.set_zone(turn.db, turn.person.id, zone)
    turn.person = replace(turn.person, zone=zone)
    for reminder in reminders.of(turn.db, turn.person.id).values():
        after = turn.now
        if reminder.sent_at:  # going west must not bring the same reminder round again
            after = max(after, reminder.sent_at + reminder.schedule.period / 2)
        due = reminder.schedule.next_after(after, ZoneInfo(zone))
        reminders.put(turn.db, turn.person.id, replace(reminder, due_at=due))
    return overview(turn)


def _schedule(turn: Turn, kind: str) -> Schedule:
    held = reminders.of(turn.db, turn.person.id).get(kind)
    return held.schedule if held else USUAL[kind]


def _store(turn: Turn, schedule: Schedule) -> None:
    turn.keep("reminders_offered", True)
    held = reminders.of(turn.db, turn.person.id).get(schedule.kind)
    if not held or held.schedule != schedule:
        zone = turn.person.zone
        due = schedule.next_after(turn.now, ZoneInfo(zone)) if zone else None
        reminders.put(turn.db, turn.person.id, Reminder(schedule, due))
        turn.log("reminder_set", period=schedule.kind, on=True)


def _with_zone(turn: Turn) -> Screen:
    return overview(turn) if turn.person.zone else zone_screen(turn)


def _choose_among(turn: Turn, zones: list[str], exact: bool) -> Screen:
    if exact and len(zones) == 1:
        return set_zone(turn, zones[0])
    return _zone_choice(turn, "Which of these keeps your time?", tuple(zones))


def _zone_choice(turn: Turn, text: str, zones: tuple[str, ...]) -> Screen:
    turn.expect("zone")
    choices = [
        Button(
            f"{zone.rpartition('/')[2].replace('_', ' ')} {_clock(turn, zone)}", "zone.set", zone
        )
        for zone in zones
    ]
    return Screen(text, [*grid(choices, 2), [Button("↩ Back", "remind")]])


def _where(turn: Turn, *, waiting: bool) -> str:
    if zone := turn.person.zone:
        return f"Time zone: {safe(zone)}, where it is {_clock(turn, zone)}."
    return "⚠ They start once you set your time zone." if waiting else "Time zone: not set."


def _clock(turn: Turn, zone: str) -> str:
    return f"{turn.now.astimezone(ZoneInfo(zone)):%H:%M}"
