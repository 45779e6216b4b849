"""A whole recipe: ingredients, steps and figures."""

from collections.abc import Sequence

from bot import describing
from bot.paging import paginate, pieces, turning
from bot.routes import action
from bot.screen import Button, Screen, lines
from bot.turn import Turn
from core.errors import Refusal

ROOM = 3600  # of a page, leaving the rest for its heading


@action("recipe")
def open_recipe(turn: Turn, recipe_id: int, page: int, verb: str, *args: int | str) -> Screen:
    return recipe_screen(turn, recipe_id, page, Button("↩ Back", verb, *args))


@action("r")
def turn_page(turn: Turn, page: int, recipe_id: int, verb: str, *args: int | str) -> Screen:
    return open_recipe(turn, recipe_id, page, verb, *args)


def recipe_screen(
    turn: Turn,
    recipe_id: int,
    page: int,
    back: Button,
    servings: int | None = None,
    extra: Sequence[Sequence[Button]] = (),
) -> Screen:
    recipe = turn.suitable([recipe_id]).get(recipe_id)
    if recipe is None:
        raise Refusal("That dish no longer suits your diet. Send /discover for others.")
    texts = [f"• {line.text}" for line in recipe.ingredients]
    texts += [f"{number}. {step}" for number, step in enumerate(recipe.steps, 1)]
    pages = paginate((piece for text in texts for piece in pieces(text)), ROOM)
    page = min(page, len(pages) - 1)
    turn.log("recipe", recipe_id, page=page)
    rows = [turning(page, len(pages), "r", recipe_id, back.verb, *back.args), *extra, [back]]
    return Screen(lines(describing.title(recipe), describing.facts(recipe), "", pages[page]), rows)
