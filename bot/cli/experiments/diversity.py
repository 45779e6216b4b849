"""`tastebud experiment diversity`: Abbas's simulation, with the default strategy added."""

import time
from pathlib import Path

import click

from bot.cli.experiments import options, output
from bot.cli.experiments.sources import catalogue_from
from bot.cli.listing import print_lines
from core.explore.diversity_goal import SIMULATION, STUDY
from core.explore.strategies import Strategy

_GOALS = {"study": STUDY, "simulation": SIMULATION}


@click.command("diversity", context_settings={"show_default": True})
@options.recipes_option
@options.method_option("strategy")
@options.profiles_option
@click.option("--rounds", type=click.IntRange(2, 500), default=50, help="Critiques a person.")
@options.seed_option
@click.option(
    "--parameters",
    type=click.Choice(list(_GOALS)),
    default="study",
    help="For DGF and ADG: those of the paper's user studies, or of its section 4.5.2.",
)
@options.json_option
@options.out_option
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

    output.make_folder(out)
    catalogue, goal = catalogue_from(paths), _GOALS[parameters]
    with output.progress("diversity") as progress:
        results = run(
            catalogue, profiles, rounds, seed, goal, strategy, time.process_time, progress
        )
    print_lines([output.json_text(results)] if as_json else tables(results))
    if out:
        from core.lab.diversity.figures import diversity_figures

        output.save(out, "diversity", results, diversity_figures(results))
