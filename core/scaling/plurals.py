"""Making the thing that a line counts agree with a new count."""

import re
from collections.abc import Mapping
from functools import cache

from core.food.ingredients.units import CONTAINERS, UNITS, unit_named
from core.food.table import food_table

_ODD = {
    "chili": "chilies", "chile": "chiles", "half": "halves", "tin": "tins", "packet": "packets",
    "patty": "patties", "bread": "breads", "potato": "potatoes", "squash": "squash",
}  # fmt: skip
_UNCHANGED = frozenset(("fish", "choi", "choy", "anise", "corn", "garlic"))
_ADJECTIVES = re.compile(r"(?: (?:small|medium|large|big|ripe|firm|boneless|skinless|[a-z]+ed),)+")
_SIZE = re.compile(r"(?:\s*[(\[][^()\[\]]{0,40}[)\]])?")
_NAME_ENDS = re.compile(r"[,;:(\[]| [-–—] | (?:of|for|with|in|into|to|from|per|plus|and|cut) ")
_WORD = re.compile(r"[^\W\d]+(?![\w'’-])")


def agree(rest: str, *, many: bool) -> str:
    """`rest` follows a count, as ` large onions, sliced` does. Words we don't know stay as is."""
    size = _SIZE.match(rest)
    start = size.end() if size else 0
    adjectives = _ADJECTIVES.match(rest, start)
    start = adjectives.end() if adjectives else start
    ending = _NAME_ENDS.search(rest, start)
    end = ending.start() if ending else len(rest)
    choices = [_inflected(choice, many) for choice in rest[start:end].split(" or ")]
    return rest[:start] + " or ".join(choices) + rest[end:]


def _inflected(name: str, many: bool) -> str:
    """The noun is the last that can be counted, or a container before it: `can plum tomatoes`."""
    forms = _forms()
    nouns = [word for word in _WORD.finditer(name) if word[0].lower() in forms]
    if not nouns:
        return name
    noun = next((word for word in nouns if unit_named(word[0]) in CONTAINERS), nouns[-1])
    new = forms[noun[0].lower()][many]
    cased = new.upper() if noun[0].isupper() else noun[0][0] + new[1:]
    return name[: noun.start()] + cased + name[noun.end() :]


@cache
def _forms() -> Mapping[str, tuple[str, str]]:
    """The singular and plural of each noun that is counted, by either of them."""
    counted = [food for food in food_table().foods if food.plural != food.name]
    others = {name.split()[-1] for food in counted for name in food.synonyms}
    pairs = {word: word + "s" for word in others if not word.endswith(("s", "x", "h", "y"))}
    pairs |= {unit.name: unit.plural for unit in UNITS.values() if unit.typical}
    for food in counted:
        words = zip(food.name.split(), food.plural.split(), strict=False)
        pairs |= {one: more for one, more in words if one != more}
    known = [pair for pair in (pairs | _ODD).items() if pair[0] not in _UNCHANGED]
    return {form: pair for pair in known for form in pair}
