"""What `import`, `recipes` and `analyse` share: two options, and how they print."""

import os
import sys
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

import click
import orjson

from core.recipe import Recipe
from db.readers.document import Skipped
from db.readers.values import text

_UNUSED_SHOWN = 40


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, "replace")
    except LookupError:
        raise ValueError(f"{name} is not an encoding of text") from None
    return name


encoding_option = click.option(
    "--encoding", type=_encoding, metavar="NAME", help="Of the files, such as cp1250."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def to_json(recipe: Recipe, id: int | None = None) -> str:
    whole = orjson.dumps(recipe, default=sorted, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    return whole if id is None else f'{{"id":{id},{whole[1:]}'


def print_lines(lines: Iterable[str]) -> None:
    """In UTF-8 whatever the locale, stopping quietly when the reader has had enough."""
    try:
        for line in lines:
            sys.stdout.buffer.write(f"{line}\n".encode())
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def report(skipped: list[Skipped], refused: list[Skipped]) -> None:
    """Gives every reason, and ends with status 1 if a file was refused."""
    for where, reason in skipped:
        click.echo(f"Skipped {where}: {reason}", err=True)
    for where, reason in refused:
        click.echo(f"Error: nothing was taken from {where}: {reason}", err=True)
    if refused:
        raise click.exceptions.Exit(1)


def unused_columns(names: Collection[str]) -> Iterator[str]:
    if names:
        shown = ", ".join(text(name)[:40] or "(no name)" for name in islice(names, _UNUSED_SHOWN))
        more = f" and {len(names) - _UNUSED_SHOWN:,} more" if len(names) > _UNUSED_SHOWN else ""
        yield f"Columns not used: {shown}{more}. Any prose in them was checked for allergens."


def cell(value: object, width: int) -> str:
    """Text to the left and numbers to the right of a column, with a dash for what is unknown."""
    if isinstance(value, int | float):
        return f"{value:>{width},.0f}"
    shown = str(value or "-")
    return f"{shown[: width - 1]}…" if len(shown) > width else shown.ljust(width)
