"""`tastebud experiment cold-start`."""

from typing import TYPE_CHECKING, Any

import click

from bot.cli.experiments import output
from bot.cli.experiments.options import method_option, survey_options
from bot.cli.experiments.survey_run import Run
from core.lab.taste.cold_start import BATCH, ColdStart, Curves, cold_start, systems_with
from core.lab.taste.tables import cold_start_tables

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MEASURES = (
    "mae",
    "mae_rounded",
    "top_three",
    "mae_over_default",
    "mae_over_alone",
    "mae_over_paper",
)
_KEY = (
    "default_alone is a new install, with no other people's ratings; default has them. paper is CFS"
    " with M5P. A learner's name after either means that it asks instead. The *_mean systems are"
    " trivial baselines. An added system is named learner + predictor."
    " ± is a 95% interval over people."
)


@click.command("cold-start")
@survey_options
@method_option("learner")
@method_option("predictor")
def command(**options: Any) -> None:
    """Measure how soon each system learns a newcomer's taste.

    Without --ratings and --items, or --database, it runs on simulated people.
    """
    run = Run.of("cold-start", options)
    systems = systems_with(options["learner"], options["predictor"])
    with output.progress(run.name) as progress:
        result = cold_start(run.survey, run.sampling, progress, systems)
    summary = (
        f"Tested: {result.people} people × {result.repeats}; {result.protocol.tests} test ratings,"
        f" {BATCH} seed ratings, batches of {BATCH}."
    )

    def figures() -> dict[str, "Figure"]:
        from core.lab.taste.figures import cold_start_figures

        return cold_start_figures(result, run.survey.source)

    notes = [summary, result.protocol.note, _KEY]
    run.publish(_document(result), notes, cold_start_tables(result), figures)


def _document(result: ColdStart) -> dict[str, object]:
    """Each measure is `[system][k]`, a plain mean; `intervals` repeats it with its bounds."""
    curves: dict[str, Curves] = {name: getattr(result, name) for name in _MEASURES}
    means = {
        name: {system: {k: each.mean for k, each in curve.items()} for system, curve in own.items()}
        for name, own in curves.items()
    }
    return {
        "protocol": {"seeds": BATCH, "batch": BATCH, **result.protocol._asdict()},
        "note": result.protocol.note,
        "people": result.people,
        "repeats": result.repeats,
        **means,
        "intervals": curves,
        "by_features": result.by_features,
    }
