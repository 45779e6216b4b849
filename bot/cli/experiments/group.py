"""`tastebud experiment`."""

import click

from bot.cli.main import LazyGroup


@click.group(
    "experiment",
    cls=LazyGroup,
    modules={
        "cold-start": "experiments.cold_start",
        "reasoning": "experiments.reasoning",
        "diversity": "experiments.diversity",
        "planning": "experiments.planning",
    },
)
def command() -> None:
    """Rerun the papers' experiments, with your own methods too."""
