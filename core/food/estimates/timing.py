"""How long a recipe takes, from the times that its steps state."""

import re
from functools import lru_cache

from core.food.ingredients.numbers import WORDS, value_of

_UNITS = {"min": 1, "hour": 60, "hr": 60, "day": 1440, "week": 10080}
_LOOSE = {"few": 3, "several": 4, "another": 1, "half": 0.5, "quarter": 0.25, "quarters": 0.75}
_WORDS = WORDS | _LOOSE
# A pattern that starts with plain letters is found several times as fast as a choice of them.
_UNIT = {name: re.compile(rf"({name})(?:ute)?s?\b") for name in _UNITS}
_SPELT = r"\b(?>(?:twenty|thirty|forty|fifty)[ -]five|[a-z]{1,8})"
_AND_A_PART = r" ?[½¼¾]| [13]/[24]| and a (?:half|quarter)"
_NUMBER = rf"([½¼¾]|[13]/[24]|\d{{1,3}}(?:\.\d{{1,2}})?|{_SPELT})({_AND_A_PART})?"
_TIME = re.compile(
    rf"(?:{_NUMBER} ?(?:-|–|to|or) ?)?{_NUMBER}"
    r"(?: of an| of| an| more| additional| further)?[ -]?$"
)
# A time in a sentence with one of these is not spent making the dish.
_NOT_SPENT = re.compile(r"stor[ei]|will keep|keeps|kept|up to|will last|within|meanwhile|every ")
_EACH_SIDE = re.compile(r" (?:on )?(?:each|per|a) side")
_NIGHT = 480
_LONG_PART = 30
# Hands-on minutes beyond those for the lines.
_HANDLING = {
    **dict.fromkeys(("fried", "pie", "pastry", "pancakes"), 20),
    **dict.fromkeys(("traybake", "salad", "dip", "porridge"), 3),
    **dict.fromkeys(("sauce", "drink", "seasoning"), 2),
    "dumplings": 40,
}
_USUAL_HANDLING = 9
_MINUTES_A_LINE, _MINUTES_A_STEP = 1, 1.5  # to weigh and chop, and to do what has no stated time


def minutes_from(
    steps: str, step_count: int, line_count: int, part: int | None = None
) -> int | None:
    """`steps` is their text in lower case, and `part` the source's time for some of the work.

    None if the steps state no time, unless that part is long enough to be most of the whole.
    """
    units = [unit for name, unit in _UNIT.items() if name in steps]
    stated = sum([_stated(steps, match) for unit in units for match in unit.finditer(steps)])
    if stated < _NIGHT / 2 and "overnight" in steps and "or overnight" not in steps:
        stated += _NIGHT
    if not stated and (part or 0) < _LONG_PART:
        return None
    minutes = max(stated, part or 0) + _MINUTES_A_LINE * line_count + _MINUTES_A_STEP * step_count
    return max(5, round(minutes / 5) * 5, (part or 0) + 5)


def hands_on(minutes: int, form: str, line_count: int) -> int:
    work = _MINUTES_A_LINE * line_count + _HANDLING.get(form, _USUAL_HANDLING)
    return min(minutes, max(5, round(work / 5) * 5))


def _stated(steps: str, unit: re.Match[str]) -> float:
    at = unit.start()
    sentence = steps[max(at - 80, 0) : at].rpartition(". ")[2].rpartition("\n")[2]
    time = _time(sentence[-22:].rpartition("for ")[2].rpartition("about ")[2], unit[1] == "min")
    if not time or _NOT_SPENT.search(sentence):
        return 0
    return time * _UNITS[unit[1]] * (2 if _EACH_SIDE.match(steps, unit.end()) else 1)


@lru_cache(maxsize=2048)
def _time(before: str, short: bool) -> float:
    """The middle of a range of minutes, and the bottom of a longer one, such as `2 to 24` hours."""
    match = _TIME.search(before)
    if not match:
        return 0
    low, high = _number(match[1], match[2]), _number(match[3], match[4])
    if 0 < low < high:
        return (low + high) / 2 if short else low
    return high


def _number(whole: str | None, part: str | None) -> float:
    if not whole:
        return 0
    spelt = sum(_WORDS.get(word, 0) for word in re.split("[ -]", whole))
    return (spelt if whole[0].isalpha() else value_of(whole)) + value_of(f"0{part or ''}")
