"""When a reminder is due, by the person's own wall clock."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_TIME = re.compile(r"(?<![\w+:/-])(\d{1,2})(?:[:.h](\d\d))? ?(am|pm)?(?![\w:])", re.ASCII)


@dataclass(frozen=True, slots=True)
class Schedule:
    hour: int
    minute: int = 0
    weekday: int | None = None  # 0 is Monday; None is every day

    @property
    def kind(self) -> str:
        return "daily" if self.weekday is None else "weekly"

    @property
    def period(self) -> timedelta:
        return timedelta(days=1 if self.weekday is None else 7)

    def __str__(self) -> str:
        days = "every day" if self.weekday is None else f"{WEEKDAYS[self.weekday]}s"
        return f"{days} at {self.hour:02}:{self.minute:02}"

    def next_after(self, moment: datetime, zone: ZoneInfo) -> datetime:
        """One instant for each local date: a skipped time comes an hour on, a doubled one once."""
        day = moment.astimezone(zone).date() - timedelta(days=1)
        while True:
            due = datetime.combine(day, time(self.hour, self.minute), zone).astimezone(UTC)
            if due > moment and self.weekday in (None, day.weekday()):
                return due
            day += timedelta(days=1)

    def fresh(self, now: datetime, zone: ZoneInfo) -> datetime | None:
        """The latest time that it was due, if a reminder for then is still of use now."""
        patience = timedelta(hours=3 if self.weekday is None else 48)
        due = self.next_after(now - patience, zone)
        same_day = due.astimezone(zone).date() == now.astimezone(zone).date()
        return due if due <= now and (same_day or self.weekday is not None) else None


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
