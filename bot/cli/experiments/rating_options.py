"""What the first paper's two experiments share: where the ratings come from, and the output."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import numpy as np

from bot.cli.experiments.output import json_text, writing
from bot.cli.listing import print_lines
from bot.config import database_path
from core.lab.taste.raters import simulate
from core.lab.taste.rating_table import PARTS, Progress, Sampling, Survey
from core.lab.taste.tables import ResultTable
from core.limits import Limits
from core.recipe import NOT_DISHES
from core.taste.items import items_of
from db.database import connect
from db.importing.pipeline import prepare
from db.people import opinions
from db.recipes import store
from db.research import export
from db.research.rating_files import read_survey

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SIMULATED = 85  # people
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_OPTIONS = (
    click.option("--ratings", type=_FILE, help="CSV or xlsx with user_id, item_id and rating."),
    click.option("--items", type=_FILE, help="CSV or xlsx with item_id, name and any features."),
    click.option("--database", is_flag=True, help="Use the ratings that the bot has gathered."),
    click.option("--people", type=click.IntRange(2, 5000), help="Test at most so many people."),
    click.option("--repeats", type=click.IntRange(1, 100), help="Random splits for each person."),
    click.option(
        "--part",
        type=click.Choice(PARTS),
        default=PARTS[0],
        help="Test everyone, every third person (for tuning), or the other two thirds.",
    ),
    click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Draws the splits."),
    click.option("--json", "as_json", is_flag=True, help="Print the results as JSON."),
    click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        help="A folder for the tables, the figures and the JSON.",
    ),
)


def survey_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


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
        sampling = Sampling(*(options[key] for key in ("seed", "people", "repeats", "part")))
        files = (options["ratings"], options["items"])
        if any(files) and (options["database"] or not all(files)):
            raise click.UsageError("Give both --ratings and --items, or else --database.")
        if out := options["out"]:
            with writing(out):
                out.mkdir(parents=True, exist_ok=True)
        survey = read_survey(*files) if all(files) else _stored(options["database"], sampling)
        return cls(name, survey, sampling, options["as_json"], out)

    @contextmanager
    def progress(self) -> Iterator[Progress]:
        """A counter on a terminal's standard error, and a line for each quarter in a log."""
        stream = sys.stderr

        def report(done: int, steps: int) -> None:
            if stream.isatty():
                click.echo(f"\r{self.name}: {done / steps:.0%}", err=True, nl=False)
            elif 4 * done // steps > 4 * (done - 1) // steps:
                click.echo(f"{self.name}: {done / steps:.0%}", err=True)

        try:
            yield report
        finally:
            click.echo("\r\x1b[K" * stream.isatty(), err=True, nl=False)

    def publish(
        self,
        results: Mapping[str, object],
        summary: list[str | None],
        tables: list[ResultTable],
        figures: Callable[[], Mapping[str, "Figure"]],
    ) -> None:
        about = self.survey.description()
        document = {"data": about, "seed": self.sampling.seed, "part": self.sampling.part}
        text = json_text(document | dict(results))
        heading = "Data: {source} ({people} people, {items} items, {ratings:,} ratings".format(
            **about
        )
        heading += " from {:g} to {:g}).".format(*self.survey.scale)
        lines = [heading, *filter(None, summary), *(line for t in tables for line in t.lines())]
        print_lines([text] if self.as_json else lines)
        if self.out:
            with writing(self.out):
                self._save(self.out, text, tables, figures())

    def _save(
        self, out: Path, text: str, tables: list[ResultTable], figures: Mapping[str, "Figure"]
    ) -> None:
        from core.figures import save

        (out / f"{self.name}.json").write_text(text + "\n", encoding="utf-8")
        for name, _, (header, *rows), _ in tables:
            labelled = ([*map(_cell, row), self.survey.source] for row in rows)
            columns = [*map(str, header), "source"]
            export.write_csv(out, [export.Sheet(f"{self.name}-{name}", columns, labelled)])
        for name, figure in figures.items():
            save(figure, out / f"{name}.png")


def _stored(real: bool, sampling: Sampling) -> Survey:
    """The bot's recipes, with its people's ratings or with simulated people's."""
    with closing(connect(database_path())) as db:
        prepare(db)
        catalogue, given = store.catalogue(db), opinions.shared(db)
    items = items_of(catalogue)
    if not real:
        dishes = catalogue.allowed(Limits()) & ~catalogue.course.among(NOT_DISHES)
        people = max(sampling.people or 0, _SIMULATED)
        return simulate(items, np.flatnonzero(dishes), people, sampling.rng(0, 0, 1))
    who, ids, values = given.T
    rows, found = catalogue.locate(ids)
    return Survey.of("the bot's database", items, who[found], rows, values[found].astype(float))


def _cell(value: object) -> object:
    if isinstance(value, float):
        return "" if np.isnan(value) else round(value, 5)
    return value
