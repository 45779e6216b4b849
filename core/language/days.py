"""A day as people name it: “tomorrow”, “next Friday”, “the 14th”, “14 January”."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from core.errors import Refusal

FULL_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_SHORT_DAYS = ("mon", "tue tues", "wed weds", "thu thur thurs", "fri", "sat", "sun")
DAY_NAMES = {
    name: day
    for day, full in enumerate(FULL_DAYS)
    for name in (full, f"{full}s", *_SHORT_DAYS[day].split())
}
_MONTHS = "january february march april may june july august september october november december"
MONTH_NAMES = {
    name: month for month, full in enumerate(_MONTHS.split(), 1) for name in (full, full[:3])
} | {"sept": 9}
_FURTHEST = 366  # days


@dataclass(frozen=True)
class Day:
    """A day of the month, or else a weekday, or else so many days from today."""

    weekday: int | None = None
    ahead: int = 0
    next_week: bool = False
    number: int | None = None  # in its month
    month: int | None = None
    year: int | None = None
    either_order: bool = False  # “5/1” is 5 January or 1 May, whichever comes sooner

    def on(self, today: date) -> date:
        if self.number is not None:
            return self._next_date(today)
        if self.weekday is None:
            return today + timedelta(self.ahead)
        gap = self.weekday - today.weekday()
        return today + timedelta(gap + 7 if self.next_week else gap % 7)

    def _next_date(self, today: date) -> date:
        for day in (today + timedelta(ahead) for ahead in range(_FURTHEST)):
            is_date = day.day == self.number and self.month in (None, day.month)
            is_reversed = self.either_order and (day.month, day.day) == (self.number, self.month)
            if (is_date or is_reversed) and self.year in (None, day.year):
                if self.weekday not in (None, day.weekday()):
                    raise Refusal(f"{day.day} {day:%B} is a {day:%A}. Which day do you mean?")
                return day
        raise Refusal("I see no such date in the coming year.")


def _dated(weekday: str | None, number: str, month: str | None, year: str | None) -> Day:
    return Day(
        DAY_NAMES.get(weekday or ""),
        number=int(number),
        month=MONTH_NAMES.get(month or ""),
        year=int(year) if year else None,
    )


def _slashed(first: str, second: str) -> Day:
    return Day(number=int(first), month=int(second), either_order=True)


_WEEKDAY, _MONTH = (f"({'|'.join(names)})" for names in (DAY_NAMES, MONTH_NAMES))
_NUMBER, _TH, _YEAR = r"(0?[1-9]|[12]\d|3[01])", " (?:st|nd|rd|th)", r"(?: (20\d\d))?"
_LEAD = f"(?:{_WEEKDAY} )?(?:the )?"
_COUNTED = "1|dish|recipe|option|item|row|line|thing|day|time|birthday|anniversary"  # “the 2nd one”
_NO_FRACTION = r"(?=1[3-9]/|[23]\d/|\d+/(?:1[3-9]|[23]\d) (?!tsp|teaspoon|inch|cup))"

# Patterns over words with a space between them, and the day that each one's groups make.
PATTERNS: tuple[tuple[str, Callable[..., Day]], ...] = (
    (r"(?:the )?day after tomorrow", lambda: Day(ahead=2)),
    (r"tomorrows?|tmrw?|tomoz|tomo|2 moro", lambda: Day(ahead=1)),
    (r"tonights?|tonite|todays?|this evening|2 night", Day),
    (f"{_LEAD}{_NUMBER}(?:{_TH})?(?: of)? {_MONTH}{_YEAR}", _dated),
    (f"{_LEAD}{_MONTH} (?:the )?{_NUMBER}(?:{_TH})?{_YEAR}",
     lambda weekday, month, number, year: _dated(weekday, number, month, year)),
    (f"{_LEAD}{_NUMBER}{_TH}(?! (?:{_COUNTED}) )()()", _dated),
    (f"(?:on |{_NO_FRACTION}){_NUMBER}/{_NUMBER}", _slashed),
    (f"(next )?{_WEEKDAY}(?! dried| fat)",
     lambda later, name: Day(DAY_NAMES[name], next_week=bool(later))),
)  # fmt: skip
