"""How any experiment shows its progress and writes its results."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click
import orjson

from core.errors import Refusal

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@contextmanager
def progress(name: str) -> Iterator[Callable[[int, int], None]]:
    """A counter on a terminal's standard error, and a line for each quarter in a log."""
    on_terminal, said = sys.stderr.isatty(), 0

    def report(done: int, steps: int) -> None:
        nonlocal said
        if on_terminal:
            click.echo(f"\r{name}: {done / steps:.0%}", err=True, nl=False)
        elif (quarter := 4 * done // steps) > said:
            said = quarter
            click.echo(f"{name}: {done / steps:.0%}", err=True)

    try:
        yield report
    finally:
        click.echo("\r\x1b[K" * on_terminal, err=True, nl=False)


def json_text(results: object) -> str:
    """Named tuples become objects, and a figure that has no meaning (NaN) becomes null."""
    options = orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS
    return orjson.dumps(results, default=lambda named: named._asdict(), option=options).decode()


def make_folder(out: Path | None) -> None:
    """Before the run, so that a wrong path wastes none."""
    if out:
        with writing(out):
            out.mkdir(parents=True, exist_ok=True)


def save(out: Path, name: str, results: object, figures: Mapping[str, "Figure"]) -> None:
    from core.figures import png

    with writing(out):
        (out / f"{name}.json").write_text(json_text(results) + "\n", encoding="utf-8")
        for title, figure in figures.items():
            (out / f"{title}.png").write_bytes(png(figure))


@contextmanager
def writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"Cannot write to {out}: {error.strerror}.") from error
