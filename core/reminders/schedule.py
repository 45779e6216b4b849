"""When a reminder is due, by the person's own wall clock."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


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
