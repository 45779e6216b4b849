"""CSV and xlsx: a recipe a row, or an ingredient a row, under a header of ordinary names."""

import csv
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import Any

from core.errors import Refusal
from db.readers.archives import Budget
from db.readers.document import MAX_LINE, Document, NoRecipes, Record
from db.readers.fields import SPREAD, fields, gathered, key
from db.readers.lists import ingredient_lines
from db.readers.values import text

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30  # rows
_SHEET_ROWS, _SHEET_COLUMNS = 1_048_576, 250
_NO_HEADER = "it has no header row with a column of titles and one of ingredients"

_Rows = Iterator[tuple[int, Sequence[Any]]]
_Records = Iterator[tuple[str, Record | Refusal]]


def read_csv(document: Document) -> _Records:
    if not (found := separator(document)):
        raise NoRecipes(_NO_HEADER)
    return _records(csv_rows(document.lines(), found), "row")


def separator(document: Document) -> str | None:
    """The separator under which one of the first lines is a header."""
    head = [line[:20_000] for line in islice(document.lines(), _HEADER_WITHIN)]
    for mark in _SEPARATORS:
        if any(_is_header([cell.strip('" ') for cell in line.split(mark)]) for line in head):
            return mark
    return None


def read_xlsx(document: Document) -> _Records:
    found = False
    for name, rows in sheets(document):
        for item in _records(rows, f"sheet {name}, row"):
            found = True
            yield item
    if not found:
        raise NoRecipes(_NO_HEADER)


def csv_rows(lines: Iterable[str], mark: str) -> _Rows:
    """Numbered rows of cells. Broken quoting is refused, since it would run rows together."""
    csv.field_size_limit(MAX_LINE)
    number, padding = 0, re.compile(f'" +(?=[{mark}\r\n])')
    lines = (padding.sub('"', line) for line in lines)
    try:
        reader = csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True)
        for number, row in enumerate(reader, 1):
            yield number, row
    except csv.Error as error:
        raise Refusal(
            f"row {number + 1} has a stray or unclosed quotation mark ({error})"
        ) from None


def sheets(document: Document) -> Iterator[tuple[str, _Rows]]:
    """Each sheet's name and numbered rows."""
    import openpyxl

    # openpyxl passes on whatever its zip and XML parsers raise, so nothing narrower will do.
    try:
        Budget.of(document).spend(
            sum(m.file_size for m in zipfile.ZipFile(document.stream).filelist)
        )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(document.stream, read_only=True, data_only=True)
    except Refusal:
        raise
    except Exception:
        raise Refusal("it is damaged, or is not an xlsx workbook") from None
    return ((sheet.title, _sheet_rows(sheet)) for sheet in book.worksheets)


def _sheet_rows(sheet: Any) -> _Rows:
    try:
        sheet.reset_dimensions()
        rows = islice(sheet.iter_rows(values_only=True), _SHEET_ROWS)
        yield from ((number, row[:_SHEET_COLUMNS]) for number, row in enumerate(rows, 1))
    except Exception:
        raise Refusal(f"its sheet {sheet.title} is damaged") from None


def _is_header(row: Sequence[Any]) -> bool:
    held = {known.field for cell in row if isinstance(cell, str) and (known := key(cell))}
    return {"title", "lines"} <= held


def _records(rows: _Rows, place: str) -> _Records:
    header = next((row for _, row in islice(rows, _HEADER_WITHIN) if _is_header(row)), None)
    if header is None:
        return iter(())
    names = _names(header)
    filled = ((number, row) for number, row in rows if any(map(text, row)) and row != header)
    records = ((f"{place} {number}", _record(names, row)) for number, row in filled)
    return _joined(records, _is_ingredient_a_row(names))


def _names(header: Sequence[Any]) -> list[str]:
    """Repeated names are numbered, so that no column of ingredients hides another."""
    names = [text(cell) for cell in header]
    uses, seen = Counter(names), Counter[str]()
    for position, name in enumerate(names):
        if uses[name] > 1 and (known := key(name)) and known.field != "title":
            seen[name] += 1
            names[position] = f"{name} {seen[name]}"
    return names


def _record(names: list[str], row: Sequence[Any]) -> Record | Refusal:
    if isinstance(row, list) and any(map(text, row[len(names) :])):
        return Refusal("it has more cells than the header; put quotes round text with separators")
    return dict(zip(names, row, strict=False))


def _is_ingredient_a_row(names: list[str]) -> bool:
    plain = {known.field for known in map(key, names) if known and known.number is None}
    singular = any(name.lower() in ("ingredient", "ingredient name") for name in names)
    return "lines" in plain and (singular or "amount" in plain)


def _joined(records: _Records, spread: bool) -> _Records:
    """One record for each run of rows that belong to the same recipe."""
    start, rows = "", list[Record]()
    for where, record in records:
        if isinstance(record, Refusal):
            if spread:  # to skip the row would drop an ingredient from its recipe
                raise Refusal(f"{where}: {record}")
            yield where, record
        elif (
            rows
            and (spread or record != rows[0])
            and _continues(fields(record), fields(rows[0]), spread)
        ):
            rows.append(record)
        else:
            if rows:
                yield start, _merged(rows, spread)
            start, rows = where, [record]
    if rows:
        yield start, _merged(rows, spread)


def _continues(row: Record, first: Record, spread: bool) -> bool:
    title = text(row.get("title"))
    if title and title != text(first.get("title")):
        return False
    return spread or (_has_one_line(row) and (not title or _has_one_line(first)))


def _has_one_line(row: Record) -> bool:
    lines = row.get("lines")
    return len(text(lines)) < 200 and len(ingredient_lines(lines)) <= 1


def _merged(rows: list[Record], spread: bool) -> Record:
    if len(rows) == 1 and not spread:
        return rows[0]
    whole = {
        name: value
        for row in reversed(rows)
        for name, value in row.items()
        if text(value) and (known := key(name)) and known.field not in SPREAD
    }
    parts = gathered([fields(row) for row in rows])
    steps = [step for step, _ in groupby(parts.get("steps", ()))]  # repeated on every row
    return whole | {"ingredients": parts.get("lines"), "steps": steps}
