"""What a cook would call a dish: by its name, else by what is in it and how it is cooked."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from core.food.estimates.form_names import Name, form_names
from core.food.estimates.form_shares import Shares, shares_of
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
    r"|(?:cook|boil|drain) the rice"
)
_CUTS = ("chops or fillets", "roast")
_GRILLED = word_set("grilled broiled barbecued chargrilled")
_GENTLY = word_set("steamed poached baked crusted")
_RELISHES = word_set("stock broth sauce gravy paste filling roux spread dip glace condiment")
_JOINTS = word_set("whole joint leg shoulder loin rack brisket rib tenderloin turkey duck")
_CURRY_SPICES = {
    "garam masala": 2, "curry powder": 1.5, "curry paste": 2, "curry leaf": 2, "turmeric": 1,
    "cumin": 0.5, "ground coriander": 0.5, "ginger": 0.5, "cardamom": 0.5, "ghee": 0.5,
}  # fmt: skip


def guess_form(title: list[str], course: str, dish: Sequence[Portion], method: Method) -> str:
    """One of FORMS."""
    if course in ("drink", "seasoning"):
        return course
    name, aside = _named(title, course)
    if course == "sauce" and not _is_a_meal(title, dish):
        last = any(end == len(title) for _, end, _ in form_names().find(title))
        return name.savoury if name and name.sure and (last or name.savoury == "dip") else "sauce"
    if course == "dessert":
        return (name or aside or Name("", "", False)).sweet or _dessert(shares_of(dish), method)
    if name and name.sure:
        return name.savoury
    if course in ("soup", "salad"):
        return course
    shares = shares_of(dish)
    if course == "bread":
        return _bread(shares, method)
    hint = name.savoury if name else ""
    if aside and aside.sure and not hint and aside.savoury not in _SIDES:
        return aside.savoury
    if hint == "bake" and "casserole" in title:
        return _casserole(shares, method)
    if hint in _CUTS and (not _GRILLED.isdisjoint(title) or "barbecue" in method.equipment):
        return "grill"
    if hint and _bears_out(hint, title, shares, method):
        return hint
    if "chilli" in (title[:1] + title[-1:]) and shares.liquid > 0.15 and not shares.soy:
        return "stew"
    if shares.sugar > 0.1 and not shares.flesh and course != "main":
        return _dessert(shares, method)
    return _by_starch(shares, method, course) or _by_cooking(title, dish, shares, method, course)


def _is_a_meal(title: list[str], dish: Sequence[Portion]) -> bool:
    """Such as sauerkraut with sausages, whose name suggests a relish."""
    shares = shares_of(dish)
    return shares.flesh + shares.flour + shares.pasta > 0.25 and _RELISHES.isdisjoint(title)


def _named(title: list[str], course: str) -> tuple[Name | None, Name | None]:
    """The last word for a dish in the name proper, and the same in what it comes with.

    A gloss in brackets speaks only if the name does not.
    """
    best: list[Name | None] = [None, None]
    met = 0  # where the best name so far starts
    for start, _, name in form_names().find(title):
        if course == "dessert" and name.sweet not in _ALSO_SWEET:
            continue
        if course != "dessert" and not name.savoury:
            continue
        if course == "main" and name.savoury in _NO_DINNER:
            continue
        clause = takewhile(STOP.__ne__, reversed(title[1:start]))
        after = not _AFTER_THE_NAME.isdisjoint(clause)
        gloss = title[-1] == STOP and STOP not in title[start:-1] and STOP in title[met:start]
        earlier = best[after]
        # As in `fudge cake` and `taco rice`.
        heads = title[start:] == ["cake" if course == "dessert" else "rice"]
        if not earlier or not earlier.sure or heads or (name.sure and not gloss):
            best[after], met = name, start
    return best[0], best[1]


def _bears_out(hint: str, title: list[str], shares: Shares, method: Method) -> bool:
    if hint == "roast":
        joint = not _JOINTS.isdisjoint(title) or "roast" in (title[0], title[-1])
        return shares.flesh > 0.2 and joint and shares.liquid < 0.4
    if hint == "grill":
        return method.grilled or not method.steps or "grilled" in title
    if hint == "bake":
        return shares.flesh < 0.5 and ("oven" in method.equipment or shares.liquid < 0.25)
    if hint == "fried":
        return (
            "deep fryer" in method.equipment
            or shares.flour + shares.crumbs > 0.02
            or title[-1] in ("cake", "patty")
        )
    if hint == "eggs":
        return shares.eggs > 0.2
    if hint == "chops or fillets":
        is_fried = shares.crumbs and method.fried
        is_braised = "slow cooker" in method.equipment or (method.stewed and shares.liquid > 0.45)
        return shares.flesh + shares.pulses > 0.08 and not (is_fried or is_braised)
    if hint == "stew":
        is_dry = "meatball" in title and shares.liquid < 0.1 and not method.stewed
        return shares.flesh + shares.pulses > 0.1 and shares.pasta < 0.1 and not is_dry
    return True


def _bread(shares: Shares, method: Method) -> str:
    if shares.eggs > 0.3 and not shares.flour:  # a Spanish tortilla
        return "eggs"
    if shares.bread > 0.2 and shares.flesh:
        return "burger or sandwich"
    if "deep fryer" in method.equipment:
        return "fried"
    return "cake" if shares.sugar > 0.12 and not shares.yeast else "bread"


def _casserole(shares: Shares, method: Method) -> str:
    if shares.pastry:
        return "pie"
    if shares.pasta + shares.noodles > 0.07:
        return "pasta"
    is_set = shares.cheese + shares.crumbs + shares.eggs > 0
    return "bake" if is_set or ("oven" in method.equipment and not method.stewed) else "stew"


def _dessert(shares: Shares, method: Method) -> str:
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


def _by_starch(shares: Shares, method: Method, course: str) -> str | None:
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
    if shares.rice > 0.12 and method.steps and shares.rice > shares.flesh / 4 + shares.cuts / 4:
        beside = _ON_RICE.search(method.steps) or shares.soy
        return None if beside else "rice dish"
    return "rice dish" if shares.rice > 0.2 and shares.rice > shares.flesh else None


def _by_cooking(
    title: list[str], dish: Sequence[Portion], shares: Shares, method: Method, course: str
) -> str:
    protein, oven = shares.flesh + shares.pulses, "oven" in method.equipment
    if shares.flesh > 0.2 and method.grilled and (shares.liquid < 0.2 or "marina" in method.steps):
        return "grill"
    if shares.cuts > 0.1 and not _GENTLY.isdisjoint(title) and title[-1] != "bake":
        return "chops or fillets"
    if shares.crumbs > 0.03 and method.fried and shares.liquid < 0.25:
        return "fried"
    stewed = method.stewed or not method.steps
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
        if method.fried and shares.flour + shares.crumbs > 0.08 and not oven:
            return "fried"
        if course == "snack" and method.fried:
            return "fried"
        if shares.pulses > 0.25:
            return "stew"
        return "bake" if oven and shares.cheese + shares.eggs + shares.crumbs else "vegetables"
    if shares.mince:
        return "bake" if oven else "fried" if shares.eggs + shares.crumbs else "stew"
    is_mixed = shares.produce + shares.pulses > 0.3 and not shares.cuts
    if not oven and (shares.liquid > 0.3 or (is_mixed and "stir" in method.steps)):
        return "stew"
    if not oven and shares.produce > 0.2 and not method.signs.isdisjoint(("simmer", "boil")):
        return "stew"
    if oven and shares.flesh > 0.4 and any(_is_a_joint(food.name, g) for food, g, _ in dish):
        return "roast"
    return "traybake" if oven and shares.produce > 0.3 else "chops or fillets"


def _is_a_joint(name: str, grams: float) -> bool:
    return grams > 900 and not name.endswith(("thigh", "wing", "drumstick", "leg", "piece", "chop"))


@cache
def _curry_spice(name: str) -> float:
    return max(_CURRY_SPICES.get(kind, 0) for kind in (name, *food_table().ancestors(name)))
