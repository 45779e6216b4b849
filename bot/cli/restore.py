"""`tastebud restore`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from bot.config import database_path
from db.backup import restore


@click.command("restore")
@click.argument("backup", type=click.Path(path_type=Path))
def command(backup: Path) -> None:
    """Make a backup the database. Stop the bot first.

    The database that it replaces is kept, under another name.
    """
    path = database_path()
    aside = restore(backup, path, datetime.now(UTC))
    click.echo(f"Restored {path}." + (f" What it held before is in {aside}." if aside else ""))
