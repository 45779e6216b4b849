"""The answer to “2 cups of flour in grams”."""

from core.food.ingredients.units import UNITS
from core.food.table import food_table
from core.language.requests import Convert
from core.scaling.measures import size_of

_MILLIMETRES = {"mm": 1, "cm": 10, "metre": 1000, "inch": 25.4, "foot": 304.8, "yard": 914.4}
_LENGTHS = {"foot": "feet", "metre": "metres", "yard": "yards"}


def conversion(asked: Convert) -> str:
    amount, unit, to = asked.amount, asked.unit, asked.to
    density = food_table()[asked.food].density if asked.food else None
    sizes = [_size(name, density) for name in (unit, to)]
    if {unit, to} == {"°C", "°F"}:
        result = amount * 1.8 + 32 if unit == "°C" else (amount - 32) / 1.8
    elif sizes[0][0] == sizes[1][0]:
        result = amount * sizes[0][1] / sizes[1][1]
    elif {sizes[0][0], sizes[1][0]} == {"weight", "volume"}:
        return "That depends on the food. Try <i>1 cup of flour in grams</i>."
    else:
        return f"I can't turn {_named(2, unit)} into {_named(2, to)}."
    of = f" of {asked.food}" if asked.food else ""
    figure = f"{result:,.0f}" if abs(result) >= 100 else f"{result:.3g}"
    note = (
        " Cups and pints are American." if {unit, to} & {"cup", "pint", "quart", "gallon"} else ""
    )
    return f"{amount:g} {_named(amount, unit)}{of}: <b>{figure} {_named(result, to)}</b>.{note}"


def _size(unit: str, density: float | None) -> tuple[str, float]:
    if unit in _MILLIMETRES:
        return "length", _MILLIMETRES[unit]
    if unit not in UNITS:
        return "heat", 1
    if UNITS[unit].grams:
        return "weight", size_of(unit)
    return ("weight", size_of(unit) * density) if density else ("volume", size_of(unit))


def _named(amount: float, unit: str) -> str:
    plural = UNITS[unit].plural if unit in UNITS else _LENGTHS.get(unit)
    return plural if plural and amount > 1 else unit
