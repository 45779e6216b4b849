"""A recipe's title: tidying it, and whether it plainly names a dish that most people know."""

import re

from core.food.cuisine import CUISINES
from core.food.estimates.dishes import dishes
from core.food.text.words import STOP, word_set

_PROPER = {cuisine.lower() for cuisine in CUISINES}
_PROPER |= {"christmas", "easter", "thanksgiving", "halloween", "caesar", "dijon", "sri", "lankan"}
_CAPITALS = frozenset(("bbq", "blt", "ii", "iii", "iv", "i"))
_LOST_APOSTROPHE = re.compile(r"(?<=[a-z]) (s|t)\b(?![-.])")
# Words that leave a dish what it is: `Easy classic lasagne II`.
_PADDING = word_set(
    """a the my easy easiest simple quick best classic basic homemade traditional authentic perfect
    ultimate original old fashioned recipe style and i ii iii iv v vi chicken beef pork lamb
    vegetable cheese mushroom prawn shrimp fish egg spaghetti thai indian italian chinese"""
)


def tidy_title(title: str) -> str:
    """A title in one case throughout is put in sentence case; any other keeps its capitals."""
    title = " ".join(title.split())
    if not (title.islower() or title.isupper()):
        return title
    title = re.sub(r"[^\W\d]+", _capitalised, _LOST_APOSTROPHE.sub(r"'\1", title.lower()))
    return title[0].upper() + title[1:]


def _capitalised(match: re.Match[str]) -> str:
    word = match[0]
    return word.upper() if word in _CAPITALS else word.capitalize() if word in _PROPER else word


def names_known_dish(title: list[str]) -> bool:
    """Given the title's words. `Chicken tikka masala` does; `Kale and quinoa pizza` does not."""
    name = title[: title.index(STOP)] if STOP in title else title
    return any(
        dish.well_known and _PADDING.issuperset(name[:start] + name[end:])
        for start, end, dish in dishes().find(name)
    )
