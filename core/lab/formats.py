"""Figures and tables as text, alike in every experiment and in the report."""

from collections.abc import Sequence
from math import isnan

from tabulate import tabulate

NONE = "–"


def number(value: float | None, form: str = ".3f") -> str:
    return NONE if value is None or isnan(value) else format(value, form).replace("-", "−")


def p_value(p: float) -> str:
    return "p < .001" if p < 0.001 else f"p = {p:.3f}".replace("0.", ".")


def text_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Lines that read as Markdown too."""
    return str(tabulate(rows, header, tablefmt="github", disable_numparse=True)).splitlines()
