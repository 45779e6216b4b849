"""How any experiment's results are written."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import orjson

from core.errors import Refusal


def json_text(results: object) -> str:
    """Named tuples become objects, and a figure that has no meaning (NaN) becomes null."""
    options = orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS
    return orjson.dumps(results, default=lambda named: named._asdict(), option=options).decode()


@contextmanager
def writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"Cannot write to {out}: {error.strerror}.") from error
