"""Why a recipe is not within some limits, in terms of its lines.

This only explains. `Catalogue.suiting` decides, and is asked here about one limit at a time.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from core.catalogue import Catalogue
from core.food.analysis import analyse
from core.food.lines import read_line
from core.food.table import food_table
from core.limits import Limits
from core.recipe import Draft, Recipe


class Obstacle(NamedTuple):
    limit: Limits  # a single one
    line: str | None  # None if it is in the title, steps or notes, or in the dish as a whole


def seen(recipe: Recipe, limits: Limits) -> list[Obstacle]:
    """Each limit that the recipe breaks whatever its unknown lines are, at the first such line."""
    alone = Catalogue.of([recipe])
    return [
        Obstacle(limit, _first_line(recipe, limit))
        for limit in _each(limits)
        if not alone.suiting(limit, {1: limit})[0]
    ]


def unknown_lines(draft: Draft) -> list[str]:
    lines = (line for line in draft.lines if line.strip() and not read_line(line).naming.known)
    return list(dict.fromkeys(lines))


def lacks_lines(draft: Draft) -> bool:
    """Whether ingredients are missing from the list, which no label can make up for."""
    unknown = unknown_lines(draft)
    known = tuple("water" if line in unknown else line for line in draft.lines)
    return not analyse(replace(draft, lines=known)).understood


def _each(limits: Limits) -> Iterator[Limits]:
    for kind in ("allergens", "diets", "foods"):
        yield from (Limits(**{kind: frozenset([name])}) for name in sorted(getattr(limits, kind)))


def _first_line(recipe: Recipe, limit: Limits) -> str | None:
    table = food_table()
    for line in recipe.ingredients:
        if not all(limit.permit(table[name]) for name in read_line(line.text).naming.named):
            return line.text
    return None
