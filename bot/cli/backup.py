"""`tastebud backup`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from bot.config import database_path
from db.backup import back_up, dated


@click.command("backup")
@click.argument("target", required=False)
def command(target: str | None) -> None:
    """Copy the database, safely even while the bot runs.

    TARGET is a new file, or a folder for a dated one. Default: the database's own folder.
    """
    path = database_path()
    file = Path(target) if target else path.parent
    if file.is_dir() or not target or target.endswith("/"):
        file /= dated(path, datetime.now(UTC))
    back_up(path, file)
    click.echo(f"Backed up to {file} ({file.stat().st_size / 1e6:,.1f} MB).")
