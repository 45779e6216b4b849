"""What the experiments on simulated people share: their options, and where recipes come from."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import click

from bot.cli.listing import report
from bot.config import database_path
from core.catalogue import Catalogue
from core.food.analysis import analyse
from db.database import connect
from db.importing.pipeline import prepare
from db.importing.staging import Stage
from db.recipes import store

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
seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Draws the people."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")


def catalogue_from(paths: Iterable[Path]) -> Catalogue:
    """Of these files, or with none, of the database."""
    if not paths:
        with closing(connect(database_path())) as db:
            prepare(db)
            return store.catalogue(db)
    with closing(Stage()) as stage:
        stage.read(paths)
        report(stage.skipped(), stage.skipped(refused=True))
        return Catalogue.of(map(analyse, stage.drafts()))
