"""The time zone that a person's plan and reminders go by."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.conversation.routes import action, typed
from bot.conversation.turn import Turn
from bot.screens.screen import Button, Screen, grid, lines, safe
from core.reminders.zones import zone_at, zones_named
from db.people import accounts, reminders

_COMMON_ZONES = (
    "Europe/London", "Europe/Berlin", "Europe/Moscow",
    "America/New_York", "America/Chicago", "America/Los_Angeles",
    "America/Sao_Paulo", "Africa/Lagos", "Asia/Dubai",
    "Asia/Kolkata", "Asia/Singapore", "Australia/Sydney",
)  # fmt: skip


@action("zone")
def ask(turn: Turn, back: str = "remind") -> Screen:
    """`back` is the action that asked, and is returned to."""
    turn.keep("zone_for", back)
    return _question(turn)


def _question(turn: Turn, note: str | None = None) -> Screen:
    ask = (
        "Type your city, tap one on the same clock, or share a location (📎). I keep only the zone."
    )
    return _zone_choice(turn, lines(note, "🌐 <b>Where are you?</b>", ask), _COMMON_ZONES)


@typed("zone")
def zone_typed(turn: Turn, text: str) -> Screen:
    zones, exact = zones_named(text)
    if not zones:
        return _question(turn, f"I don't know “{safe(text, 40)}”. Try a big city or a country.\n")
    return choose_among(turn, zones, exact)


@typed("location")
def zone_shared(turn: Turn, latitude: float, longitude: float) -> Screen:
    zone = zone_at(latitude, longitude)
    return set_zone(turn, zone) if zone else _question(turn, "I can't place that spot.\n")


@action("zone.set")
def set_zone(turn: Turn, zone: str) -> Screen:
    turn.keep("expected", None)
    accounts.set_zone(turn.db, turn.person.id, zone)
    turn.person = replace(turn.person, zone=zone)
    for reminder in reminders.of(turn.db, turn.person.id).values():
        after = turn.now
        if reminder.sent_at:  # going west must not bring the same reminder round again
            after = max(after, reminder.sent_at + reminder.schedule.period / 2)
        due = reminder.schedule.next_after(after, ZoneInfo(zone))
        reminders.put(turn.db, turn.person.id, replace(reminder, due_at=due))
    screen: Screen = action[_asker(turn)](turn)
    turn.keep("zone_for", None)
    return screen


def choose_among(turn: Turn, zones: list[str], exact: bool) -> Screen:
    if exact and len(zones) == 1:
        return set_zone(turn, zones[0])
    return _zone_choice(turn, "Which of these keeps your time?", tuple(zones))


def _zone_choice(turn: Turn, text: str, zones: tuple[str, ...]) -> Screen:
    turn.expect("zone")
    choices = [
        Button(f"{zone.rpartition('/')[2].replace('_', ' ')} {clock(turn, zone)}", "zone.set", zone)
        for zone in zones
    ]
    return Screen(text, [*grid(choices, 2), [Button("↩ Back", _asker(turn))]])


def clock(turn: Turn, zone: str) -> str:
    return f"{turn.now.astimezone(ZoneInfo(zone)):%H:%M}"


def _asker(turn: Turn) -> str:
    return str(turn.state("zone_for") or "remind")
