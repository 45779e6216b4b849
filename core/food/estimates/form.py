"""What a cook would call a dish: a curry, a traybake, a cake."""

from collections.abc import Sequence
from functools import cache

from core.food.estimates.portions import Portion
from core.food.text.phrases import Phrases

_WORDS = {
    "curry": "curry, dal, korma, masala, vindaloo, rendang",
    "stew": "stew, tagine, goulash, gumbo, braised, con carne, meatballs",
    "soup": "soup, chowder, bisque",
    "pasta": "pasta, spaghetti, penne, linguine, macaroni, lasagne, lasagna, gnocchi, ravioli",
    "noodles": "noodles, ramen, pho, udon, soba, laksa, mein",
    "rice dish": "rice, risotto, biryani, pilaf, paella, couscous",
    "stir-fry": "stir fry, stir fried",
    "roast": "roast",
    "bake": "bake, gratin, casserole, moussaka, meatloaf",
    "pie": "pie, quiche, tart",
    "pizza": "pizza",
    "burger or sandwich": "burger, sandwich",
    "tacos or wraps": "taco, wrap, burrito, fajita, quesadilla, enchilada",
    "salad": "salad",
    "eggs": "eggs, omelette, frittata",
    "grill": "grilled, kebab, skewer",
    "fried": "fritter, falafel",
    "dumplings": "dumpling",
    "pancakes": "pancake, waffle, crepe",
    "porridge": "porridge, granola, oatmeal",
    "cake": "cake, brownie, muffin, cheesecake",
    "biscuits": "cookie, biscuit",
    "frozen dessert": "ice cream, sorbet",
}
_BY_COURSE = {
    "main": "chops or fillets", "side": "vegetables", "starter": "fried", "breakfast": "eggs",
    "snack": "fried", "dessert": "pudding",
}  # fmt: skip


def guess_form(
    title: list[str], course: str, dish: Sequence[Portion], equipment: frozenset[str], steps: str
) -> str:
    named = _names().find(title)
    if named and course in _BY_COURSE:
        return "pastry" if (named[-1][2], course) == ("pie", "dessert") else named[-1][2]
    return _BY_COURSE.get(course, course)


@cache
def _names() -> Phrases[str]:
    return Phrases((word, form) for form, names in _WORDS.items() for word in names.split(","))
