"""Typed requests about settings and reminders."""

from dataclasses import replace

from bot.conversation.turn import Turn
from bot.features import reminders
from bot.features.profile import settings
from bot.features.requests.outcome import Outcome
from bot.screens.screen import Button, counted
from core.errors import Refusal
from core.language.requests import Remind, Setting
from core.reminders.schedule import WEEKDAYS, Schedule
from db.people import reminders as stored

_RANGES = {
    "size": ("A household has", 1, 12, "people"),
    "weeknight_minutes": ("A time limit is", 10, 180, "minutes"),
    "calories": ("A day's aim is", 1400, 3400, "kcal"),
}


def set_one(turn: Turn, request: Setting) -> Outcome:
    name, value = request.name, request.value
    if request.relative and isinstance(value, int):
        request = replace(request, value=(value := turn.home.settings.size + value))
    if name in _RANGES and isinstance(value, int):
        what, least, most, unit = _RANGES[name]
        if not least <= value <= most:
            raise Refusal(f"{what} {least:,} to {most:,} {unit}. Nothing was changed.")
    settings.change(turn, name, turn.home.settings.lacks | {value} if name == "lacks" else value)
    note = f"✅ {_said(request)}"
    if request.budget:
        note += " I don't know your shop's prices, so I can't keep to a sum."
    return Outcome(note, settings.overview(turn), Button("", "settings"))


def remind(turn: Turn, request: Remind) -> Outcome:
    if request.off:
        reminders.remove(turn, request.kind)
        note = (
            "Reminders are off."
            if request.kind == "all"
            else f"The {request.kind} reminder is off."
        )
    else:
        _ = turn.today  # a time means nothing until the zone is known
        held = stored.of(turn.db, turn.chat).get(request.kind)
        old = held.schedule if held else reminders.usual(turn, request.kind)
        weekday = old.weekday if request.weekday is None else request.weekday
        reminders.store(turn, new := Schedule(*request.clock or (old.hour, old.minute), weekday))
        note = f"I'll remind you {'on ' * (weekday is not None)}{new}."
    return Outcome(f"✅ {note}", reminders.overview(turn), Button("", "remind"))


def _said(request: Setting) -> str:
    match request.name, request.value:
        case "size", int(size):
            return f"Cooking for {counted(size, 'person', 'people')}."
        case "weeknight_minutes", minutes:
            return f"Weeknight dishes take {f'up to {minutes} min' if minutes else 'any time'}."
        case "units", str(units):
            return f"Units: {settings.UNITS[units]}."
        case "shopping_day", int(day):
            return f"You shop on {WEEKDAYS[day]}s."
        case "calories", int(aim):
            return f"Aiming for {aim:,} kcal a day."
        case "lacks", equipment:
            return f"I'll plan dishes that need no {equipment}."
        case name, is_on:
            kind = "cheap dishes" if name == "cheap" else "dishes that children like"
            return f"I'll {'' if is_on else 'no longer '}favour {kind} when I plan."
