"""An ingredient line as amount, unit, grams and food."""

import re
from collections.abc import Sequence
from string import ascii_letters
from typing import NamedTuple

from core.food.ingredients.ambiguity import is_another_in
from core.food.ingredients.amounts import Amounts, Quantity, read_amounts
from core.food.ingredients.equipment import EQUIPMENT
from core.food.ingredients.matching import Naming, read_names
from core.food.ingredients.notes import is_a_remark, names_a_part
from core.food.ingredients.vocabulary import harmless
from core.food.ingredients.weights import as_measured, lost_unit, weigh, with_sizes_settled
from core.food.table import food_table
from core.food.text.names import food_named, food_names
from core.food.text.words import words
from core.recipe import Ingredient

__all__ = ["Line", "Quantity", "parse_line", "quantities", "read_line", "read_lists"]

_MOST_REMEMBERED = 8192
_LONGEST_REMEMBERED = 300  # characters, so that the caches stay small
_FOLLOWING = ("clove", "stalk", "sprig", "bulb", "slice", "rasher", "head", "loaf", "stick", "rib")
_UNIT_AFTER_FOOD = re.compile(
    rf"[^,(]{{0,40}}?[a-z] ({'|'.join(_FOLLOWING[:-2])}|(?<=celery )(?:stick|rib))s?\b(?! and)"
)
_IS_ASIDE = re.compile(r" (?:into|in|with|without|on|cut|per) ")
_FOODS_TOO = {"clove": "garlic", "rib": "celery"}  # each is a unit only of that food
_IMPLY_A_FOOD = ("loaf", "slice", "rasher", "fillet", "link", "rack", "sheet", "bar", "scoop")
_TIMES = re.compile(r"\d ?[x×] ?\d|\d-(?:ounce|oz|pound|lb|g)")
_MARKED_HEADING = re.compile(r"\s*(?:#+ |\*\*|__|==|--|\[)")
_NAMES_A_PART = re.compile(r"\W*(?:for (?:the|a|an)|to (?:make|prepare) |ingredients? for)\b", re.I)


class Line(NamedTuple):
    """An ingredient, with what the rest of the analysis needs to know of its line."""

    ingredient: Ingredient
    naming: Naming
    bought: bool = False  # its grams are a weight as bought, with any bone, peel or shell
    scaling: tuple[Quantity, ...] = ()


_remembered: dict[str, Line] = {}


def parse_line(text: str) -> Ingredient:
    """The amount is the first one written, or the bottom of its range; grams take the middle."""
    return read_line(text).ingredient


def quantities(text: str) -> tuple[Quantity, ...]:
    """The quantities of a line that grow with the number of servings, in order.

    `1 lb 9 oz` is one quantity. Can sizes, `2 cm pieces` and `pinch of salt` give none.
    """
    return read_line(text).scaling


def read_line(text: str) -> Line:
    return _remembered.get(text) or _read_all([text])[text]


def read_lists(lists: Sequence[Sequence[str]]) -> list[list[Line]]:
    """Whole lists, in which the other lines may settle one that is unclear alone."""
    read = _read_all([text for texts in lists for text in texts])
    return [_settled([read[text] for text in texts if text.strip()]) for texts in lists]


def _read_all(texts: Sequence[str]) -> dict[str, Line]:
    """Each part of the work is done for all before the next, which is quicker than by turns."""
    read = {text: line for text in texts if (line := _remembered.get(text))}
    new = [text for text in dict.fromkeys(texts) if text not in read]
    amounts = list(map(read_amounts, new))
    foods = list(map(_food_and_unit, new, amounts))
    read.update(zip(new, map(_weighed, new, amounts, foods), strict=True))
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    _remembered.update({text: read[text] for text in new if len(text) <= _LONGEST_REMEMBERED})
    return read


def _settled(lines: list[Line]) -> list[Line]:
    for at, line in enumerate(lines):
        if not line.naming.known:
            lines[at] = _among(line, lines[at + 1 : at + 3], lines)
    return lines


def _among(line: Line, below: Sequence[Line], lines: Sequence[Line]) -> Line:
    text, naming = line.ingredient.text, line.naming
    if not line.scaling and is_a_remark(text):
        return Line(Ingredient(text, EQUIPMENT), Naming(None, frozenset(), True, frozenset()))
    heads = bool(below) and bool(below[0].scaling) and not below[-1].ingredient.heading
    if heads and not line.scaling and names_a_part(text) and _has_parts(lines):
        return Line(Ingredient(text, heading=True), Naming(None, frozenset(), True, frozenset()))
    if (heads and line.ingredient.heading and len(below) > 1) or _is_listed_apart(line, lines):
        return line._replace(naming=naming._replace(known=True, named=_less_vague(naming.named)))
    return line


