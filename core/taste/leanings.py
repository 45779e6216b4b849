"""What a person's ratings say of single values, such as fish, in words that they would accept."""

import numpy as np

from core.arrays import Floats, Mask
from core.taste.features import Numeric
from core.taste.items import Items

PRAISE = 4.0  # a rating that may be called high
# The kinds that a dish's name or picture shows, so that people can check what is said of them.
EVIDENT = frozenset({"main ingredient", "cuisine", "kind of dish", "heat"})
_UNSAID = frozenset({"flavour"})  # estimated from ingredients, and too rough to tell anyone
_COOL = 3.0  # a rating that is no praise
_AGREEING = 0.8  # the share of a value's ratings that must be on the side claimed
_CONTRAST = 0.75  # points between the dishes that have a value and the rest
_PRONOUNCED = 0.4  # a rank, from -1 to 1, from which an item counts as "spicy" or "mild"
_UNTELLING = frozenset({"other", "International", "main"})
_COURSES = {
    "soup": "soups", "salad": "salads", "side": "side dishes", "starter": "starters",
    "breakfast": "breakfasts", "snack": "snacks", "dessert": "desserts", "sauce": "sauces",
    "drink": "drinks", "seasoning": "seasonings",
}  # fmt: skip
_FORMS = {
    **{form: f"{form}s" for form in ("stew", "soup", "roast", "traybake", "bake", "pie", "salad")},
    **{form: f"{form}s" for form in ("dip", "cake", "pudding", "frozen dessert", "sauce", "drink")},
    "curry": "curries", "rice dish": "rice dishes", "stir-fry": "stir-fries", "eggs": "egg dishes",
    "burger or sandwich": "burgers and sandwiches", "tacos or wraps": "tacos and wraps",
    "grill": "grilled food", "chops or fillets": "chops and fillets", "fried": "fried food",
    "vegetables": "vegetable dishes", "pastry": "pastries",
}  # fmt: skip
_PLAIN = {
    "course": _COURSES,
    "form": _FORMS,
    "category": {"other meat": "game and other meats", "grains": "grain dishes"},
    "general_cuisine": {"American": "North or South American", "Oceania": "Oceanian"},
}


def name_of(items: Items, column: int, side: int) -> str | None:
    """Of a value, or with side -1 of a number's low end. None if it is not worth saying."""
    feature, value = items.features[items.feature_of[column]], items.values[column]
    if feature.kind in _UNSAID or value in _UNTELLING:
        return None
    if side < 0:
        return feature.low if isinstance(feature, Numeric) else None
    return _PLAIN.get(feature.name, {}).get(value, value)


def having(items: Items, column: int, side: int, entries: Floats) -> Mask:
    """Which of a column's entries count as having its value, or the low end of its number."""
    return side * entries > (_PRONOUNCED if _is_number(items, column) else 0)


def verdict(items: Items, column: int, side: int, entries: Floats, ratings: Floats) -> int:
    """1 if the rated dishes plainly show a liking for the value, -1 a dislike, and else 0.

    A value is liked only if much else is not, and one end of a number only if the other is not.
    """
    has = having(items, column, side, entries)
    number = _is_number(items, column)
    own, rest = ratings[has], ratings[having(items, column, -side, entries) if number else ~has]
    if len(own) < 2 or len(rest) < 2:
        return 0
    contrast, praised = own.mean() - rest.mean(), np.mean(rest >= PRAISE)
    if np.mean(own >= PRAISE) >= _AGREEING and contrast >= _CONTRAST:
        return int(praised <= (0.2 if number else 0.6))
    if np.mean(own <= _COOL) >= _AGREEING and contrast <= -_CONTRAST:
        return -int(not number or praised >= _AGREEING)
    return 0


def _is_number(items: Items, column: int) -> bool:
    return isinstance(items.features[items.feature_of[column]], Numeric)
