"""A whole recipe as text: scaled, in a household's units, and cut into pages."""

from collections.abc import Iterable, Iterator

from bot.screens import recipe_text
from bot.screens.paging import paginate, pieces
from bot.screens.screen import dotted
from core.plan.household import Units
from core.recipe import Recipe
from core.scaling.lines import scale
from core.scaling.steps import names_a_tin, scale_steps

_ROOM = 3500  # of a page, leaving the rest for its heading


def pages_of(recipe: Recipe, made: float, units: Units) -> list[str]:
    return paginate(_blocks(recipe, made, units), _ROOM)


def _blocks(recipe: Recipe, made: float, units: Units) -> Iterator[str]:
    factor = made / recipe.servings
    yield f"<b>Ingredients for {made:g}</b>{_yield_note(recipe, factor)}"
    for line in recipe.ingredients:
        text = scale(line, factor, units)
        yield from (f"<i>{p}</i>" for p in pieces(text)) if line.heading else pieces(f"• {text}")
    yield ""
    yield from _method(recipe, factor, units)
    unscaled = factor != 1 and any(char.isdigit() for note in recipe.notes for char in note)
    written_for = f" <i>(as written, for {recipe.servings:g})</i>" if unscaled else ""
    yield from _headed(f"\n<b>Notes</b>{written_for}", recipe.notes)
    yield ""
    yield from filter(None, (_nutrition(recipe), _allergens(recipe), recipe_text.credit(recipe)))


def _yield_note(recipe: Recipe, factor: float) -> str:
    if "servings" in recipe.estimated:
        return (
            f"\n<i>The source gives no servings; I estimate that it makes {recipe.servings:g}.</i>"
        )
    return f" <i>(written for {recipe.servings:g})</i>" if factor != 1 else ""


def _method(recipe: Recipe, factor: float, units: Units) -> Iterator[str]:
    if not recipe.steps:
        yield (
            "The method is at the source, linked below."
            if recipe.url
            else "The source gives no method."
        )
        return
    misfit = factor != 1 and any(map(names_a_tin, recipe.steps))
    note = f" <i>(tin sizes and times are for {recipe.servings:g})</i>" if misfit else ""
    steps = enumerate(scale_steps(recipe, factor, units), 1)
    yield from _headed(f"<b>Method</b>{note}", (f"{number}. {step}" for number, step in steps))


def _headed(heading: str, paragraphs: Iterable[str]) -> list[str]:
    """The heading is in the first block, so that no page ends with it."""
    blocks = [piece for paragraph in paragraphs for piece in pieces(paragraph)]
    return [f"{heading}\n{blocks[0]}", *blocks[1:]] if blocks else []


def _nutrition(recipe: Recipe) -> str | None:
    mg = recipe.nutrition.get("sodium")
    sodium = None if mg is None else f"{round(mg, -1):,.0f} mg sodium"
    listed = dotted(recipe_text.calories(recipe), *recipe_text.grams(recipe.nutrition), sodium)
    guessed = " (estimated)" if recipe.estimated & {"nutrition", "servings"} else ""
    return f"<b>A serving</b>{guessed}: {listed}" if listed else None


def _allergens(recipe: Recipe) -> str:
    named = recipe_text.allergens(recipe.allergens)
    if recipe.understood:
        return f"<b>Allergens</b>: {named or 'none found'}. Check packets too."
    doubt = "I don't recognise some ingredients, so check them yourself."
    return f"<b>Allergens</b>: {f'{named}, and maybe others' if named else 'unknown'}. {doubt}"
