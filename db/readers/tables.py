"""CSV and xlsx: a recipe a row, or an ingredient a row, under a header of ordinary names."""

import csv
import datetime
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from typing import Any

from core.errors import Refusal
from db.readers.archives import Budget
from db.readers.document import MAX_LINE, Document, NoRecipes, Record, Records
from db.readers.fields import SPREAD, fields, gathered, key
from db.readers.lists import ingredient_lines
from db.readers.values import text

_SEPARATORS = ",;\t|"
HEADER_WITHIN = 30  # rows
_SHEET_ROWS, _SHEET_COLUMNS = 1_048_576, 250
_NO_HEADER = "it has no header row that names a Title column and an Ingredients column"

_Rows = Iterator[tuple[int, Sequence[Any]]]


def read_csv(document: Document) -> Records:
    if not (found := separator(document)):
        raise NoRecipes(_NO_HEADER)
    return _records(csv_rows(document.lines(), found), "row")


def separator(document: Document) -> str | None:
    """The separator under which one of the first lines is a header."""
    head = [line[:20_000] for line in islice(document.lines(), HEADER_WITHIN)]
    for mark in _SEPARATORS:
        if any(_is_header([cell.strip('" ') for cell in line.split(mark)]) for line in head):
            return mark
    return None


def read_xlsx(document: Document) -> Records:
    for name, rows in sheets(document):
        yield from _records(rows, f"sheet {name}, row")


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


def _held(row: Sequence[Any]) -> set[str]:
    return {known.field for cell in row if isinstance(cell, str) and (known := key(cell))}


def _is_header(row: Sequence[Any]) -> bool:
    return {"title", "lines"} <= _held(row)


def _records(rows: _Rows, place: str) -> Records:
    stray = None
    for number, header in islice(rows, HEADER_WITHIN):
        if _is_header(header):
            break
        stray = stray or ("lines" in _held(header) and number)
    else:  # a sheet that never speaks of ingredients is about something else
        return iter([(f"{place} {stray}", Refusal(_NO_HEADER))] if stray else [])
    names = _names(header)
    filled = ((number, row) for number, row in rows if any(map(text, row)) and row != header)
    records = ((f"{place} {number}", _record(names, row)) for number, row in filled)
    return _by_title(records) if _is_ingredient_a_row(names) else _runs(records)


def _names(header: Sequence[Any]) -> list[str]:
    """Repeated names are numbered, so that no column of ingredients hides another.

    Unnamed columns after the ingredients or steps hold more of them, as under a merged cell.
    """
    names = [text(cell) for cell in header]
    if isinstance(header, tuple):  # a sheet's row stops at its last filled cell
        names += [""] * (_SHEET_COLUMNS - len(names))
    uses, seen, spills = Counter(names), Counter[str](), ""
    for position, name in enumerate(names):
        known = key(name)
        if name:
            spills = known.field if known and known.field in ("lines", "steps") else ""
        elif spills:
            names[position] = (
                f"{spills.replace('lines', 'ingredients')} {_SHEET_COLUMNS + position}"
            )
        else:
            names[position] = f"column {position + 1}"
        if name and uses[name] > 1 and not (known and known.field == "title"):
            seen[name] += 1
            names[position] = f"{name} {seen[name]}"
    return names


def _record(names: list[str], row: Sequence[Any]) -> Record | Refusal:
    if any(map(text, row[len(names) :])):
        return Refusal("it has more cells than the header; put quotes round text with separators")
    record = dict(zip(names, row, strict=False))
    if "amount" in _held([name for name in record if isinstance(record[name], datetime.date)]):
        return Refusal("an amount such as 1/2 has become a date; format that column as text")
    return record


def _is_ingredient_a_row(names: list[str]) -> bool:
    plain = {known.field for known in map(key, names) if known and known.number is None}
    singular = any(name.lower() in ("ingredient", "ingredient name") for name in names)
    return "lines" in plain and (singular or "amount" in plain)


def _by_title(records: Records) -> Records:
    """An ingredient a row. A recipe's rows may lie apart, as they do once a sheet is sorted."""
    recipes: dict[str, tuple[str, list[Record]]] = {}
    title = ""
    for where, record in records:
        if isinstance(record, Refusal):  # to skip the row would drop an ingredient from its recipe
            raise Refusal(f"{where}: {record}")
        title = _loosely(fields(record).get("title")) or title
        recipes.setdefault(title, (where, []))[1].append(record)
    return ((where, _merged(rows)) for where, rows in recipes.values())


def _loosely(title: Any) -> str:
    """So that a stray full stop on one row does not split a recipe in two."""
    return unicodedata.normalize("NFKC", text(title)).casefold().rstrip(".,:; ")


def _runs(records: Records) -> Records:
    """A recipe a row, with any rows under it that carry it on."""
    start, rows = "", list[Record]()
    for where, record in chain(records, [("", None)]):
        if isinstance(record, Refusal):
            yield where, record
        elif rows and record and record != rows[0] and _continues(fields(record), fields(rows[0])):
            rows.append(record)
        else:
            if rows:
                yield start, _merged(rows) if rows[1:] else rows[0]
            start, rows = where, [record or {}]


def _continues(row: Record, first: Record) -> bool:
    if title := text(row.get("title")):
        return (
            _loosely(title) == _loosely(first.get("title"))
            and _has_one_line(row)
            and _has_one_line(first)
        )
    return _has_one_line(row) or row.keys().isdisjoint(first.keys() - {"lines"})


def _has_one_line(row: Record) -> bool:
    lines = row.get("lines")
    return len(text(lines)) < 200 and len(ingredient_lines(lines)) <= 1


def _merged(rows: list[Record]) -> Record:
    if len(rows) == 1 and _is_whole(found := fields(rows[0])):
        return {**rows[0], **_paired(found)}
    whole: dict[str, Any] = {}
    for name, value in (cell for row in rows for cell in row.items() if text(cell[1])):
        if not (known := key(name)) or known.field == "note":
            whole.setdefault(name, []).append(value)
        elif known.field not in (*SPREAD, "part"):
            whole.setdefault(name, value)
    parts = gathered([fields(row) for row in rows])
    steps = [step for step, _ in groupby(parts["steps"])]  # repeated on every row
    return whole | {"ingredients": parts["lines"], "steps": steps}


def _is_whole(row: Record) -> bool:
    """Whether one row lists all the ingredients, so that a quantity beside them is the yield."""
    return len(ingredient_lines(row.get("lines"))) > 1


def _paired(row: Record) -> dict[str, Any]:
    """Amounts in one cell and their foods in another, a line each."""
    cells = [str(row[name]).splitlines() for name in ("amount", "unit", "lines") if name in row]
    if len(cells) < 2 or len(cells[0]) < 2 or len(set(map(len, cells))) > 1:
        return {}
    lines = [" ".join(parts) for parts in zip(*cells, strict=True)]
    return {"ingredient lines": lines, "servings": row.get("servings", "?")}
