"""`tastebud study`: create, list and close user studies."""

import re
from contextlib import closing
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path

import click

from bot.config import database_path
from core.errors import Refusal
from core.study.design import Study
from core.study.orders import orders
from db.database import connect, transaction
from db.readers.document import decode
from db.research import studies

LARGEST_FILE = 200_000  # bytes
_EXAMPLES = {
    file.name.removesuffix(".toml"): file for file in (files("core.study") / "examples").iterdir()
}
_bot_option = click.option(
    "--bot", default="YOUR_BOT", help="The bot's username, to complete the link."
)


@click.group("study")
def command() -> None:
    """Create, list and close user studies."""


@command.command()
@click.argument("name", type=click.Choice(sorted(_EXAMPLES)))
def example(name: str) -> None:
    """Print an example study file, to save and edit."""
    click.echo(_EXAMPLES[name].read_bytes(), nl=False)


@command.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_bot_option
def create(file: Path, bot: str) -> None:
    """Open the study that a TOML file describes, and print its link."""
    with closing(connect(database_path())) as db, transaction(db):
        try:
            study = studies.create(db, _text(file), datetime.now(UTC))
        except Refusal as refusal:
            raise Refusal(f"{file}: {refusal}") from None
    click.echo(f"Opened {study.name}: {_design(study)}.")
    click.echo(f"People join by {_link(study, bot)}")
    units = " households" if study.days else ""
    click.echo(f"Recruit a multiple of {len(orders(study))}{units} for an exact balance.")


@command.command("list")
@_bot_option
def list_studies(bot: str) -> None:
    """Show each study, its link, and how its participants stand."""
    with closing(connect(database_path())) as db:
        listings = studies.every(db)
        for listing in listings:
            study = listing.study
            statuses, taken = studies.statuses(db, study.name), studies.taken(db, study.name)
            counts = ", ".join(f"{statuses[each]} {each}" for each in sorted(statuses))
            click.echo(f"{study.name} ({'open' if listing.open else 'closed'}): {study.title}")
            click.echo(f"  {_design(study)}\n  {_link(study, bot)}\n  {counts or 'nobody yet'}")
            if study.fault:
                click.echo(f"  It cannot run until its method is back: {study.fault}")
            for order in orders(study):
                click.echo(f"  {taken[order]:>5}  {' > '.join(order)}")
    if not listings:
        click.echo(f"No studies yet in {database_path()}.")
        click.echo("`tastebud study example critiques` prints one to start from.")


@command.command()
@click.argument("name")
def close(name: str) -> None:
    """End a study. Its data stays, and anyone midway returns to the everyday bot."""
    with closing(connect(database_path())) as db, transaction(db):
        name = studies.named(db, name).study.name
        midway = studies.close(db, name, datetime.now(UTC))
    click.echo(f"Closed {name}, with {midway} still midway.")


def _text(file: Path) -> str:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise Refusal(f"it is over {LARGEST_FILE:,} bytes, too large for a study file.")
        return re.sub(r"\r\n?", "\n", decode(file.read_bytes()))
    except OSError as error:
        raise Refusal(f"it cannot be read ({error.strerror}).") from None


def _design(study: Study) -> str:
    days = f", {study.days} days in an arm" if study.days else ""
    return f"{'within' if study.within else 'between'} subjects{days}; arms {', '.join(study.arms)}"


def _link(study: Study, bot: str) -> str:
    return f"https://t.me/{bot.removeprefix('@')}?start={study.name}"
