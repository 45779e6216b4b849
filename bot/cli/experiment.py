"""`tastebud experiment`."""

import click

from bot.cli.main import LazyGroup


@click.group(
    "experiment",
    cls=LazyGroup,
    modules={"cold-start": "cold_start", "reasoning": "reasoning", "diversity": "diversity"},
)
def command() -> None:
    """Rerun the papers' experiments."""
