"""A source's nutrients and flavours, in Tastebud's units."""

import re
from collections.abc import Mapping
from typing import Any

from core.recipe import FLAVOURS, NUTRIENTS
from db.readers.fields import fields
from db.readers.values import amounts, text

_IN_MILLIGRAMS = ("cholesterol", "sodium")
_GRAMS = {"g": 1.0, "gram": 1.0, "grams": 1.0, "mg": 1e-3, "milligram": 1e-3, "milligrams": 1e-3}
_KILOJOULES = 4.184  # in a kilocalorie
_FLAVOUR_NAMES = {"piquant": "spicy", "meaty": "savoury", "savory": "savoury", "umami": "savoury"}


def nutrition(found: Mapping[str, Any]) -> dict[str, float]:
    """Nutrients a serving, from a record's own fields or from its nutrition object or text."""
    if found.keys().isdisjoint(("nutrition", *NUTRIENTS)):
        return {}
    inner = _named(found.get("nutrition"))
    if re.fullmatch(r"(per )?100 ?(g|ml)\w*", text(inner.get("servingSize")).lower()):
        return {}
    given = {**found, **fields(inner)}
    figures = {name: _figure(name, given[name]) for name in NUTRIENTS if name in given}
    if figures.get("calories") == 0:  # an empty form, saved as noughts
        return {}
    return {name: figure for name, figure in figures.items() if figure is not None}


def flavours(value: Any) -> dict[str, float]:
    given = value.items() if isinstance(value, dict) else ()
    named = {_FLAVOUR_NAMES.get(name.lower(), name.lower()): level for name, level in given}
    return {
        name: float(level)
        for name, level in named.items()
        if name in FLAVOURS and isinstance(level, int | float) and 0 <= level <= 1
    }


def _named(value: Any) -> Mapping[str, Any]:
    if isinstance(value, dict):
        return value
    if isinstance(value, list):  # Yummly's estimates, in grams whatever the nutrient
        estimates = (one for one in value if isinstance(one, dict))
        return {str(one.get("attribute")): f"{text(one.get('value'))} g" for one in estimates}
    if isinstance(value, str):  # "Calories: 320", a line each
        return dict(
            re.findall(r"([A-Za-z][A-Za-z ]{1,30}): *([^\n;|]+?)(?=, |[\n;|]|$)", value[:2000])
        )
    return {}


def _figure(name: str, value: Any) -> float | None:
    found = amounts(value)
    if not found or "%" in text(value):
        return None
    figure, _, unit = next((one for one in found if one[2] == "kcal"), found[0])
    if name == "calories":  # no serving has 1.200 kcal
        figure *= 1000 if _may_mark_thousands(value, figure) else 1
        figure /= _KILOJOULES if unit == "kj" else 1
    elif name == "sodium" and _GRAMS.get(unit) != 1 and _may_mark_thousands(value, figure):
        return None  # 1.200 mg may be either, so the estimate is used
    elif unit in _GRAMS:
        figure *= _GRAMS[unit] * (1000 if name in _IN_MILLIGRAMS else 1)
    return round(figure, 3) if figure < 1e6 else None


def _may_mark_thousands(value: Any, figure: float) -> bool:
    written = re.findall(r"(?<![\d.,])[1-9]\.\d{3}(?![\d.,])", value if type(value) is str else "")
    return figure in map(float, written)
