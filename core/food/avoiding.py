"""Limits from a person's own words: “no mushrooms or olives”, “vegetarian, allergic to nuts”."""

import re

from core.food.names import foods_in
from core.limits import Limits
from core.recipe import ALLERGENS

_FILLER = re.compile(
    r"\b(i|m|am|a|an|any|all|the|no|not|never|please|without|avoid|hate|dislike|like|eat|have|to"
    r"|do|don|dont|can|cant|cannot|t|free|allergic|allergy|allergies|intolerant|intolerance)\b"
)
# An allergen's own name means the allergen, which reaches further than the food of that name.
_ALLERGENS = {name.replace("_", " ").removesuffix("s"): {name} for name in ALLERGENS} | {
    "nut": {"tree_nuts", "peanuts"},
    "dairy": {"milk"},
    "lactose": {"milk"},
    "wheat": {"gluten"},
    "coeliac": {"gluten"},
    "celiac": {"gluten"},
    "soya": {"soy"},
    "sulfite": {"sulphites"},
    "mollusk": {"molluscs"},
    "shellfish": {"crustaceans", "molluscs"},
    "seafood": {"crustaceans", "molluscs", "fish"},
}
_DIETS = {
    "vegetarian": "vegetarian",
    "veggie": "vegetarian",
    "vegan": "vegan",
    "pescatarian": "pescatarian",
    "pescetarian": "pescatarian",
    "meat": "pescatarian",
    "pork": "no_pork",
    "beef": "no_beef",
    "alcohol": "no_alcohol",
}


def read_limits(text: str) -> tuple[Limits, list[str]]:
    """The limits that the text names, and the parts of it that name nothing known."""
    limits, unknown = Limits(), []
    for part in re.split(r"[,;/&+.\n]|\b(?:and|or|nor|with|but)\b", text.lower()):
        words = _FILLER.sub(" ", re.sub(r"[\W_]+", " ", part)).split()
        named, missed = _read_part(words)
        limits |= named
        unknown += missed
    return limits, unknown


def _read_part(words: list[str]) -> tuple[Limits, list[str]]:
    """Take the longest name at each word, so that no word goes unaccounted for."""
    limits, missed, start = Limits(), [], 0
    while start < len(words):
        for end in range(min(start + 4, len(words)), start, -1):
            if named := _exactly(words[start:end]):
                limits, start = limits | named, end
                break
        else:
            missed.append(words[start])
            start += 1
    return limits, [" ".join(missed)] if missed else []


def _exactly(words: list[str]) -> Limits:
    phrase = " ".join(words)
    if allergens := _ALLERGENS.get(phrase.removesuffix("s")):
        return Limits(allergens=frozenset(allergens))
    if phrase in _DIETS:
        return Limits(diets=frozenset([_DIETS[phrase]]))
    foods = foods_in(phrase)
    shorter = (foods_in(" ".join(words[1:])), foods_in(" ".join(words[:-1])))
    return Limits(foods=frozenset(foods if len(foods) == 1 and foods not in shorter else ()))
