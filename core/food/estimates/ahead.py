"""What must be done hours before the cooking starts."""

import re
from collections.abc import Sequence

from core.food.estimates.method import Method
from core.food.ingredients.numbers import WORDS
from core.food.lines import Line
from core.food.table import food_table
from core.food.text.names import foods_in

_LEAST_HOURS = 2
_WAYS = {
    "soak": "soak", "marina": "marinate", "brine": "brine", "ferment": "ferment",
    "rise": "let the dough rise", "prove": "let the dough rise", "proof": "let the dough rise",
    "freeze": "freeze", "chill": "chill", "refrigerat": "chill", "fridge": "chill",
    "stand": "let it stand", "sit": "let it stand", "rest": "let it stand", "leave": "let it stand",
}  # fmt: skip
_WAY = re.compile(r"\b(?:soak|marina|brine|ferment|rise|prove|proof|freeze|chill(?![iy])"
                  r"|refrigerat|fridge|stand\b|sit\b|rest\b(?! of)|leave\b)")  # fmt: skip
_WAIT = re.compile(r"over ?night|\b(\d{1,3}|[a-z]+)(?:(?: ?[-–] ?| to | or )\w+)? (hour|min)")
_NOT_NEEDED = re.compile(
    r"\bstor[ei]|keep|kept|\bcan\b|\bmay\b|\bif\b|leftover|simmer|\bcook|bake|boil|oven|heat"
)
_MADE_EARLIER = frozenset(("cold", "leftover", "old", "chilled", "cooled"))
_EARLIER = _MADE_EARLIER | {"overnight"}


def work_ahead(method: Method, lines: Sequence[Line]) -> str | None:
    """The first long wait that the recipe cannot do without, as an instruction."""
    for line in lines:
        said = line.naming.words
        if not _EARLIER.isdisjoint(said) and (food := line.naming.food):
            if "overnight" in said and "soaked" in said:
                return f"soak the {food.plural} overnight"
            if food.name.endswith("rice") and not said.isdisjoint(_MADE_EARLIER):
                return "cook and chill the rice"
    if "wait" not in method.signs:
        return None
    sentences = method.steps.replace(". ", "\n").split("\n")
    waits = (_wait(one) for one in sentences if "hours" in one or "night" in one)
    return next(filter(None, waits), None)


def _wait(sentence: str) -> str | None:
    """The first time that it gives is the one needed: `for 30 minutes, or overnight`."""
    first = _WAY.search(sentence)
    wait = first and _WAIT.search(sentence, first.end())
    if not first or not wait or wait[2] == "min":
        return None
    before = sentence[max(0, first.start() - 12) : wait.start()]
    if before.endswith(("up to ", "/")) or _NOT_NEEDED.search(before):
        return None
    hours = wait[1] and (int(wait[1]) if wait[1].isdecimal() else WORDS.get(wait[1], 1))
    if wait[1] and int(hours) < _LEAST_HOURS:
        return None
    way = _WAYS[min(_WAY.findall(sentence), key=list(_WAYS).index)]
    if way in ("soak", "marinate"):
        foods = (food_table()[name] for name in foods_in(sentence))
        way += next((f" the {food.plural}" for food in foods if food.role in ("main", "base")), "")
    return f"{way} for {hours} hours" if hours else f"{way} overnight"
