"""`tastebud analyse`: what Tastebud makes of recipes, storing nothing."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path

import click

from bot.cli.listing import cell, encoding_option, json_option, print_lines, report, to_json
from core.food.analysis import analyse
from core.recipe import Ingredient, Recipe
from db.importing.staging import Stage

_UNITS = {"calories": " kcal", "cholesterol": " mg", "sodium": " mg"}


@click.command("analyse")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@encoding_option
@json_option
def command(paths: tuple[Path, ...], encoding: str | None, as_json: bool) -> None:
    """Show what Tastebud makes of recipes, storing nothing."""
    with closing(Stage(encoding=encoding)) as stage:
        stage.read(paths)
        print_lines(map(to_json if as_json else _described, map(analyse, stage.drafts())))
        report(stage.skipped(), stage.skipped(refused=True))


def _described(recipe: Recipe) -> str:
    time = f"{recipe.minutes} min" if recipe.minutes else None
    about = recipe.cuisine, recipe.region, recipe.course, f"serves {recipe.servings:g}", time
    unsure = "" if recipe.understood else " (not every ingredient is known, so there may be more)"
    facts = {
        "Form": recipe.form,
        "Equipment": _listed(recipe.equipment),
        "Traits": _listed(recipe.traits),
        "Hands-on": recipe.active_minutes and f"{recipe.active_minutes} min",
        "Ahead": recipe.ahead,
        "Cost": recipe.cost and f"{recipe.cost} of 3",
        "Allergens": _listed(recipe.allergens) + unsure,
        "Suits": _listed(recipe.diets),
        "A serving": _nutrients(recipe.nutrition),
        "Flavours": ", ".join(f"{name} {level:.1f}" for name, level in recipe.flavours.items()),
        "Estimated": _listed(recipe.estimated),
    }
    return "\n".join(
        (
            recipe.title,
            "  " + " · ".join(filter(None, about)),
            f"  {cell('Line', 50)}  {cell('Food', 24)}   Grams",
            *map(_line, recipe.ingredients),
            *(f"  {name}: {fact}" for name, fact in facts.items() if fact),
            "",
        )
    )


def _line(line: Ingredient) -> str:
    if line.heading:
        return f"  {line.text}"
    grams = "" if line.grams is None else cell(line.grams, 6)
    return f"  {cell(line.text, 50)}  {cell(line.food or '(unknown)', 24)}  {grams}".rstrip()


def _nutrients(nutrition: Mapping[str, float | None]) -> str:
    known = ((name, figure) for name, figure in nutrition.items() if figure is not None)
    figures = (f"{name} {figure:,.0f}{_UNITS.get(name, ' g')}" for name, figure in known)
    return ", ".join(figures).replace("_", " ") or "unknown"


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(names)).replace("_", " ") or "none"
