"""Limits from a person's own words: “no mushrooms or olives”, “vegetarian, allergic to nuts”.

Where words can be read two ways, the reading that rules out more is taken. The person sees what
was understood, and can take it back.
"""

import re
from functools import cache

from core.food.table import Food
from core.food.text.names import food_named
from core.limits import Limits
from core.recipe import ALLERGENS, DIETS

ALLERGY = re.compile(
    r"\b(all?erg|intoleran|anaphyla|epi ?pen|co?eliac|sensitiv|react|makes? \w+ (ill|sick))",
    re.IGNORECASE,
)
_BETWEEN_NAMES = re.compile(
    r"[^\w\s-]|\n|\b(?:and|or|nor|with|but|also|too|except|i|im|am|we|were|are|is|its|my|our|a|an"
    r"|any|anything|everything|all|the|no|not|never|only|please|without|avoids?|hates?|dislikes?|likes?|stand"
    r"|eats?|ha[sv]e?|ive|got|keep|to|do|does|dont|doesnt|can|cant|cannot|wont|free|hi|hello|sons?"
    r"|daughters?|child|children|kids?|wife|husband|partner|family|he|she|very|really|severe(?:ly)?"
    r"|strict(?:ly)?|products?|foods?|diet|disease|all?erg\w+|intoleran\w+|anaphyla\w+"
    r"|sensitiv\w+|react\w*|makes? \w+ (?:ill|sick))\b"
)
_DISOWNED = re.compile(r"\b(?:not(?: an?)?|no longer(?: an?)?|non)[ -](?:vegan|vegetarian)\b")
_EATS_FISH = re.compile(
    r"(?:^|(?<=[,;.])|\b(?:but|and|who))\s*(?:(?:i |we )?(?:do )?eats? fish|fish is (?:fine|ok))"
    r"\s*(?=$|[,;.]|but\b)"
)
# Words that reach further than the food of that name, or that name none: the ways to say each,
# and the allergens, diets and foods that it stands for.
_MEANINGS = {
    **{name.replace("_", " "): name for name in ALLERGENS},
    "nut": "tree_nuts, peanuts",
    "treenut": "tree_nuts",
    "groundnut, monkey nut": "peanuts",
    "dairy, lactose, casein, cows milk, cow milk": "milk",
    "wheat, wheat flour, coeliac, celiac, gf": "gluten",
    "soya, soybean, soya bean, soy bean": "soy",
    "sesame seed": "sesame",
    "sulfite, sulphur dioxide, sulfur dioxide": "sulphites",
    "mollusk": "molluscs",
    "shellfish, shell fish": "crustaceans, molluscs",
    "seafood": "crustaceans, molluscs, fish",
    "vegetarian, veggie, meat": "vegetarian",
    "vegan, plant based": "vegan",
    "pescatarian, pescetarian": "pescatarian",
    "pork, pig": "no_pork",
    "beef, cow": "no_beef",
    "alcohol, teetotal": "no_alcohol",
    "red meat": "no_beef, no_pork, lamb, goat, venison",
    "halal": "no_pork, no_alcohol, gelatine, black pudding",
    "kosher": "no_pork, crustaceans, molluscs, gelatine, black pudding, rabbit",
    "chocolate, cocoa, cacao": "chocolate, cocoa powder, cocoa butter",
    "corn, maize": "sweetcorn, cornflour, corn syrup, corn oil",
    "pepper": "sweet pepper, black pepper",
    "peppers": "sweet pepper, chilli",
    "spicy": "chilli",
    "allium": "onion, garlic, leek, chives",
    "nightshade": "tomato, potato, aubergine, sweet pepper, chilli, tomatillo",
    "stone fruit": "peach, nectarine, plum, cherry, apricot",
    "caffeine": "coffee, tea, cola, cocoa powder",
}
# An allergy to one food with gluten or sulphites, such as oats, is seldom an allergy to the rest.
_SHARED_BY_KIN = frozenset(ALLERGENS) - {"gluten", "sulphites"}
_LONGEST_NAME = 4  # words


def read_limits(text: str, *, allergy: bool = False) -> tuple[Limits, list[str]]:
    """The limits that the text names, and the parts of it that name nothing known.

    If it is about an allergy, or says so, a food brings its allergen: prawns, all crustaceans.
    """
    allergy = allergy or bool(ALLERGY.search(text))
    text = _DISOWNED.sub(",", re.sub(r"['’]", "", text.lower()))
    text = re.sub(r"\banimal products?\b", "vegan", text).replace("sea food", "seafood")
    text, eats_fish = _EATS_FISH.subn(",", text)
    limits, unknown = Limits(), []
    for part in _BETWEEN_NAMES.split(text):
        named, missed = _read_part(re.findall(r"[^\W_]+", part), allergy)
        limits |= named
        unknown += missed
    if eats_fish and "vegetarian" in limits.diets:
        diets = limits.diets - {"vegetarian"} | {"pescatarian"}
        limits = Limits(limits.allergens, diets, limits.foods)
    return limits, unknown


def is_only_names(text: str) -> bool:
    """Whether each run of words is one name: “no coconut milk”, but not “no egg pancakes”."""
    parts = [re.findall(r"[^\W_]+", part) for part in _BETWEEN_NAMES.split(text.lower())]
    return all(_exactly(words, allergy=False) for words in parts if words)


def _read_part(words: list[str], allergy: bool) -> tuple[Limits, list[str]]:
    """Take the longest name at each word, so that no word goes unaccounted for."""
    limits, missed, start = Limits(), [], 0
    while start < len(words):
        for end in range(min(start + _LONGEST_NAME, len(words)), start, -1):
            if named := _exactly(words[start:end], allergy):
                limits, start = limits | named, end
                break
        else:
            missed.append(words[start])
            start += 1
    return limits, [" ".join(missed)] if missed else []


def _exactly(words: list[str], allergy: bool) -> Limits:
    if meant := _meaning(" ".join(words)):
        return meant
    first = _meaning(words[0])
    if first.allergens and words[0].endswith("s"):  # “nuts milk” is a list that lacks its comma
        return Limits()
    food = food_named(" ".join(words))
    if food is None:
        return Limits()
    if meant := _meaning(food.name):
        return meant
    allergens = first.allergens | _own_allergen(food) if allergy else frozenset()
    return Limits(allergens, foods=frozenset([food.name]))


def _own_allergen(food: Food) -> frozenset[str]:
    """None for a mixture such as pesto, where there is no telling which part is meant."""
    return food.allergens & _SHARED_BY_KIN if len(food.allergens) == 1 else frozenset()


def _meaning(phrase: str) -> Limits:
    forms = (phrase, phrase.removesuffix("s"), phrase + "s")
    return next(filter(None, map(_meanings().get, forms)), Limits())


@cache
def _meanings() -> dict[str, Limits]:
    meanings: dict[str, Limits] = {}
    for phrases, listed in _MEANINGS.items():
        names = frozenset(listed.split(", "))
        limits = Limits(names & {*ALLERGENS}, names & {*DIETS}, names - {*ALLERGENS, *DIETS})
        meanings |= dict.fromkeys(phrases.split(", "), limits)
    return meanings
