"""What may be in a dish, and so who can eat it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.food.allergens.mentions import mentioned, remarked
from core.food.allergens.sides import without_sides
from core.food.lines import Line
from core.food.table import Food, food_table
from core.recipe import DIETS, Draft

_DECLARED = re.compile(r"(?:[\w ]*allerg[\w ]*|(?:also )?contains?):", re.I)
_FELT_HEAT = 0.1  # from here a card shows a chilli dot, be it for pepper, mustard or ginger


class Contents(NamedTuple):
    allergens: frozenset[str]
    diets: frozenset[str]  # that no known food breaks
    mentions: frozenset[str]
    understood: bool


def contents(draft: Draft, title: list[str], lines: Sequence[Line], heat: float) -> Contents:
    """From the lines, then whatever the rest of the text adds.

    A food that is only in the notes, or suggested on the side, counts for all but the diets,
    unless a note declares that the dish contains it.
    """
    listed = frozenset().union(*[line.naming.named for line in lines])
    headings = [_as_noun(line.ingredient.text) for line in lines if line.ingredient.heading]
    method, sides = without_sides("\n".join(draft.steps))
    understood = draft.complete and _all_known(lines)
    added, doubtful = mentioned(title, "\n".join((*headings, method)), lines, listed, understood)
    within = listed | added
    if draft.notes:
        within |= remarked(title, "\n".join(filter(_DECLARED.match, draft.notes)), lines, listed)
    remarks = "\n".join((*sides, *draft.notes, draft.other_text))
    names = within | doubtful | remarked(title, remarks, lines, listed)
    table = food_table()
    foods = [table.foods[table.index[name]] for name in names]
    return Contents(
        allergens=frozenset().union(*[food.allergens for food in foods]),
        diets=_diets([f for f in foods if f.name in within], heat),
        mentions=names.union(*[food.hides for food in foods]),
        understood=understood,
    )


def _as_noun(heading: str) -> str:
    """`Mince:` and `Toast:` are no verbs, and `Icing:` stands over what makes it."""
    name = heading.lower().strip(" #*_=-[]:").removeprefix("for ").removeprefix("the ")
    return f"for the {name}:"


def _diets(foods: Sequence[Food], heat: float) -> frozenset[str]:
    """Those that every food suits, less the two that also depend on the dish as a whole."""
    diets = set(DIETS).intersection(*[food.diets for food in foods])
    if "pescatarian" not in diets and any("milk" in food.allergens for food in foods):
        diets.discard("kosher")
    if heat >= _FELT_HEAT:
        diets.discard("mild")
    return frozenset(diets)


def _all_known(lines: Sequence[Line]) -> bool:
    """A heading with nothing under it was an ingredient, or has lost its ingredients."""
    if not lines or not all(line.naming.known for line in lines):
        return False
    headed = [line.ingredient.heading for line in lines if line.ingredient.text.strip(" -_=*~")]
    bare = [i for i, heading in enumerate(headed) if heading and all(headed[i + 1 : i + 2])]
    return bool(headed) and (not bare or (bare == [0] and not all(headed)))
