"""The time zone that a person's plan and reminders go by."""

from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

from bot.conversation.routes import Input, Reply, Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.screens.screen import MENU, Button, Screen, grid, lines, safe
from core.reminders.zones import zone_at, zones_named
from db.households import groups
from db.people import accounts, reminders

_COMMON_ZONES = (
    "Europe/London", "Europe/Berlin", "Europe/Moscow",
    "America/New_York", "America/Chicago", "America/Los_Angeles",
    "America/Sao_Paulo", "Africa/Lagos", "Asia/Dubai",
    "Asia/Kolkata", "Asia/Singapore", "Australia/Sydney",
)  # fmt: skip

_OTHER_ZONES = (
    "Pacific/Honolulu", "America/Anchorage", "America/Phoenix", "America/Denver",
    "America/Mexico_City", "America/Bogota", "America/Halifax", "America/Santiago",
    "America/St_Johns", "Africa/Accra", "Europe/Athens", "Africa/Johannesburg",
    "Africa/Nairobi", "Asia/Tehran", "Asia/Karachi", "Asia/Kathmandu",
    "Asia/Dhaka", "Asia/Bangkok", "Australia/Perth", "Asia/Tokyo",
    "Australia/Adelaide", "Australia/Brisbane", "Pacific/Auckland",
)  # fmt: skip
_HOW = "Tap a city on your clock, type yours, or share your location (📎). I keep only the zone."


def _read_input(held: Any) -> Input:
    """A button is an object; a message, a list of its text; a bare string, a button's verb."""
    if isinstance(held, dict):
        return Button("", held["verb"], *held["args"])
    return Button("", held) if isinstance(held, str) else str(held[0])


_WAITING = State[Input | list[str]]("zone_for", _read_input)  # what to do once the zone is known

routes = Routes(shared=True)


@routes.action("zone")
def ask(turn: Turn, back: str = "remind") -> Screen:
    """`back` is the action that asked, and is returned to."""
    _WAITING.put(turn, Button("", back))
    return _choice(turn, lines("🌐 <b>Where are you?</b>", _HOW), _COMMON_ZONES)


def ask_first(turn: Turn, waiting: Input) -> Screen:
    """Before the first screen that names a day."""
    _WAITING.put(turn, waiting if isinstance(waiting, Button) else [waiting])
    text = lines("🌐 <b>What time is it where you are?</b> I need it to get the days right.", _HOW)
    return _choice(turn, text, _COMMON_ZONES)


@routes.action("zone.more")
def other_zones(turn: Turn) -> Screen:
    return _choice(turn, lines("🌐 <b>More places</b>", _HOW), _OTHER_ZONES)


@routes.answer("zone")
def zone_typed(turn: Turn, text: str) -> Reply:
    zones, exact = zones_named(text)
    if not zones:
        note = f"I don't know “{safe(text, 40)}”. Try a big city or a country."
        return _choice(turn, lines(note, _HOW), _COMMON_ZONES)
    return choose_among(turn, zones, exact)


def shared(turn: Turn, point: tuple[float, float] | None) -> Reply:
    """A location is taken for the person's own only when they have been asked for it."""
    turn.close_question()
    asked = turn.question and turn.question.name == zone_typed.name
    if not (point and asked and (turn.question_is_fresh or not turn.zone)):
        if asked and not point:
            return _choice(
                turn, lines("I can't tell that you are at that place.", _HOW), _COMMON_ZONES
            )
        text = "I changed nothing. I use a location only for your time zone, when I ask for it."
        return Screen(text, [[Button("🌐 Time zone", "zone", "settings"), MENU]])
    if zone := zone_at(*point):
        return set_zone(turn, zone)
    return _choice(turn, lines("I can't place that spot.", _HOW), _COMMON_ZONES)


@routes.action("zone.set")
def set_zone(turn: Turn, zone: str) -> Input:
    if turn.group:
        turn.group = replace(turn.group, zone=zone)
        groups.put(turn.db, turn.group)
    else:
        accounts.set_zone(turn.db, turn.person.id, zone)
        turn.reread()
    for reminder in reminders.of(turn.db, turn.chat).values():
        after = turn.now
        if reminder.sent_at:  # going west must not bring the same reminder round again
            after = max(after, reminder.sent_at + reminder.schedule.period / 2)
        due = reminder.schedule.next_after(after, ZoneInfo(zone))
        reminders.put(turn.db, turn.chat, replace(reminder, due_at=due))
    waiting = _WAITING.get(turn)
    _WAITING.put(turn, None)
    return waiting if isinstance(waiting, Input) else Button("", "remind")


def choose_among(turn: Turn, zones: list[str], exact: bool, then: Button | None = None) -> Reply:
    if then:
        _WAITING.put(turn, then)
    if exact and len(zones) == 1:
        return set_zone(turn, zones[0])
    return _choice(turn, "Which of these keeps your time?", tuple(zones))


def _choice(turn: Turn, text: str, zones: tuple[str, ...]) -> Screen:
    turn.expect(zone_typed)
    choices = [
        Button(f"{zone.rpartition('/')[2].replace('_', ' ')} {clock(turn, zone)}", "zone.set", zone)
        for zone in zones
    ]
    more = [] if zones == _OTHER_ZONES else [Button("Another time…", "zone.more")]
    waiting = _WAITING.get(turn)
    back = Button("↩ Back", waiting.verb) if turn.zone and isinstance(waiting, Button) else MENU
    return Screen(text, [*grid(choices, 2), [*more, back]])


def clock(turn: Turn, zone: str) -> str:
    return f"{turn.now.astimezone(ZoneInfo(zone)):%H:%M}"
