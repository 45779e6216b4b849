"""`tastebud import`: recipes from files, folders and archives."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from bot.cli.listing import encoding_option, print_lines, report, unused_columns
from bot.config import database_path
from db.database import connect
from db.importing import removal
from db.importing.pipeline import Outcome, prepare, write
from db.importing.staging import Stage

_UNKNOWN_SHOWN = 10
_TITLES_SHOWN = 5


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--source", help="Who to credit on these recipes' cards.")
@click.option("--licence", "--license", help="The terms that these recipes come under.")
@encoding_option
@click.option("--remove", is_flag=True, help="Take out the recipes that these files brought.")
@click.option("--yes", is_flag=True, help="Remove them without asking.")
def command(
    paths: tuple[Path, ...],
    source: str | None,
    licence: str | None,
    encoding: str | None,
    remove: bool,
    yes: bool,
) -> None:
    """Add recipes from files, folders or archives.

    Reads JSON, JSON Lines, CSV, xlsx, Markdown, plain text, saved web pages, Cooklang,
    Meal-Master, and the exports of Mealie, Mela, Nextcloud, Paprika and Tandoor. Safe to repeat,
    and to run beside the bot.
    """
    if remove:
        _remove(paths, yes)
        return
    with closing(connect(database_path())) as db, _progress() as bar:
        task = bar.add_task("Reading", total=None)
        with closing(Stage(source, licence, lambda: bar.advance(task), encoding)) as stage:
            prepare(db)
            stage.read(paths)
            bar.update(task, description="Storing")
            outcome = write(db, stage, lambda done, of: bar.update(task, completed=done, total=of))
            skipped, refused = stage.skipped(), stage.skipped(refused=True)
    try:
        report(skipped, refused)
    finally:
        print_lines((*_summary(outcome, len(skipped)), *unused_columns(stage.unused)))


def _remove(paths: tuple[Path, ...], yes: bool) -> None:
    with closing(connect(database_path())) as db:
        titles = removal.brought_by(db, paths)
        print_lines(_loss(list(titles.values()), removal.cost(db, titles)))
        if not yes:
            click.confirm("Remove them for good?", abort=True)
        removal.remove(db, list(titles))
    print_lines([f"Recipes: {len(titles):,} removed."])


def _loss(titles: list[str], cost: removal.Cost) -> Iterator[str]:
    more = f" and {len(titles) - _TITLES_SHOWN:,} more" if titles[_TITLES_SHOWN:] else ""
    yield f"Recipes to remove: {len(titles):,} ({', '.join(titles[:_TITLES_SHOWN])}{more})."
    if any(cost):
        yield f"Meals that would leave people's plans: {cost.meals:,}."
        yield f"Ratings that would be lost: {cost.ratings:,}. People affected: {cost.raters:,}."
        yield "To keep those, correct the file and import it again instead."
    else:
        yield "Nobody has planned or rated them."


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
