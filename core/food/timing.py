"""How long a recipe takes, from the times that its steps state."""

import re

_UNITS = {"min": 1, "hour": 60, "hr": 60, "day": 1440, "week": 10080}
_WORDS = {
    "a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
    "eight": 8, "ten": 10, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40,
    "few": 3, "several": 4, "couple": 2, "half": 0.5, "another": 1, "½": 0.5, "¼": 0.25, "¾": 0.75,
}  # fmt: skip
_UNIT = re.compile(r"(?:min(?:ute)?|hour|hr|day|week)(?=s?\b)")
_BEFORE = re.compile(
    r"(?:(\d{1,3}(?:\.\d{1,2})?|\b[a-z]{1,7})(?: ?(½|1/2|and a half))? ?(?:-|–|to|or) ?)?"
    r"(\d{1,3}(?:\.\d{1,2})?|\b[a-z]{1,7}|[½¼¾])( ?[½¼¾]| 1/2| and a half)?"
    r"(?: of| an| more| additional| further)?[ -]?$"
)
# A time in a sentence with one of these is not spent making the dish.
_NOT_SPENT = re.compile(
    r"stor(?:e|ing|age)|keeps?\b.{0,40}\bfor|up to|will last|within|ahead|in advance|meanwhile|every $"
)
_NIGHT = 480
_MINUTES_A_LINE, _MINUTES_A_STEP = 1, 1.5  # to weigh and chop, and to do what has no stated time


def minutes_from(steps: str, step_count: int, line_count: int) -> int | None:
    """`steps` is their text in lower case. None if they state no time."""
    stated = sum(_stated(steps, match) for match in _UNIT.finditer(steps))
    if stated < _NIGHT / 2 and "overnight" in steps and "or overnight" not in steps:
        stated += _NIGHT
    if not stated:
        return None
    minutes = stated + _MINUTES_A_LINE * line_count + _MINUTES_A_STEP * step_count
    return max(5, round(minutes / 5) * 5)


def _stated(steps: str, unit: re.Match[str]) -> float:
    at = unit.start()
    match = _BEFORE.search(steps, max(at - 22, 0), at)
    if not match:
        return 0
    low, _, high, half = match.groups()
    time = _number(high) + (0.5 if half else 0)
    if low and 0 < _number(low) < time:
        time = (_number(low) + time) / 2 if unit[0].startswith("min") else _number(low)
    sentence = steps[max(at - 80, 0) : match.start()].rpartition(". ")[2].rpartition("\n")[2]
    if _NOT_SPENT.search(sentence):
        return 0
    sides = (
        2
        if " side" in steps[at : at + 24]
        and steps[at : at + 24].count("each") + steps[at : at + 24].count("per")
        else 1
    )
    return time * sides * _UNITS[unit[0].removesuffix("ute")]


def _number(text: str) -> float:
    return float(text) if text[0].isdecimal() else _WORDS.get(text, 0)
