"""The experiments' options."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from core.lab.taste.rating_table import PARTS
from core.methods.calls import checked
from core.methods.registry import spelt

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="For all that is drawn at random."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for the results and their figures.",
)
recipes_option = click.option(
    "--recipes",
    "paths",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="Use only this file or folder of recipes, in place of the database. May be repeated.",
)
profiles_option = click.option(
    "--profiles", type=click.IntRange(2, 500), default=100, help="Simulated people."
)
_OF_SURVEYS = (
    click.option("--ratings", type=_FILE, help="CSV or xlsx with user_id, item_id and rating."),
    click.option("--items", type=_FILE, help="CSV or xlsx with item_id, name and any features."),
    click.option("--database", is_flag=True, help="Use the ratings that the bot has gathered."),
    click.option("--people", type=click.IntRange(2, 5000), help="Test at most so many people."),
    click.option("--repeats", type=click.IntRange(1, 100), help="Random splits for each person."),
    click.option(
        "--part",
        type=click.Choice(PARTS),
        default=PARTS[0],
        help="Test everyone, every third person (for tuning), or the other two thirds.",
    ),
    seed_option,
    json_option,
    out_option,
)


def survey_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OF_SURVEYS):
        command = option(command)
    return command


def method_option(kind: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Its value is the methods by name, found before any work is done."""

    def found(_: click.Context, __: click.Parameter, names: tuple[str, ...]) -> dict[str, Any]:
        return {name: checked(kind, name) for name in map(spelt, names)}

    return click.option(
        f"--{kind}",
        multiple=True,
        callback=found,
        metavar="MODULE:NAME",
        help=f"Also test this {kind}, a plug-in or a built-in one. May be repeated.",
    )
