"""`tastebud experiment planning`."""

import time
from pathlib import Path

import click

from bot.cli.experiments import simulation_options as shared
from bot.cli.experiments.method_options import method_option
from bot.cli.experiments.output import json_text
from bot.cli.listing import print_lines
from core.plan.planners import PLANNERS, Planner


@click.command("planning", context_settings={"show_default": True})
@shared.recipes_option
@method_option("planner")
@shared.profiles_option
@shared.seed_option
@shared.json_option
def command(
    paths: tuple[Path, ...], planner: dict[str, Planner], profiles: int, seed: int, as_json: bool
) -> None:
    """Compare the weeks that each planner fills."""
    from core.lab.planning import run

    catalogue = shared.catalogue_from(paths)
    results = run(catalogue, PLANNERS | planner, profiles, seed, time.process_time)
    print_lines([json_text(results)] if as_json else results.lines())
