"""The fields of a request about a setting or a reminder."""

import re

from core.language.acts.clause import Clause
from core.language.acts.marks import Kind
from core.language.requests import Remind, Setting
from core.language.search import QUICK
from core.recipe import EQUIPMENT

_SYSTEMS = {
    "metric": "metric|grams?|g|kg|kilos?|kilograms|ml|millilit(re|er)s|lit(re|er)s"
    "|european|uk|british",
    "us": "imperial|american|cups?|ounces|oz|pounds|lbs|fahrenheit|(?<!give )(?<!show )(?<!for )us",
}
_AGAINST = (
    r"(not|instead of|rather than|no more|no|hate|stop \w+|(dont|cant) \w+|from|of|confused by)"
)
_PARTS_OF_THE_DAY = {"morning": 9, "lunch ?time": 12, "afternoon": 16, "evening": 18, "night": 20}
_FIRST_MORNING_HOUR = 8  # a bare hour before this is in the afternoon
_MOVED, _TOTAL = r"mov\w+ (?:back )?(in|out)", r"of us|(so|makes|were|to|just|now) \d+|\d+ now|me"
_HOURS = re.compile(r"([01]?\d|2[0-3])([0-5]\d)?")  # 7, 730 or 1900
_DAILY = r"daily|nightly|(every|each) ?(single )?(day|morning|afternoon|evening|night)|everyday"


def setting(act: str, clause: Clause) -> Setting | None:
    numbers, days = clause.values(Kind.NUMBER), clause.of(Kind.DAY)
    if days and act != "shopping_day" and not clause.says("DAY (to|through) DAY|DAY DAY"):
        return None
    match act:
        case "size" if clause.is_grave:
            return None
        case "size" if (moved := clause.says(_MOVED)) and not clause.says(_TOTAL):
            count = (clause.heads() or (1, True))[0]
            return Setting("size", count if moved[1] == "in" else -count, relative=True)
        case "size" if (heads := clause.heads()) and not heads[1]:
            return Setting("size", heads[0])
        case "minutes" if said := clause.values(Kind.MINUTES) or numbers:
            is_first = clause.says("(not|instead of|rather than) MINUTES")
            return Setting("weeknight_minutes", round(said[0 if is_first else -1]))
        case "minutes" if clause.says("limit|quick|short|fast"):
            return Setting("weeknight_minutes", None if clause.says("limit") else QUICK)
        case "units":
            return _units(clause)
        case "cheap":
            is_off = clause.says("mode off|(turn|switch) off|no object|matter|no longer|any ?more")
            return Setting("cheap", not is_off, budget=bool(numbers or clause.of(Kind.MONEY)))
        case "shopping_day" if days:
            meant = [
                day for day in days if clause.before(day, 1) not in (" not ", " from ", " of ")
            ]
            weekday = meant[-1].value.weekday if meant else None
            return None if weekday is None else Setting("shopping_day", weekday)
        case "calories" if numbers:
            return Setting("calories", round(numbers[-1]))
        case "lacks" if named := clause.says("|".join(sorted(EQUIPMENT, key=len, reverse=True))):
            return Setting("lacks", named[0], relative=True)
        case "children" if clause.says("kids?|child|children|toddlers?|little ones|family"):
            return Setting("children", not clause.says("no|dont|not"))
    return None


def reminder(act: str, clause: Clause) -> Remind | None:
    days = clause.values(Kind.DAY)
    weekdays = [day.weekday for day in days if day.weekday is not None and not day.number]
    is_daily, is_weekly = clause.says(_DAILY), weekdays or clause.says("weekly|(every|each|a) week")
    if act == "off":
        if not clause.says(r"(remind|notif|nudg|ping|alert|messag|nag|bug|text|pester|buzz)\w*"):
            return None
        is_one = bool(is_daily) != bool(is_weekly) and not clause.says("me (every|each)")
        return Remind(("daily" if is_daily else "weekly") if is_one else "all", off=True)
    clock = _clock(clause)
    if len(weekdays) < len(days) and not (is_daily or weekdays):
        return None  # “remind me tomorrow” is for once
    if clause.says("DAY (not|instead of) DAY"):
        weekdays = weekdays[:1]
    kind = "weekly" if is_weekly or not (is_daily or clock) else "daily"
    return Remind(kind, weekdays[-1] if weekdays else None, clock)


def _units(clause: Clause) -> Setting | None:
    """The system that is asked for, or else the other of the one that is turned down."""
    refused = {
        name
        for name, words in _SYSTEMS.items()
        if clause.says(f"{_AGAINST} (me )?(the |in )?({words})")
    }
    named = {name for name, words in _SYSTEMS.items() if clause.says(words)}
    wanted = named - refused or _SYSTEMS.keys() - refused
    if len(wanted) > 1 and (word := clause.says("metric|imperial")):
        wanted = {"metric" if word[0] == "metric" else "us"}
    return Setting("units", wanted.pop()) if len(wanted) == 1 else None


def _clock(clause: Clause) -> tuple[int, int] | None:
    times = clause.of(Kind.CLOCK) or [m for m in clause.of(Kind.NUMBER) if _HOURS.fullmatch(m.said)]
    times = [mark for mark in times if clause.before(mark, 1) not in (" not ", " from ", " of ")]
    part = next(
        (hour for name, hour in _PARTS_OF_THE_DAY.items() if clause.says(f"{name}s?")), None
    )
    if not times:
        return (part, 0) if part else None
    if digits := times[-1].kind is Kind.NUMBER and _HOURS.fullmatch(times[-1].said):
        hour, minute, is_settled = int(digits[1]), int(digits[2] or 0), len(digits[0]) == 4
    else:
        hour, minute, is_settled = times[-1].value
    is_late = part >= 12 if part else hour < _FIRST_MORNING_HOUR
    return hour + 12 * (is_late and not is_settled and hour < 12), minute
