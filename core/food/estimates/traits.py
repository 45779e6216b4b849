"""What a dish is good for: children, the freezer, a hot day."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from core.food.estimates.form import SWEET_FORMS
from core.food.estimates.method import Method
from core.food.estimates.portions import Portion
from core.food.table import food_table


def _forms(names: str) -> frozenset[str]:
    return frozenset(names.split(", "))


_FOR_CHILDREN = SWEET_FORMS | _forms(
    "pasta, pizza, pie, bake, burger or sandwich, tacos or wraps, fried, pancakes, porridge, "
    "bread, dumplings, traybake, roast, eggs"
)
_FREEZING = _forms("curry, stew, soup, pie, dumplings, bread, cake, biscuits, frozen dessert")
_REHEATING = _forms("curry, stew, soup, pie, bake, rice dish, traybake, vegetables")
_KEEPING = (SWEET_FORMS - {"pastry"}) | _forms("curry, stew, soup, dip, sauce, seasoning")
_IN_ONE_POT = _forms("soup, stew, rice dish, traybake, eggs")
_COMFORTING = _forms("stew, pie, bake, pasta, roast, porridge, dumplings")
_NEVER_LIGHT = _forms("fried, pie, pastry, cake, biscuits, sweets, bread, roast, sauce, seasoning")
_FESTIVE = _forms("pie, pastry, pudding, dumplings, rice dish")
_WINTRY = _forms("stew, soup, pie, roast")
_SUMMERY = _forms("salad, grill, frozen dessert")
_SWEET_OR_SUMMERY = SWEET_FORMS | _SUMMERY
_COOKERS = frozenset(("hob", "oven", "grill", "barbecue", "microwave", "air fryer"))
_ALL_IN_ONE = frozenset(("slow cooker", "pressure cooker"))
# Foods, with their kinds, that say something of the dish.
_TELLING = {
    "grown-up": """olive, caper, blue cheese, goat's cheese, mussel, clam, oyster, squid, octopus,
        liver, kidney, aubergine, kale, coffee, sardine, mackerel, beetroot, kimchi""",
    "delicate": "fish, shellfish, avocado, cucumber, lettuce",
    "rich": "cream, cheddar, gruyère, sausage, bacon",
    "plain": "chicken breast, chicken thigh, beef mince, pork mince, turkey mince",
    "luxury": "lobster, crab, scallop, duck, venison, veal, saffron, mussel, clam, oyster",
}
_MOST_HEAT = 0.15  # for a child
_LIGHT = {"main": 480, "dessert": 180}  # kcal a serving; 300 for any other course


class Plate(NamedTuple):
    """What is already known of a dish."""

    form: str
    course: str
    equipment: frozenset[str]
    minutes: int | None
    calories: float | None
    heat: float
    cost: int | None


def guess_traits(
    plate: Plate, title: str, dish: Sequence[Portion], method: Method
) -> frozenset[str]:
    form, course, equipment, minutes, calories, heat, cost = plate
    telling = _telling()
    has = {telling.get(food.name) for food, _, _ in dish}
    cookers, robust = equipment & _COOKERS, "delicate" not in has
    cold = not cookers and equipment.isdisjoint(_ALL_IN_ONE)
    baked = form == "bake" or (form == "pasta" and "oven" in equipment)
    light = form not in _NEVER_LIGHT and 0 < (calories or 0) <= _LIGHT.get(course, 300)
    comforting = not cold and (
        (form in _COMFORTING and robust and not light)
        or ("rich" in has and form not in _SWEET_OR_SUMMERY and not light)
        or (form == "pudding" and "oven" in equipment)
    )
    familiar = form in _FOR_CHILDREN or ("plain" in has and form not in ("salad", "sauce"))
    slow = (minutes or 0) >= 60
    warming = not cold and (slow or form == "soup" or "rich" in has)
    traits = {
        "child_friendly": familiar and heat < _MOST_HEAT and "grown-up" not in has,
        "freezes": (form in _FREEZING or (baked and course == "main")) and robust,
        "reheats": (form in _REHEATING or baked) and robust,
        "one_pot": not cold and _in_one_pot(plate, title, method),
        "no_cook": cold and bool(method.steps),
        "make_ahead": (form in _KEEPING or baked) and robust,
        "special": form == "roast" or "luxury" in has or (slow and (cost == 3 or form in _FESTIVE)),
        "light": light and not comforting,
        "comforting": comforting,
        "hot_weather": form in _SUMMERY or (cold and form == "soup" and bool(method.steps)),
        "cold_weather": form in _WINTRY and robust and warming,
    }
    return frozenset([trait for trait, holds in traits.items() if holds])


def _in_one_pot(plate: Plate, title: str, method: Method) -> bool:
    said = title.lower().replace("-", " ")
    if "one pot" in said or "one pan" in said or "skillet" in said:
        return True
    if not plate.equipment.isdisjoint(_ALL_IN_ONE):
        return True
    alone = len(plate.equipment & _COOKERS) == 1 and "drain" not in method.signs
    return alone and (plate.form in _IN_ONE_POT or plate.form in ("curry", "stir-fry"))


@cache
def _telling() -> Mapping[str, str]:
    family = food_table().family
    return {
        kind: sign
        for sign, names in reversed(_TELLING.items())
        for name in names.split(",")
        for kind in family(" ".join(name.split()))
    }
