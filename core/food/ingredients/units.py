"""Units of measure: their spellings, their sizes and the system that each belongs to."""

from dataclasses import dataclass
from typing import Literal

System = Literal["metric", "us", "any"]  # cooks everywhere use spoons, cans and cloves


@dataclass(frozen=True, slots=True)
class Unit:
    """A weight has `grams`, a volume has `millilitres`, and anything else is counted."""

    name: str
    plural: str
    system: System = "any"
    grams: float | None = None
    millilitres: float | None = None
    typical: float | None = None  # grams in a counted unit, for foods with no weight of their own


_MEASURED = (
    (Unit("mg", "mg", "metric", grams=0.001), "milligram"),
    (Unit("g", "g", "metric", grams=1), "gr gm grm gram gramme"),
    (Unit("kg", "kg", "metric", grams=1000), "kilo kilogram kilogramme"),
    (Unit("oz", "oz", "us", grams=28.3495), "ounce"),
    (Unit("lb", "lb", "us", grams=453.592), "pound"),
    (Unit("ml", "ml", "metric", millilitres=1), "cc millilitre milliliter"),
    (Unit("cl", "cl", "metric", millilitres=10), "centilitre centiliter"),
    (Unit("dl", "dl", "metric", millilitres=100), "decilitre deciliter"),
    (Unit("l", "l", "metric", millilitres=1000), "lt ltr litre liter"),
    (Unit("tsp", "tsp", millilitres=5), "ts tspn teasp teaspoon teaspoonful"),
    (Unit("dsp", "dsp", millilitres=10), "dstspn dessertspoon dessertspoonful"),
    (Unit("tbsp", "tbsp", millilitres=15), "tb tbl tblsp tbspn tblspn tablespoon tablespoonful"),
    (Unit("fl oz", "fl oz", "us", millilitres=29.5735), "floz"),
    (Unit("cup", "cups", "us", millilitres=236.588), "c cupful"),
    (Unit("pint", "pints", "us", millilitres=473.176), "pt"),
    (Unit("quart", "quarts", "us", millilitres=946.353), "qt"),
    (Unit("gallon", "gallons", "us", millilitres=3785.41), "gal"),
)
# A length is an amount only of a thing like root ginger, so it has no spellings to look for.
_LENGTHS = (Unit("cm", "cm", "metric", typical=4), Unit("inch", "inches", "us", typical=10))
# Grams in a typical one, then its spellings.
_COUNTED = """
    400 can tin | 350 jar | 500 bottle | 250 package pack packet pkg pkt | 300 box | 300 bag
    | 400 carton | 250 container | 250 tub | 150 pot | 200 tube | 10 sachet envelope | 250 punnet
    | 250 block | 100 bar | 450 loaf | 125 ball | 3 clove | 50 bulb | 500 head | 100 bunch
    | 100 bundle | 1 sprig | 40 stalk | 5 stem | 40 rib | 40 stick | 1 leaf | 25 slice | 25 rasher
    | 10 strip | 20 sheet | 50 piece pc | 150 fillet filet | 75 link | 100 ear | 10 cube
    | 28 square | 15 wedge | 30 chunk | 15 knob | 15 thumb | 5 pat | 1 pod | 0.5 blade | 600 rack
    | 400 slab | 30 handful | 0.4 pinch | 0.6 dash | 0.05 drop | 10 splash | 7 drizzle | 15 glug
    | 1 sprinkle sprinkling | 3 dusting | 0.3 grating | 0.2 grind grinding | 7 squeeze | 25 dollop
    | 65 scoop | 15 spoonful spoon | 120 ladle ladleful | 200 glass wineglass | 300 mug | 300 bowl
    | 40 shot | 44 jigger | 50 part | 250 recipe batch quantity | 100 portion serving
"""
_ODD_PLURALS = {"leaf": "leaves", "loaf": "loaves", "patty": "patties"}
CONTAINERS = frozenset(
    ("can", "jar", "bottle", "package", "box", "bag", "carton", "container", "tub", "pot", "tube",
     "sachet", "punnet", "block", "bar")
)  # fmt: skip


def plural(word: str) -> str:
    return _ODD_PLURALS.get(word, word + ("es" if word.endswith(("ch", "sh", "x", "ss")) else "s"))


def _counted(entry: str) -> tuple[Unit, str]:
    grams, name, *others = entry.split()
    return Unit(name, plural(name), typical=float(grams)), " ".join(others)


_ALL = (*_MEASURED, *map(_counted, _COUNTED.split("|")))
UNITS = {unit.name: unit for unit in (*(unit for unit, _ in _ALL), *_LENGTHS)}
SPELLINGS = {
    form: unit.name
    for unit, others in _ALL
    for word in (unit.name, *others.split())
    for form in (word, plural(word))
} | {"t": "tsp", "T": "tbsp"}


def unit_named(word: str) -> str | None:
    """The name in UNITS of a unit as written. Only `t` and `T` differ by their case."""
    return SPELLINGS.get(word) or SPELLINGS.get(word.lower())
