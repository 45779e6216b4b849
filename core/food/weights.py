"""How many grams an amount of a food is."""

from functools import cache

from core.food.amounts import Amounts
from core.food.names import food_named
from core.food.naming import Naming
from core.food.table import Food, food_table
from core.food.units import UNITS

TINNED = frozenset(("can", "canned", "tin", "tinned"))

_STATES = TINNED | {"cooked", "dried", "dry", "soaked"}
_DENSITY = 0.8  # grams a millilitre, for a food whose own is not known
_SIZES = {"small": 0.7, "large": 1.35, "big": 1.35, "baby": 0.3, "mini": 0.3, "jumbo": 1.6}
_LIKE_A_PIECE = ("head", "bulb", "ear", "fillet", "link", "ball", "rack", "loaf", "sheet", "stalk")


def as_measured(naming: Naming, unit: str | None) -> Naming:
    """With the food in the state that the line gives: a can of tomatoes is tinned tomatoes."""
    food, said = naming.food, naming.words
    if food is None or (unit != "can" and said.isdisjoint(_STATES)):
        return naming
    if unit == "can" or not said.isdisjoint(TINNED):
        states = () if "fresh" in said or "dried" in said else ("canned", "cooked")
    elif "cooked" in said:
        states = ("cooked",) if food.category in ("grains", "pulses") and naming.cooked else ()
    else:
        states = (
            () if "fresh" in said or ("or" in said and food.category != "pulses") else ("dried",)
        )
        states = states if "dried" in said or food.category == "pulses" else ()
    changed = next(filter(None, (_in_state(food.name, state) for state in states)), None)
    return naming._replace(food=changed, named=naming.named | {changed.name}) if changed else naming


@cache
def _in_state(name: str, state: str) -> Food | None:
    """Pulses and grains borrow their parent's row: cooked penne is cooked pasta."""
    table = food_table()
    staple, dry = (
        table[name].category in ("pulses", "grains"),
        (table[name].nutrients[0] or 0) > 250,
    )
    if name.startswith(("dried", "cooked", "tinned")) or (staple and dry == (state == "dried")):
        return None
    names = (name, *table.ancestors(name)[: 2 * staple])
    found = next(filter(None, (food_named(f"{state} {kind}") for kind in names)), None)
    return found if found and found.name not in names else None


def with_sizes_settled(amounts: Amounts, food: Food | None) -> Amounts:
    """`4 (150 g) fillets` weigh that each and `3 (150 g) eggs` in all: the nearer reading wins."""
    count, piece = amounts.scaling[0].middle, food.weights.get("piece") if food else None
    size = amounts.sizes[0]
    if amounts.unit or not piece or count <= 1:
        return amounts
    grams = size.middle * (grams_in(size.unit, food, frozenset()) or 0)
    if grams < piece * count**0.5 * 1.3:
        return amounts
    return amounts._replace(scaling=sorted([*amounts.scaling, *amounts.sizes]), sizes=())


def weigh(food: Food | None, amounts: Amounts, words: frozenset[str]) -> tuple[float | None, bool]:
    """The grams of the whole line, and whether the line gives them as a weight."""
    first = amounts.scaling[0]
    for size in amounts.sizes[:1]:
        each = grams_in(size.unit, food, words)
        return (each and first.middle * size.middle * each), _is_weight(size.unit)
    for stated in amounts.scaling[:3]:
        if _is_weight(stated.unit) and stated is not amounts.added and not _is_weight(first.unit):
            return stated.middle * (grams_in(stated.unit, food, words) or 0), True
    each = grams_in(amounts.unit, food, words)
    if each is None:
        volumes = [q for q in amounts.scaling[1:] if q.measured]
        return (
            weigh(food, Amounts(volumes, volumes[0].unit), words)
            if volumes and food
            else (None, False)
        )
    grams = first.middle * each
    if added := amounts.added:
        grams += added.middle * (grams_in(added.unit, food, words) or 0)
    return grams, _is_weight(amounts.unit)


def grams_in(unit_name: str | None, food: Food | None, words: frozenset[str]) -> float | None:
    """Grams in one of this unit of the food, or in one piece of it."""
    if unit_name is None:
        return _piece(food, words) if food else None
    unit = UNITS[unit_name]
    if unit.grams or food is None:
        return unit.grams
    if unit.millilitres:
        return unit.millilitres * (food.density or _DENSITY)
    own = food.weights.get("packet" if unit_name == "package" else unit_name)
    if own is None and (unit_name in _LIKE_A_PIECE or unit_name == "piece"):
        own = food.weights.get("piece")
    return own or unit.typical


def _piece(food: Food, words: frozenset[str]) -> float | None:
    piece = food.weights.get("piece") or food.weights.get("slice")
    for size in words.intersection(_SIZES) if piece else ():
        if size not in food.name and "medium" not in words:
            return food.weights.get(size) or (piece or 0) * _SIZES[size]
    return piece


def _is_weight(unit: str | None) -> bool:
    return unit is not None and UNITS[unit].grams is not None
