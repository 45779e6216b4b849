"""What a cook would call a dish: by its name, else by what is in it and how it is cooked."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from core.food.estimates.form_names import Name, form_names
from core.food.estimates.method import Method
from core.food.estimates.portions import Portion
from core.food.table import food_table
from core.food.text.words import STOP, word_set

SWEET_FORMS = frozenset(("cake", "biscuits", "pastry", "pudding", "frozen dessert", "sweets"))
_ALSO_SWEET = SWEET_FORMS | {"pancakes", "porridge", "fried", "dumplings"}
_NO_DINNER = SWEET_FORMS | {"bread", "dip", "porridge"}
_AFTER_THE_NAME = word_set("with in on for over served")
_SIDES = ("salad", "vegetables", "dip", "bread", "eggs", "dumplings", "fried")
_ON_RICE = re.compile(
    r"(?:with|over|on|beside)(?: the| some)?(?: hot| steamed| cooked| white)* rice"
)
_CUTS = ("chops or fillets", "roast")
_FLESH = ("beef", "pork", "lamb", "chicken", "other meat", "fish", "shellfish")
_JOINTS = word_set("whole joint leg shoulder loin rack brisket rib tenderloin turkey duck")
_CURRY_SPICES = {
    "garam masala": 2, "curry powder": 1.5, "curry paste": 2, "curry leaf": 2, "turmeric": 1,
    "cumin": 0.5, "ground coriander": 0.5, "ginger": 0.5, "cardamom": 0.5, "ghee": 0.5,
}  # fmt: skip


class _Shares(NamedTuple):
    """Of the weight of the whole dish."""

    flesh: float
    mince: float
    cuts: float  # chops, steaks and fillets
    pulses: float
    eggs: float
    cheese: float
    produce: float
    pasta: float
    noodles: float
    rice: float
    bread: float
    tortillas: float
    pastry: float
    flour: float
    crumbs: float
    sugar: float
    liquid: float  # with tomatoes, which cook down to a sauce
    soy: float
    yeast: float


def guess_form(title: list[str], course: str, dish: Sequence[Portion], method: Method) -> str:
    """One of FORMS."""
    if course in ("drink", "seasoning"):
        return course
    name, aside = _named(title, course)
    if course == "sauce":
        last = any(end == len(title) for _, end, _ in form_names().find(title))
        return name.savoury if name and name.sure and (last or name.savoury == "dip") else "sauce"
    if course == "dessert":
        return (name or aside or Name("", "", False)).sweet or _dessert(_shares(dish), method)
    if name and name.sure:
        return name.savoury
    if course in ("soup", "salad"):
        return course
    shares = _shares(dish)
    if course == "bread":
        return "cake" if shares.sugar > 0.12 and not shares.yeast else "bread"
    hint = name.savoury if name else ""
    if aside and aside.sure and not hint and aside.savoury not in _SIDES:
        return aside.savoury
    if hint in _CUTS and ("grilled" in title or "barbecue" in method.equipment):
        return "grill"
    if hint and _bears_out(hint, title, shares, method):
        return hint
    if "chilli" in (title[:1] + title[-1:]) and shares.liquid > 0.15 and "simmer" in method.signs:
        return "stew"
    if shares.sugar > 0.1 and not shares.flesh and course != "main":
        return _dessert(shares, method)
    return _by_starch(shares, method, course) or _by_cooking(title, dish, shares, method, course)


def _named(title: list[str], course: str) -> tuple[Name | None, Name | None]:
    """The last word for a dish in the name proper, and the same in what it comes with.

    A gloss in brackets speaks only if the name does not.
    """
    best: list[Name | None] = [None, None]
    for start, _, name in form_names().find(title):
        if course == "dessert" and name.sweet not in _ALSO_SWEET:
            continue
        if course != "dessert" and not name.savoury:
            continue
        if course == "main" and name.savoury in _NO_DINNER:
            continue
        clause = takewhile(STOP.__ne__, reversed(title[1:start]))
        after = not _AFTER_THE_NAME.isdisjoint(clause)
        gloss = title[-1] == STOP and STOP not in title[start:-1] and STOP in title[:start]
        earlier = best[after]
        if not earlier or not earlier.sure or (name.sure and not gloss):
            best[after] = name
    return best[0], best[1]


def _bears_out(hint: str, title: list[str], shares: _Shares, method: Method) -> bool:
    if hint == "roast":
        joint = not _JOINTS.isdisjoint(title) or title[-1] == "roast"
        return shares.flesh > 0.2 and joint and shares.liquid < 0.4
    if hint == "grill":
        return method.grilled or not method.steps or "grilled" in title
    if hint == "bake":
        return shares.flesh < 0.5 and (shares.cheese > 0 or shares.liquid < 0.25)
    if hint == "fried":
        return (
            "deep fryer" in method.equipment
            or shares.flour + shares.crumbs > 0.02
            or title[-1] in ("cake", "patty")
        )
    if hint == "eggs":
        return shares.eggs > 0.2
    if hint == "chops or fillets":
        return shares.flesh + shares.pulses > 0.15 and not (shares.crumbs and method.fried)
    if hint == "stew":
        return shares.flesh + shares.pulses > 0.1 and shares.pasta < 0.1
    return True


def _dessert(shares: _Shares, method: Method) -> str:
    baked = "oven" in method.equipment or not method.steps
    if "churn" in method.signs or ("freeze" in method.signs and not baked):
        return "frozen dessert"
    if shares.pastry or shares.yeast or (shares.flour > 0.15 and "deep fryer" in method.equipment):
        return "pastry"
    if shares.flour > 0.15 and shares.liquid > 0.3 and not baked and method.fried:
        return "pancakes"
    if method.fried and not baked and shares.liquid + shares.sugar < 0.25:
        return "fried"
    if baked and shares.flour > 0.1:
        wet = shares.eggs + shares.liquid + shares.produce
        if shares.produce > 0.4 or shares.liquid > 0.45:
            return "pudding"
        return "cake" if wet > 0.2 else "biscuits"
    return "sweets" if shares.eggs + shares.produce < 0.1 and shares.liquid < 0.35 else "pudding"


def _by_starch(shares: _Shares, method: Method, course: str) -> str | None:
    if shares.pasta > 0.07:
        return "noodles" if shares.soy else "pasta"
    if shares.noodles > 0.07:
        return "noodles"
    if shares.tortillas > 0.07:
        return "tacos or wraps"
    if shares.pastry > 0.07:
        return "pie"
    if "deep fryer" in method.equipment and not (shares.soy and "wok" in method.signs):
        return "fried"
    if shares.flour > 0.18:
        filled = shares.flesh + shares.produce > 0.2
        if "oven" in method.equipment:
            return "pie" if filled else "bread"
        if method.fried:
            return "pancakes" if shares.liquid > 0.3 and not filled else "fried"
        return "dumplings" if filled else "pancakes" if shares.eggs > 0.08 else "bread"
    if shares.bread > 0.2:
        return "bake" if "oven" in method.equipment and shares.eggs else "burger or sandwich"
    if shares.eggs > 0.35:
        return "eggs"
    if shares.rice > 0.12 and method.steps and shares.rice > shares.flesh / 4:
        return None if _ON_RICE.search(method.steps) or shares.soy else "rice dish"
    return "rice dish" if shares.rice > 0.2 and shares.rice > shares.flesh else None


def _by_cooking(
    title: list[str], dish: Sequence[Portion], shares: _Shares, method: Method, course: str
) -> str:
    protein, oven = shares.flesh + shares.pulses, "oven" in method.equipment
    if shares.flesh > 0.2 and shares.liquid < 0.2 and method.grilled:
        return "grill"
    if shares.crumbs > 0.03 and method.fried and shares.liquid < 0.25:
        return "fried"
    stewed = "simmer" in method.signs or not method.steps or "slow cooker" in method.equipment
    wet = shares.liquid > (0.2 if stewed else 0.45)
    wet |= "simmer" in method.signs and not oven and shares.produce + shares.liquid > 0.35
    spiced = sum([_curry_spice(food.name) for food, _, _ in dish]) >= 2
    if spiced and not oven and (stewed or ("hob" in method.equipment and course == "main")):
        return "curry"
    if (
        shares.soy
        and not oven
        and ("wok" in method.signs or shares.produce > 1.5 * shares.liquid + 0.1)
    ):
        return "stir-fry"
    if method.steps and not method.heated and shares.flesh < 0.4:
        return "salad" if shares.produce + protein > 0.4 else "dip"
    if shares.cuts > 0.2 and shares.liquid < 0.2 and not (oven and shares.produce > 0.3):
        return "chops or fillets"
    if shares.liquid > 0.55 and stewed and not oven and "drain" not in method.signs:
        return "soup"
    if wet and (protein > 0.12 or course == "main") and not (oven and shares.flesh < 0.1):
        return "stew"
    if shares.flesh < 0.15:
        if course == "snack" and method.fried:
            return "fried"
        if shares.pulses > 0.25:
            return "stew"
        return "bake" if oven and shares.cheese + shares.eggs + shares.crumbs else "vegetables"
    if shares.mince:
        return "bake" if oven else "fried" if shares.eggs + shares.crumbs else "stew"
    if not oven and shares.produce > 0.2 and not method.signs.isdisjoint(("simmer", "boil")):
        return "stew"
    if oven and max([grams for _, grams, _ in dish]) > 900 and shares.flesh > 0.4:
        return "roast"
    return "traybake" if oven and shares.produce > 0.3 else "chops or fillets"


def _shares(dish: Sequence[Portion]) -> _Shares:
    shares, total = [0.0] * len(_Shares._fields), sum([grams for _, grams, _ in dish]) or 1
    for food, grams, _ in dish:
        for field in _counts_as(food.name):
            shares[field] += grams / total
    return _Shares(*shares)


@cache
def _curry_spice(name: str) -> float:
    return max(_CURRY_SPICES.get(kind, 0) for kind in (name, *food_table().ancestors(name)))


@cache
def _counts_as(name: str) -> tuple[int, ...]:
    food, kinds = food_table()[name], {name, *food_table().ancestors(name)}
    flesh = food.category in _FLESH and food.role == "main"
    crumbs = "crumb" in name or "panko" in name
    tortillas = any("tortilla" in kind or "taco" in kind for kind in kinds)
    counts = _Shares(
        flesh=flesh,
        mince=flesh and "mince" in name,
        cuts=flesh and (food.category == "fish" or name.endswith(("chop", "steak", "breast"))),
        pulses=food.category == "pulses" and food.role == "main",
        eggs="egg" in kinds,
        cheese="cheese" in kinds,
        produce=food.category in ("vegetables", "fruit") and food.role != "seasoning",
        pasta="pasta" in kinds,
        noodles="noodle" in kinds,
        rice=not kinds.isdisjoint(("rice", "couscous", "bulgur", "quinoa")),
        bread="bread" in kinds and not (crumbs or tortillas),
        tortillas=tortillas,
        pastry="pastry" in kinds,
        flour=name.endswith("flour"),
        crumbs=crumbs,
        sugar=food.tastes[2] >= 8,
        liquid=food.role == "liquid" or "tomato" in kinds,
        soy=not kinds.isdisjoint(("soy sauce", "oyster sauce", "hoisin sauce")),
        yeast="yeast" in kinds,
    )
    return tuple(field for field, counted in enumerate(counts) if counted)
