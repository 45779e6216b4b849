"""The numbers in an ingredient line: which are amounts, and which only give a size."""

import re
import unicodedata
from typing import NamedTuple

from core.food.units import UNITS, unit_named

_VULGAR = "¼-¾⅐-⅞"
_NUMBER = (
    rf"(?:\d{{1,4}}[ -])?\d{{1,3}}[/⁄]\d{{1,3}}|(?:\d{{1,4}} ?)?[{_VULGAR}]"
    r"|\d{1,6}(?:[.,]\d{1,3})?|\.\d{1,3}"
)
_QUANTITY = re.compile(rf"({_NUMBER})(?: ?(?:-|–|to) ?({_NUMBER}))?(?: ?(fl oz|[A-Za-z]+))?")


class Quantity(NamedTuple):
    """`text[start:end]` holds the number or range, and the unit if there is one."""

    start: int
    end: int
    amount: float
    upper: float | None  # the top of a range
    unit: str | None  # a name in UNITS; None for a bare count


def quantities(text: str) -> list[Quantity]:
    """The quantities of a line that grow with the number of servings, in order."""
    found: list[Quantity] = []
    for match in _QUANTITY.finditer(text):
        unit = unit_named(match[3] or "")
        end = match.end() if unit else match.end(2 if match[2] else 1)
        if not found or (unit and found[0].unit and UNITS[found[0].unit].typical is None):
            upper = _value(match[2]) if match[2] else None
            found.append(Quantity(match.start(), end, _value(match[1]), upper, unit))
    return found


def _value(number: str) -> float:
    if not number[-1].isdecimal():
        return float(number[:-1].strip() or 0) + unicodedata.numeric(number[-1])
    *whole, top, bottom = ["", *re.split("[ /⁄-]", number)]
    if top:
        return float(whole[-1] or 0) + float(top) / (float(bottom) or 1)
    return float(number.replace(",", "."))
