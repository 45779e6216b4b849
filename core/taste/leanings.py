"""What a person's ratings say of single values, such as fish, in words that they would accept."""

import numpy as np

from core.arrays import Floats, Ints, Mask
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


def having(items: Items, columns: Ints, side: int, entries: Floats) -> Mask:
    """Which of (..., columns) entries count as having the value, or that end of the number."""
    return side * entries > np.where(_are_numbers(items, columns), np.float32(_PRONOUNCED), 0)


def verdicts(items: Items, columns: Ints, side: int, entries: Floats, ratings: Floats) -> Ints:
    """(columns,) 1 where the rated dishes plainly show a liking, -1 a dislike, and else 0.

    `entries` is (ratings, columns). A value is liked only if much else is not, and one end of a
    number only if the other is not.
    """
    has, number = having(items, columns, side, entries), _are_numbers(items, columns)
    rest = np.where(number, having(items, columns, -side, entries), ~has)
    facts = np.array([ratings, ratings >= PRAISE, ratings <= _COOL])
    mean, praised, cool = facts @ has / np.maximum(has.sum(0), 1)
    rest_mean, rest_praised, _ = facts @ rest / np.maximum(rest.sum(0), 1)
    liked = (praised >= _AGREEING) & (mean - rest_mean >= _CONTRAST)
    liked &= rest_praised <= np.where(number, 0.2, 0.6)
    disliked = (cool >= _AGREEING) & (rest_mean - mean >= _CONTRAST)
    disliked &= ~number | (rest_praised >= _AGREEING)
    enough = (has.sum(0) >= 2) & (rest.sum(0) >= 2)
    return np.asarray(enough * (liked.astype(int) - disliked))


def _are_numbers(items: Items, columns: Ints) -> Mask:
    numbers = np.array([isinstance(feature, Numeric) for feature in items.features])
    return numbers[items.feature_of[columns]]
