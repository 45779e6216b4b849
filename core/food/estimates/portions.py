"""How much of each ingredient ends up on the plates."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from core.food.ingredients.weights import is_tinned
from core.food.lines import Line
from core.food.table import Food, food_table
from core.food.text.words import word_set

USUAL_SERVINGS = 4
_ABSORBED = 0.07  # of its own weight, deep-fried food takes up this much oil
_DRAINED = 0.62  # of a can of pulses or vegetables
_CLINGS = 0.35  # of a discarded marinade, of flour for dredging, and of what is optional
_UNIMPORTANT = 0.3
_SEASONING = 8  # grams
# Grams in a dish for four, when a line gives no amount.
_BY_ROLE = {
    "main": 350, "base": 300, "aromatic": 15, "seasoning": 25, "fat": 30, "liquid": 200,
    "other": 80,
}  # fmt: skip
_TRIMMED = word_set(
    "boneless shelled pitted stoned hulled meat flesh frozen trimmed cleaned weight fillet"
)
_ON_THE_BONE = word_set("drumstick wing")
_ON_THE_SIDE = word_set(
    "garnish garnishing serve serving optional decorate decoration dusting greasing brushing"
) | word_set("sprinkling topping top drizzling spray pinch little taste needed")
_PARTLY_EATEN = word_set("dredging dusting rolling optional")
_MORE = word_set("plus more extra additional")
_FRYING = frozenset(("fry", "frying", "fryer", "deep"))


class Portion(NamedTuple):
    food: Food
    grams: float
    guessed: bool  # the line gave no amount that could be weighed


def portions(lines: Sequence[Line], steps: str, servings: float | None) -> list[Portion]:
    """One for each line that has a food. `steps` is all their text, in lower case."""
    known = [line for line in lines if line.naming.food]
    scale = min((servings or USUAL_SERVINGS) / USUAL_SERVINGS, 2)
    # Where most lines have an amount, one without is an accompaniment or a little of something.
    if sum([line.ingredient.grams is None for line in known]) < len(known) / 3:
        scale *= _UNIMPORTANT
    eaten = [_eaten(line, scale) for line in known]
    for i, (food, grams, guessed) in enumerate(eaten):
        if food.role in ("fat", "liquid", "seasoning") and (grams > 25 or guessed):
            kept = _not_thrown_away(eaten[i], known[i].naming.words, eaten, steps)
            eaten[i] = eaten[i] if kept is None else Portion(food, kept, guessed)
    return _less_marinade(lines, eaten) if "marinade" in steps and "discard" in steps else eaten


def _eaten(line: Line, scale: float) -> Portion:
    food, said, grams = line.naming.food, line.naming.words, line.ingredient.grams
    assert food
    if grams is None:
        usual = _usual_grams(food.name)
        if usual <= _SEASONING:
            return Portion(food, usual, True)
        return Portion(food, usual * scale if said.isdisjoint(_ON_THE_SIDE) else _SEASONING, True)
    if line.bought:
        grams *= _edible_share(food, said, line.ingredient.unit)
    if not said.isdisjoint(_PARTLY_EATEN) and said.isdisjoint(_MORE):
        grams *= _CLINGS
    return Portion(food, grams, False)


def _edible_share(food: Food, said: frozenset[str], unit: str | None) -> float:
    if is_tinned(said, unit):
        solid = food.category in ("pulses", "fish") or "drained" in said
        return _DRAINED if solid and "baked" not in said and "refried" not in said else 1
    if "bone" in said or (food.name == "chicken" and not said.isdisjoint(_ON_THE_BONE)):
        return min(food.edible, 0.75)
    return food.edible if said.isdisjoint(_TRIMMED) else 1


@cache
def _usual_grams(name: str) -> float:
    """The stronger a food tastes, the less of it a cook uses."""
    food = food_table()[name]
    if food.aisle == "Herbs and spices" or "raising agent" in food_table().ancestors(name):
        return 1 if "pepper" in name else 3
    if food.category == "fruit" and food.role == "seasoning":
        return food.weights.get("piece", 5)
    if "alcohol" in food_table().ancestors(name):
        return 90
    if food.role == "aromatic":
        return min(max(food.weights.get("piece", 0), 10), 120)
    if food.category in ("vegetables", "fruit", "dairy", "eggs") and food.role == "main":
        return 150
    if food.category == "grains" or "flour" in name:
        return 200
    if food.role == "seasoning" and food.tastes[2] >= 8:
        return 60
    return _BY_ROLE[food.role] / (3 if max(food.tastes) >= 7 and food.role != "main" else 1)


def _not_thrown_away(
    portion: Portion, said: frozenset[str], dish: list[Portion], steps: str
) -> float | None:
    """What is left of a frying oil, a cooking water or a brine; None for anything else."""
    food, grams, guessed = portion
    if food.role == "fat" and (food.nutrients[1] or 0) > 95:
        deep = "deep" in said or (grams > 180 and ("deep" in steps or "fry" in steps))
        if deep or (not said.isdisjoint(_FRYING) and (guessed or grams > 60)):
            taken_up = _solids(dish) * (_ABSORBED if deep or "deep" in steps else _ABSORBED * 0.6)
            return taken_up if guessed else min(grams, taken_up)
    elif food.name == "water" and grams > 900 and "drain" in steps:
        return min(grams, _solids(dish) / 2)
    elif (
        food.tastes[0] == 10 and grams > 25 and any(w in steps for w in ("brine", "drain", "rinse"))
    ):
        return min(grams, _solids(dish) * 0.012)
    return None


def _solids(dish: list[Portion]) -> float:
    return sum(grams for food, grams, _ in dish if food.role not in ("fat", "liquid"))


def _less_marinade(lines: Sequence[Line], eaten: list[Portion]) -> list[Portion]:
    """Cuts down the lines that are marked, or headed, as a marinade."""
    marked, under = [], False
    for line in lines:
        says = "marinade" in line.ingredient.text.lower()
        under = says if line.ingredient.heading else under
        marked += [says or under] if line.naming.food else []
    return [
        p._replace(grams=p.grams * _CLINGS) if cut and p.food.role != "main" else p
        for p, cut in zip(eaten, marked, strict=True)
    ]
