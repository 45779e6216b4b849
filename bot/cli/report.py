"""`tastebud report`: the analyses of both papers, on this bot's own log."""

from pathlib import Path

import click

from bot.cli.database import frozen_database
from bot.cli.publishing import force_option, publishing
from bot.config import database_path
from core.errors import Refusal
from core.lab.report.page import render
from core.lab.report.raters import TOO_FAST_SECONDS
from db.research import report_data


@click.command("report")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="report.html",
    show_default=True,
    help="The page to write.",
)
@click.option(
    "--too-fast",
    type=click.FloatRange(0),
    default=TOO_FAST_SECONDS,
    show_default=True,
    help="Flag raters whose median answer takes fewer seconds than this.",
)
@click.option("--study", help="Only this study.")
@click.option(
    "--by", metavar="KEY", help="Also compare the arms for each answer to this pre-survey question."
)
@force_option
def command(out: Path, too_fast: float, study: str | None, by: str | None, force: bool) -> None:
    """Analyse the log, as one HTML page.

    It gives each study's finding and the tables behind it, and loads nothing from anywhere.
    """
    with frozen_database() as db:
        gathered = report_data.gather(db, study)
    asked = (question for each in gathered.studies for question in each.pre_survey)
    keys = sorted({question.key for question in asked if question.choices})
    if (by := by and by.lower()) and by not in keys:
        raise Refusal(f"No pre-survey question is called {by}. Keys: {', '.join(keys) or 'none'}.")
    with publishing(out.parent, force=force) as scratch:
        (scratch / out.name).write_text(render(gathered, too_fast, by), encoding="utf-8")
    click.echo(f"Wrote {out}, from {database_path()}.")
