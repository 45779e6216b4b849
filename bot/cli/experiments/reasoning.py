"""`tastebud experiment reasoning`."""

import math
from typing import TYPE_CHECKING, Any

import click

from bot.cli.experiments import output
from bot.cli.experiments.options import survey_options
from bot.cli.experiments.survey_run import Run
from core.lab.taste.tables import reasoning_tables

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@click.command("reasoning")
@survey_options
def command(**options: Any) -> None:
    """Find which features each person's ratings follow.

    Without --ratings and --items, or --database, it runs on simulated people.
    """
    # scikit-learn takes a second to load, which `--help` should not wait for.
    from core.lab.taste.reasoning import reasoning

    run = Run.of("reasoning", options)
    with output.progress(run.name) as progress:
        result = reasoning(run.survey, run.sampling, progress)
    summary = [
        f"Tested: {result.people} people × {result.repeats}. ± is a 95% interval over people.",
        result.note,
    ]
    if not math.isnan(r := result.size_correlation):
        summary.append(f"Correlation of a person's numbers of ratings and of features: {r:.3f}.")

    def figures() -> dict[str, "Figure"]:
        from core.lab.taste.figures import reasoning_figures

        return reasoning_figures(result, run.survey.source)

    run.publish({"note": result.note, **vars(result)}, summary, reasoning_tables(result), figures)
