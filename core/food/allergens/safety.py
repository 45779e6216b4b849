"""What may be in a dish, and so who can eat it."""

from collections.abc import Sequence
from typing import NamedTuple

from core.food.allergens.mentions import mentioned
from core.food.lines import Line
from core.food.table import food_table
from core.recipe import DIETS, Draft


class Contents(NamedTuple):
    allergens: frozenset[str]
    diets: frozenset[str]
    mentions: frozenset[str]
    understood: bool


def contents(draft: Draft, title: list[str], lines: Sequence[Line]) -> Contents:
    """From the lines, then whatever the title, headings and steps add. Unknown suits no diet."""
    listed = frozenset().union(*[line.naming.named for line in lines])
    # The article makes nouns of `Mince:` and `Toast:`.
    headings = [f"a {line.ingredient.text}" for line in lines if line.ingredient.heading]
    names = listed | mentioned(title, "\n".join((*headings, *draft.steps)), lines, listed)
    table = food_table()
    foods = [table.foods[table.index[name]] for name in names]
    understood = draft.complete and _all_known(lines)
    diets = frozenset(DIETS if understood else ())
    return Contents(
        allergens=frozenset().union(*[food.allergens for food in foods]),
        diets=diets.intersection(*[food.diets for food in foods]),
        mentions=names.union(*[food.hides for food in foods]),
        understood=understood,
    )


def _all_known(lines: Sequence[Line]) -> bool:
    """A heading with nothing under it was an ingredient, or has lost its ingredients."""
    if not lines or not all(line.naming.known for line in lines):
        return False
    headed = [line.ingredient.heading for line in lines if line.ingredient.text.strip(" -_=*~")]
    bare = [i for i, heading in enumerate(headed) if heading and all(headed[i + 1 : i + 2])]
    return bool(headed) and (not bare or (bare == [0] and not all(headed)))
