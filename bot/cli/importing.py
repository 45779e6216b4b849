"""`tastebud import`: recipes from files, folders and archives."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from bot.cli.listing import print_lines, report, unused_columns
from bot.config import database_path
from db.database import connect
from db.importing.pipeline import Outcome, prepare, write
from db.importing.staging import Stage

_UNKNOWN_SHOWN = 10


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--source", help="Who to credit on these recipes' cards.")
@click.option("--licence", "--license", help="The terms that these recipes come under.")
def command(paths: tuple[Path, ...], source: str | None, licence: str | None) -> None:
    """Add recipes from files, folders or archives.

    Reads JSON, JSON Lines, CSV, xlsx, Markdown, plain text, saved web pages, and the exports of
    Mealie, Nextcloud, Paprika and Tandoor. Safe to repeat, and to run beside the bot.
    """
    with closing(connect(database_path())) as db, _progress() as bar:
        task = bar.add_task("Reading", total=None)
        with closing(Stage(source, licence, lambda: bar.advance(task))) as stage:
            prepare(db)
            stage.read(paths)
            bar.update(task, description="Storing")
            outcome = write(db, stage, lambda done, of: bar.update(task, completed=done, total=of))
            skipped, refused = stage.skipped(), stage.skipped(refused=True)
    try:
        report(skipped, refused)
    finally:
        print_lines((*_summary(outcome, len(skipped)), *unused_columns(stage.unused)))


def _progress() -> Progress:
    console = Console(stderr=True)
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def _summary(outcome: Outcome, skipped: int) -> Iterator[str]:
    yield (
        f"Recipes: {outcome.added:,} added, {outcome.updated:,} updated, "
        f"{outcome.unchanged:,} already there, {skipped:,} skipped."
    )
    if outcome.not_understood:
        yield (
            f"Not fully understood, so kept from anyone with an allergy or a diet: "
            f"{outcome.not_understood:,}."
        )
    if common := outcome.unknown.most_common(_UNKNOWN_SHOWN):
        yield "Commonest unknown foods: " + ", ".join(f"{name} ({n:,})" for name, n in common)
