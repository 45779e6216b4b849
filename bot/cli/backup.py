"""`tastebud backup` and `tastebud restore`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from bot.config import database_path
from db.backup import back_up, dated, restore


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


@click.command("restore")
@click.argument("backup", type=click.Path(path_type=Path))
def restore_command(backup: Path) -> None:
    """Make a backup the database. Stop the bot first.

    Erasures, opt-outs, blocks and new allergies are carried over from the database that it
    replaces, which is kept under another name.
    """
    path = database_path()
    aside, carried, doubt = restore(backup, path, datetime.now(UTC))
    click.echo(f"Restored {path}." + (f" What it held before is in {aside}." if aside else ""))
    if carried:
        click.echo("Carried over from it:")
        click.echo("\n".join(f"  {what}: {count:,}" for what, count in carried.items()))
    elif not doubt:
        click.echo("It had no erasure, opt-out, block or allergy that the backup lacks.")
    if doubt:
        click.echo(
            f"{doubt}, so erasures, opt-outs and allergies since the backup may be missing. "
            "Ask people to check /diet and /privacy."
        )