def _has_parts(lines: Sequence[Line]) -> bool:
    """A lone `Sauce` may be an ingredient; beside `Dough` and `Topping` it is a heading."""
    parts = [line.ingredient.heading or names_a_part(line.ingredient.text) for line in lines]
    return sum(parts) > 1 or parts[0]


def _is_listed_apart(line: Line, lines: Sequence[Line]) -> bool:
    """`1 cup zorblat sauce (see below)`, in a list with the heading `For the zorblat sauce:`."""
    said = _gist(line.ingredient.text)
    headings = [other.ingredient.text for other in lines if other.ingredient.heading]
    plain = all(food and not food.vague for food in map(food_named, said))  # `chicken balls`
    return not plain and not line.ingredient.heading and said in map(_gist, headings)


def _gist(text: str) -> set[str]:
    return set(words(text)) - harmless()


def _less_vague(names: frozenset[str]) -> frozenset[str]:
    return frozenset([name for name in names if not food_table()[name].vague])


def _weighed(text: str, amounts: Amounts, food: tuple[Naming, str | None]) -> Line:
    naming, unit = food
    if not amounts.scaling:
        return _without_amount(text, naming)
    if naming.food and naming.food.name == EQUIPMENT:
        return Line(Ingredient(text, EQUIPMENT), naming)
    if unit is None and len(amounts.scaling) == 1 and not amounts.sizes:
        unit = lost_unit(naming.food, amounts.scaling[0].amount)
    if unit != amounts.unit:
        amounts = _with_unit(amounts, unit, text)
    naming = as_measured(naming, unit)
    if amounts.sizes and "each" not in naming.words and not _TIMES.search(text):
        amounts = with_sizes_settled(amounts, naming.food)
    grams, bought = weigh(naming.food, amounts, naming.words)
    amount = None if amounts.implied else amounts.scaling[0].amount
    ingredient = Ingredient(text, naming.food.name if naming.food else None, amount, unit, grams)
    return Line(ingredient, naming, bought, tuple(amounts.scaling[amounts.implied :]))


def _food_and_unit(text: str, amounts: Amounts) -> tuple[Naming, str | None]:
    """A unit may follow its food (`2 garlic cloves`) or be the food (`4 cloves`, `2 rib eyes`)."""
    if not amounts.scaling:
        return _names(text), None
    first, unit = amounts.scaling[0], amounts.unit
    rest = f"{text[: first.start]} {text[first.end :]}"
    naming = _names(rest)
    if unit is None and not naming.words.isdisjoint(_FOLLOWING):
        after = _UNIT_AFTER_FOOD.match(rest.lower())
        unit = after[1] if after and not _IS_ASIDE.search(after[0]) else None
    if first.unit in _IMPLY_A_FOOD and text.startswith((",", " or ", " with "), first.end):
        return _names(text)._replace(known=False), unit  # `2 slices, spread with jam`
    if is_another_in(unit, naming.food):
        return naming._replace(known=False), unit
    if unit in _FOODS_TOO and _FOODS_TOO[unit] not in naming.words:
        return _names(text), None
    if unit and not naming.food and not first.measured and _names(text).food:
        return _names(text), None
    return naming, unit


def _with_unit(amounts: Amounts, unit: str | None, text: str) -> Amounts:
    first, *others = amounts.scaling
    if first.unit:  # it was the food, so the quantity ends before it
        number = text[first.start : first.end].rstrip(ascii_letters).rstrip()
        first = first._replace(end=first.start + len(number), unit=None)
    return amounts._replace(scaling=[first, *others], unit=unit)


def _names(text: str) -> Naming:
    read = read_names if len(text) <= _LONGEST_REMEMBERED else read_names.__wrapped__
    return read(text.strip())


def _without_amount(text: str, naming: Naming) -> Line:
    if _is_heading(text):
        named = frozenset() if _is_clear(text) else naming.named
        return Line(
            Ingredient(text, heading=True), Naming(None, named, _is_clear(text), frozenset())
        )
    return Line(Ingredient(text, naming.food.name if naming.food else None), naming)


def _is_heading(text: str) -> bool:
    label, colon, after = text.partition(":")
    if colon:
        return not after.strip(" *_]=-\t\n")
    if _NAMES_A_PART.match(text):
        return "," not in text and len(text.split()) <= 7
    if _MARKED_HEADING.match(text) or not text.strip(" -_=*~\t\n"):
        food = _names(label).food
        return text.lstrip().startswith("#") or food is None or food.vague
    return False


def _is_clear(heading: str) -> bool:
    """Whether it is surely no ingredient. `Blorp:` might be; `For the blorp:` is made below."""
    if ":" in heading and _NAMES_A_PART.match(heading):
        return True
    stems = words(heading)
    for start, end, _ in food_names().find(stems):
        stems[start:end] = ["a"] * (end - start)
    return harmless().issuperset(stems)
