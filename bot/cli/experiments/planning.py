"""`tastebud experiment planning`."""

import time
from pathlib import Path

import click

from bot.cli.experiments import options, output
from bot.cli.experiments.sources import catalogue_from
from bot.cli.listing import print_lines
from core.plan.planners import PLANNERS, Planner


@click.command("planning", context_settings={"show_default": True})
@options.recipes_option
@options.method_option("planner")
@options.profiles_option
@options.seed_option
@options.json_option
def command(
    paths: tuple[Path, ...], planner: dict[str, Planner], profiles: int, seed: int, as_json: bool
) -> None:
    """Compare the weeks that each planner fills."""
    from core.lab.planning import run

    catalogue = catalogue_from(paths)
    results = run(catalogue, PLANNERS | planner, profiles, seed, time.process_time)
    print_lines([output.json_text(results)] if as_json else results.lines())
