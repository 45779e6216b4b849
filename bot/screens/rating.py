"""The question that asks for a rating, on the first paper's five-point scale."""

from bot.screens import recipe_text
from bot.screens.screen import Button, dotted, lines, safe
from core.recipe import Recipe

SCALE = ("Not at all", "Not really", "Neutral", "A little", "A lot")
SKIP = 0


def scale(verb: str, *args: int | str) -> list[list[Button]]:
    """The five answers; each calls `verb` with these arguments and then its score."""
    buttons = [Button(label, verb, *args, score) for score, label in enumerate(SCALE, 1)]
    return [buttons[:3], buttons[3:]]


def asking(recipe: Recipe, where: str, *, with_photo: bool = False) -> str:
    return lines(
        f"How much does this appeal to you?  <i>{where}</i>",
        "",
        dotted(recipe_text.title(recipe), safe(recipe.cuisine or ""), recipe_text.duration(recipe)),
        recipe_text.main_foods(recipe),
        recipe_text.credit(recipe, with_photo=with_photo),
    )
