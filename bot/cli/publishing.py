"""How `export` and `report` write their files: whole, private, and over nothing unasked."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.config import database_path
from core.errors import Refusal
from db.database import trouble

force_option = click.option("--force", is_flag=True, help="Replace files that are already there.")


@contextmanager
def publishing(folder: Path, *, force: bool) -> Iterator[Path]:
    """A scratch folder. Once all its files are whole, they move in, readable by the owner alone."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".tastebud-") as scratch:
            yield Path(scratch)
            made = sorted(Path(scratch).iterdir())
            for file in made:
                _check(folder / file.name, force)
            for file in made:
                file.chmod(0o600)
                file.replace(folder / file.name)
    except OSError as error:
        raise Refusal(f"Cannot write to {folder}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise Refusal(f"Cannot write to {folder}: {trouble(error) or error}.") from None


def _check(target: Path, force: bool) -> None:
    if not target.exists():
        return
    if target.samefile(database_path()):
        raise Refusal(f"{target} is the bot's own database. Choose another place.")
    if not force:
        raise Refusal(f"{target} exists, so nothing was written. Add --force to replace it.")
