"""A day, a time of day and a place, as people type them."""

import re
from dataclasses import dataclass

from core.reminders.schedule import WEEKDAYS

_TIME = re.compile(r"(?<![\w+:/-])(\d{1,2})(?:[:.h](\d\d))? ?(am|pm)?(?![\w:])", re.ASCII)


@dataclass(frozen=True, slots=True)
class Wording:
    """The parts of a request such as “sun 18:00 Europe/Berlin”; None for those left out."""

    weekday: int | None
    clock: tuple[int, int] | None
    daily: bool
    weekly: bool
    off: bool
    place: str


def read_request(text: str) -> Wording:
    """A time that does not exist, such as 25:00, stays in `place`, which then names nowhere."""
    text, clock = text.lower().replace(",", " "), None
    if (found := _TIME.search(text)) and (clock := _clock(*found.groups())):
        text = f"{text[: found.start()]} {text[found.end() :]}"
    words = text.replace("every day", "daily").split()
    days = {word: day for word in words if (day := _weekday(word)) is not None}
    if len(days) > 1:
        days = {}
    known = {"daily", "weekly", "off", "stop", "on", "at", "in", "every", "me", "time", *days}
    return Wording(
        weekday=next(iter(days.values()), None),
        clock=clock,
        daily="daily" in words,
        weekly="weekly" in words,
        off="off" in words or "stop" in words,
        place=" ".join(word for word in words if word not in known),
    )


def _clock(hours: str, minutes: str | None, half: str | None) -> tuple[int, int] | None:
    hour, minute = int(hours), int(minutes or 0)
    if minute > 59 or not (1 <= hour <= 12 if half else hour < 24):
        return None
    return hour % 12 + 12 * (half == "pm") if half else hour, minute


def _weekday(word: str) -> int | None:
    names = (f"{name.lower()}s" for name in WEEKDAYS)
    return next(
        (i for i, name in enumerate(names) if len(word) > 2 and name.startswith(word)), None
    )
