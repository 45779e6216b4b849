"""What the first paper's two experiments share: a table of ratings in, and tables out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bot.cli.experiments import output, sources
from bot.cli.listing import print_lines
from core.lab.taste.rating_table import Sampling, Survey
from core.lab.taste.tables import ResultTable
from db.research.export import Sheet, write_csv
from db.research.rating_files import read_survey

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_HEADING = (
    "Data: {source} ({people} people, {items} items, {ratings:,} ratings"
    " from {scale[0]:g} to {scale[1]:g})."
)


@dataclass(frozen=True)
class Run:
    """One experiment on one survey."""

    name: str
    survey: Survey
    sampling: Sampling
    as_json: bool
    out: Path | None

    @classmethod
    def of(cls, name: str, options: Mapping[str, Any]) -> "Run":
        """From the values of `survey_options`."""
        sampling = Sampling(*(options[key] for key in ("seed", "people", "repeats", "part")))
        files = (options["ratings"], options["items"])
        if any(files) and (options["database"] or not all(files)):
            raise click.UsageError("Give both --ratings and --items, or else --database.")
        output.make_folder(options["out"])
        if all(files):
            survey = read_survey(*files)
        elif options["database"]:
            survey = sources.stored_survey()
        else:
            survey = sources.simulated_survey(sampling)
        return cls(name, survey, sampling, options["as_json"], options["out"])

    def publish(
        self,
        results: Mapping[str, object],
        summary: list[str | None],
        tables: list[ResultTable],
        figures: Callable[[], Mapping[str, "Figure"]],
    ) -> None:
        about, sampling = self.survey.description(), self.sampling
        document = {"data": about, "seed": sampling.seed, "part": sampling.part, **results}
        lines = [_HEADING.format(**about), *filter(None, summary)]
        lines += (line for table in tables for line in table.lines())
        print_lines([output.json_text(document)] if self.as_json else lines)
        if self.out:
            output.save(self.out, self.name, document, figures())
            with output.writing(self.out):
                write_csv(self.out, map(self._sheet, tables))

    def _sheet(self, table: ResultTable) -> Sheet:
        header, *rows = table.rows
        labelled = ([*map(_cell, row), self.survey.source] for row in rows)
        return Sheet(f"{self.name}-{table.name}", [*map(str, header), "source"], labelled)


def _cell(value: object) -> object:
    if isinstance(value, float):
        return "" if isnan(value) else round(value, 5)
    return value
