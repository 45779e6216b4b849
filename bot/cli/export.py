"""`tastebud export`: the research data as files."""

import shutil
from pathlib import Path

import click

from bot.cli.database import frozen_database
from bot.cli.publishing import force_option, publishing
from bot.config import database_path
from core.errors import Refusal
from db.recipes import store
from db.research import export, studies


@click.command("export")
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder."
)
@click.option(
    "--format",
    type=click.Choice(list(export.FORMATS), case_sensitive=False),
    default="csv",
    show_default=True,
    help="sqlite is a snapshot, with metadata for Datasette.",
)
@click.option("--study", help="Only what was logged in this study.")
@force_option
def command(out: Path, format: str, study: str | None, force: bool) -> None:
    """Write the research data as files.

    They hold no Telegram id or private recipe, and no typed text but answers to a study.
    """
    with frozen_database() as db:
        name = studies.named(db, study).study.name if study else None
        with publishing(out, force=force) as scratch:
            earlier = export.earlier(out)
            if not force and any(file.is_file() for file in earlier):
                raise Refusal(f"{out} holds an earlier export. Add --force to replace it.")
            export.write(db, store.catalogue(db), scratch, format, name, database_path().stem)
            written = sorted(file.name for file in scratch.iterdir())
    stale = [file for file in earlier if file.name not in written]
    # They may hold people who have since opted out or been erased.
    for file in stale:
        try:
            shutil.rmtree(file) if file.is_dir() else file.unlink()
        except OSError as error:
            raise Refusal(f"Cannot remove {file}, of an earlier export: {error}.") from None
    click.echo(f"Wrote to {out}, from {database_path()}: {', '.join(written)}")
    if stale:
        click.echo(f"Removed from an earlier export: {', '.join(file.name for file in stale)}")
