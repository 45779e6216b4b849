"""`tastebud experiment diversity`: Abbas's simulation, with the default strategy added."""

import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.experiments.output import json_text, writing
from bot.cli.listing import print_lines, report
from bot.config import database_path
from core.catalogue import Catalogue
from core.explore.diversity_goal import SIMULATION, STUDY
from core.food.analysis import analyse
from db.database import connect
from db.importing.pipeline import prepare
from db.importing.staging import Stage
from db.recipes import store

if TYPE_CHECKING:
    from core.lab.diversity.experiment import Results

_DOCUMENT = "diversity.json"
_GOALS = {"study": STUDY, "simulation": SIMULATION}


@click.command("diversity", context_settings={"show_default": True})
@click.option(
    "--recipes",
    "paths",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="Use only this file or folder of recipes, in place of the database. May be repeated.",
)
@click.option("--profiles", type=click.IntRange(2, 500), default=100, help="Simulated people.")
@click.option("--rounds", type=click.IntRange(2, 500), default=50, help="Critiques a person.")
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Draws the people.")
@click.option(
    "--parameters",
    type=click.Choice(list(_GOALS)),
    default="study",
    help="For DGF and ADG: those of the paper's user studies, or of its section 4.5.2.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help=f"A folder for the figures and {_DOCUMENT}.",
)
def command(
    paths: tuple[Path, ...],
    profiles: int,
    rounds: int,
    seed: int,
    parameters: str,
    as_json: bool,
    out: Path | None,
) -> None:
    """Compare how much variety each critique strategy leads to."""
    # The statistics libraries take a second to load, which `--help` should not wait for.
    from core.lab.diversity.experiment import run
    from core.lab.diversity.tables import tables

    if out:
        with writing(out):
            out.mkdir(parents=True, exist_ok=True)
    catalogue = catalogue_from(paths) if paths else _stored()
    results = run(catalogue, profiles, rounds, seed, _GOALS[parameters], time.process_time)
    print_lines([json_text(results)] if as_json else tables(results))
    if out:
        with writing(out):
            _save(results, out)


def _stored() -> Catalogue:
    with closing(connect(database_path())) as db:
        prepare(db)
        return store.catalogue(db)


def catalogue_from(paths: Iterable[Path]) -> Catalogue:
    with closing(Stage()) as stage:
        stage.read(paths)
        report(stage.skipped(), stage.skipped(refused=True))
        return Catalogue.of(map(analyse, stage.drafts()))


def _save(results: "Results", out: Path) -> None:
    from core.figures import save
    from core.lab.diversity.figures import diversity_figures

    (out / _DOCUMENT).write_text(json_text(results) + "\n", encoding="utf-8")
    for name, figure in diversity_figures(results).items():
        save(figure, out / f"{name}.png")
