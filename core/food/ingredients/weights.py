"""How many grams an amount of a food is."""

from functools import cache

from core.food.ingredients.amounts import Amounts, Quantity
from core.food.ingredients.matching import Naming
from core.food.ingredients.units import UNITS
from core.food.table import Food, food_table
from core.food.text.names import food_named

TINNED = frozenset(("can", "canned", "tin", "tinned"))
_STATES = TINNED | {"cooked", "dried", "dry", "soaked"}
_STAPLES = ("pulses", "grains")
_DRY_CALORIES = 250  # in 100 g; no boiled pulse or grain has as many
_DENSITY = 0.8  # grams a millilitre, for a food whose own is not known
_JOINTED = 110  # grams in a piece of a bird or joint
_SIZES = {"small": 0.7, "large": 1.35, "big": 1.35, "baby": 0.3, "mini": 0.3, "jumbo": 1.6}
_WEIGHED_AS = {"package": "packet", "bulb": "head"}
_MOST_COUNTED = 6000  # grams; `500 potatoes` would be more, so it has lost its unit
_LIKE_A_PIECE = ("head", "bulb", "ear", "fillet", "link", "ball", "rack", "loaf", "sheet", "stalk")


def as_measured(naming: Naming, unit: str | None) -> Naming:
    """With the food in the state that the line gives: a can of tomatoes is tinned tomatoes."""
    food, said = naming.food, naming.words
    if food and food.name == "soft drink" and unit == "tsp" and "soda" in said:
        return naming._replace(food=food_table()["bicarbonate of soda"])
    if food and food.name == "chicken thigh" and not said.isdisjoint(("boneless", "skinless")):
        return naming._replace(food=food_table()["boneless chicken thigh"])
    if food is None or (unit != "can" and said.isdisjoint(_STATES)) or "fresh" in said:
        return naming
    for state in _states(naming, food, is_tinned(said, unit)):
        if changed := _in_state(food.name, state):
            return naming._replace(food=changed, named=naming.named | {changed.name})
    return naming


def is_tinned(said: frozenset[str], unit: str | None) -> bool:
    """Not for `you can use trout` or `can be frozen`."""
    verb = {"can"} if "you" in said or "be" in said or "use" in said else set()
    return unit == "can" or not said.isdisjoint(TINNED - verb)


def _states(naming: Naming, food: Food, tinned: bool) -> tuple[str, ...]:
    if tinned:
        return () if "dried" in naming.words else ("canned", "cooked")
    if "cooked" in naming.words:
        return ("cooked",) if naming.cooked and food.category in _STAPLES else ()
    dried = "dried" in naming.words and "or" not in naming.words
    return ("dried",) if dried or food.category == "pulses" else ()


@cache
def _in_state(name: str, state: str) -> Food | None:
    """Pulses and grains borrow their parent's row: cooked penne is cooked pasta."""
    food = food_table()[name]
    staple, dry = food.category in _STAPLES, (food.nutrients[0] or 0) > _DRY_CALORIES
    if name.startswith(("dried", "cooked", "tinned")) or (staple and dry == (state == "dried")):
        return None
    names = (name, *food_table().ancestors(name)[: 2 * staple])
    found = next(filter(None, (food_named(f"{state} {kind}") for kind in names)), None)
    return found if found and found.name not in names else None


def lost_unit(food: Food | None, amount: float) -> str | None:
    """The g or ml that `200 butter` and `500 potatoes` leave out."""
    if food is None or amount < 50 or amount % 5:
        return None
    piece = food.weights.get("piece", 0)
    counted = food.plural != food.name or (food.aisle in ("Fish", "Chilled") and 0 < piece < 30)
    if counted and amount * piece <= _MOST_COUNTED:
        return None
    return "ml" if food.sold == "volume" else "g"


def with_sizes_settled(amounts: Amounts, food: Food | None) -> Amounts:
    """`4 (150 g) fillets` weigh that each and `3 (150 g) eggs` in all: the nearer reading wins."""
    count, piece = amounts.scaling[0].middle, food.weights.get("piece") if food else None
    if amounts.unit or not piece or count <= 1:
        return amounts
    grams = _grams(amounts.sizes[0], food, frozenset()) or 0
    if grams < piece * count**0.5 * 1.3:
        return amounts
    return amounts._replace(scaling=sorted([*amounts.scaling, *amounts.sizes]), sizes=())


def weigh(food: Food | None, amounts: Amounts, words: frozenset[str]) -> tuple[float | None, bool]:
    """The grams of the whole line, and whether the line gives them as a weight."""
    first, *others = amounts.scaling
    if amounts.sizes:
        size = _grams(amounts.sizes[0], food, words)
        return size and first.middle * size, _is_weight(amounts.sizes[0].unit)
    each = _grams_in(amounts.unit, food, words)
    if each and food and not amounts.unit and _is_in_pieces(food, each, first.middle):
        each = _JOINTED
    grams = each and first.middle * each
    if grams and amounts.added:
        grams += _grams(amounts.added, food, words) or 0
    if _is_weight(amounts.unit):
        return grams, True
    for other in others[:3]:
        stated = _grams(other, food, words) if other.measured and other != amounts.added else None
        if stated and (not grams or (_is_weight(other.unit) and 0.1 < stated / grams < 12)):
            return stated, _is_weight(other.unit)  # but not for `1 onion, fried in 10 g butter`
    return grams, False


def _is_in_pieces(food: Food, each: float, count: float) -> bool:
    """`12 chicken, any cut` are not whole birds."""
    return count > 4 and each >= 700 and "vegetarian" not in food.diets


def _grams(quantity: Quantity, food: Food | None, words: frozenset[str]) -> float | None:
    each = _grams_in(quantity.unit, food, words)
    return each and quantity.middle * each


def _grams_in(unit_name: str | None, food: Food | None, words: frozenset[str]) -> float | None:
    """Grams in one of this unit of the food, or in one piece of it."""
    if unit_name is None:
        return _piece(food, words) if food else None
    unit = UNITS[unit_name]
    if unit.grams or food is None:
        return unit.grams
    if unit.millilitres:
        return unit.millilitres * (food.density or _DENSITY)
    own = food.weights.get(_WEIGHED_AS.get(unit_name, unit_name))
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
