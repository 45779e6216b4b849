"""`tastebud recipes`: the catalogue."""

from collections.abc import Iterable, Iterator

import click

from bot.cli.database import prepared_database
from bot.cli.listing import cell, json_option, print_lines, to_json
from core.recipe import Recipe
from db.recipes import store

_COLUMNS = {"Title": 40, "Cuisine": 14, "Course": 9, "Minutes": 7, "kcal": 6, "Source": 31}


@click.command("recipes")
@json_option
def command(as_json: bool) -> None:
    """List the catalogue. People's private recipes are left out."""
    with prepared_database() as db:
        stored = store.public(db)
        print_lines((to_json(recipe, id) for id, recipe in stored) if as_json else _table(stored))


def _table(stored: Iterable[tuple[int, Recipe]]) -> Iterator[str]:
    yield _row("Id", _COLUMNS)
    for id, recipe in stored:
        about = recipe.title, recipe.cuisine, recipe.course, recipe.minutes
        yield _row(id, (*about, recipe.nutrition["calories"], recipe.source))


def _row(id: object, values: Iterable[object]) -> str:
    return f"{id:>6}  " + "  ".join(map(cell, values, _COLUMNS.values())).rstrip()
