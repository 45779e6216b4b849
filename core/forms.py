"""Which forms of dish are near each other: what a cook would offer in place of one."""

from collections.abc import Mapping

from core.recipe import FORMS

# Each pair is written once, and holds both ways.
_PAIRS = {
    "curry": "stew, rice dish, stir-fry",
    "stew": "soup, pie, bake",
    "soup": "noodles",
    "pasta": "noodles, bake, rice dish, pizza",
    "noodles": "stir-fry, rice dish, dumplings",
    "rice dish": "stir-fry",
    "roast": "traybake, chops or fillets, grill",
    "traybake": "bake, chops or fillets, vegetables",
    "bake": "pie, vegetables",
    "pie": "pizza",
    "pizza": "burger or sandwich, bread",
    "burger or sandwich": "tacos or wraps, fried, grill",
    "tacos or wraps": "grill",
    "salad": "vegetables, dip",
    "eggs": "pancakes, burger or sandwich",
    "grill": "chops or fillets",
    "chops or fillets": "fried",
    "fried": "dumplings",
    "dip": "sauce",
    "bread": "pancakes",
    "pancakes": "porridge",
    "cake": "biscuits, pastry, pudding",
    "biscuits": "pastry, sweets",
    "pastry": "pudding",
    "pudding": "frozen dessert, sweets",
    "frozen dessert": "drink",
    "sauce": "seasoning",
}
_NEAR = {frozenset((form, other)) for form, near in _PAIRS.items() for other in near.split(", ")}

NEIGHBOURS: Mapping[str, tuple[str, ...]] = {
    form: tuple(other for other in FORMS if {form, other} in _NEAR) for form in FORMS
}
