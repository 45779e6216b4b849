"""`tastebud experiment diversity`: Abbas's simulation, with the default strategy added."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.experiments import simulation_options as shared
from bot.cli.experiments.method_options import method_option
from bot.cli.experiments.output import json_text, writing
from bot.cli.listing import print_lines
from core.explore.diversity_goal import SIMULATION, STUDY
from core.explore.strategies import Strategy

if TYPE_CHECKING:
    from core.lab.diversity.experiment import Results

_DOCUMENT = "diversity.json"
_GOALS = {"study": STUDY, "simulation": SIMULATION}


@click.command("diversity", context_settings={"show_default": True})
@shared.recipes_option
@method_option("strategy")
@shared.profiles_option
@click.option("--rounds", type=click.IntRange(2, 500), default=50, help="Critiques a person.")
@shared.seed_option
@click.option(
    "--parameters",
    type=click.Choice(list(_GOALS)),
    default="study",
    help="For DGF and ADG: those of the paper's user studies, or of its section 4.5.2.",
)
@shared.json_option
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help=f"A folder for the figures and {_DOCUMENT}.",
)
def command(
    paths: tuple[Path, ...],
    strategy: dict[str, Strategy],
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
    catalogue = shared.catalogue_from(paths)
    results = run(
        catalogue, profiles, rounds, seed, _GOALS[parameters], time.process_time, strategy
    )
    print_lines([json_text(results)] if as_json else tables(results))
    if out:
        with writing(out):
            _save(results, out)


def _save(results: "Results", out: Path) -> None:
    from core.figures import save
    from core.lab.diversity.figures import diversity_figures

    (out / _DOCUMENT).write_text(json_text(results) + "\n", encoding="utf-8")
    for name, figure in diversity_figures(results).items():
        save(figure, out / f"{name}.png")
