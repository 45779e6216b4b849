"""A survey from two tables: who gave which item what rating, and each item's features."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from core.arrays import Floats, Mask
from core.catalogue import Catalogue, Labels
from core.errors import Refusal
from core.food.table import food_table
from core.food.text.names import foods_in
from core.lab.taste.rating_table import Survey
from core.taste.features import SEPARATOR, Feature, Nominal, Numeric, Tags
from core.taste.items import Items
from core.taste.prior.appeal import Prior
from core.taste.prior.terms import named
from db.readers.document import MB, Document
from db.readers.tables import HEADER_WITHIN, csv_rows, sheets

MAX_BYTES = 100 * MB
MAX_FEATURES = 40
_MOST_VALUES = 1000  # of one feature; rarer ones count as unknown
_NAMES = {
    "user_id": ("userid", "user", "participant", "participantid", "person", "personid"),
    "item_id": ("itemid", "item", "recipeid", "recipe", "id"),
    "rating": ("rating", "score"),
    "name": ("name", "title"),
}
_UNKNOWN = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "-", "–", "—", "?"})
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?")
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class _Columns:
    numbers: list[int]  # of the rows in the file
    columns: dict[str, list[str]]  # "" where unknown
    decimal_comma: bool  # whether "1,250" is a little over one

    def numeric(self, name: str) -> Floats:
        """NaN where a cell is empty or no number."""
        known = {cell: _number(cell, self.decimal_comma) for cell in set(self.columns[name])}
        return np.array([known[cell] for cell in self.columns[name]])

    def refuse(self, name: str, wrong: Sequence[bool] | Mask, why: str) -> None:
        """If any row is wrong, names the first."""
        if np.any(wrong):
            place = int(np.argmax(wrong))
            cell = self.columns[name][place][:40]
            raise Refusal(f"row {self.numbers[place]} has {name} '{cell}', {why}")


def read_survey(ratings: Path, items: Path) -> Survey:
    """From CSV or xlsx. A person's later rating of an item replaces their earlier one."""
    with _table(items, ("item_id",)) as table:
        ids = [_key(cell) for cell in table.columns["item_id"]]
        table.refuse("item_id", [not id for id in ids], "but every item needs one")
        row_of = {id: row for row, id in enumerate(ids)}
        table.refuse("item_id", [row_of[id] != i for i, id in enumerate(ids)], "which comes twice")
        features = _items(table)
    with _table(ratings, ("user_id", "item_id", "rating")) as table:
        values = _ratings(table)
        given = ~np.isnan(values)
        users = [_key(cell) for cell in table.columns["user_id"]]
        rows = np.array([row_of.get(_key(cell), -1) for cell in table.columns["item_id"]])
        table.refuse("user_id", given & [not user for user in users], "but every rating needs one")
        table.refuse("item_id", given & (rows < 0), f"which is not in {items.name}")
    number = {user: i for i, user in enumerate(sorted(set(users), key=lambda id: (len(id), id)))}
    people, values = np.array([number[user] for user in users])[given], values[given]
    scale = (min(float(values.min()), 1.0), float(values.max()))
    return Survey.of(
        f"{ratings.resolve().parent.name}/{ratings.name}",
        features,
        people,
        rows[given],
        values,
        scale,
    )


@contextmanager
def _table(path: Path, needed: tuple[str, ...]) -> Iterator[_Columns]:
    """The file's table. A refusal, while it is read or used, gains the file's name."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Refusal(f"it is over the limit of {MAX_BYTES // MB} MB")
        with path.open("rb") as stream:
            table = _find(Document(path.name, stream), needed)
        yield table
    except (Refusal, OSError) as error:
        raise Refusal(f"{path}: {getattr(error, 'strerror', error)}.") from None


def _find(document: Document, needed: tuple[str, ...]) -> _Columns:
    """The rows under the first header with the needed names, by any separator or on any sheet."""
    for mark, rows in _readings(document):
        cells = ((number, [_cell(value) for value in row]) for number, row in rows)
        for _, header in islice(cells, HEADER_WITHIN):
            if set(needed) <= set(names := _column_names(header)):
                body = [(number, row) for number, row in cells if any(row) and row != header]
                return _tabulate(names, body, decimal_comma=mark == ";")
    raise Refusal(f"it has no header row with the columns {', '.join(needed)}")


def _readings(document: Document) -> Iterator[tuple[str, Iterator[tuple[int, Sequence[Any]]]]]:
    if document.suffix == ".xlsx":
        yield from (("", rows) for _, rows in sheets(document))
        return
    lines = list(document.lines())
    head = "".join(lines[:HEADER_WITHIN]).lower()
    for mark in ",;\t":
        # Only a separator that stands next to an item column is tried: another may upset quoting.
        if re.search(rf"(item|recipe|id)\W{{0,3}}{mark}|{mark}\W{{0,3}}(item|recipe|id)", head):
            yield mark, csv_rows(lines, mark)


def _column_names(header: list[str]) -> list[str]:
    names = [cell.lower().replace(" ", "_") for cell in header]
    bare = [re.sub(r"[\W_]", "", name) for name in names]
    for name, aliases in _NAMES.items():
        if alias := next((alias for alias in aliases if alias in bare), None):
            names[bare.index(alias)] = name
    return names


def _tabulate(names: list[str], body: list[tuple[int, list[str]]], decimal_comma: bool) -> _Columns:
    if twice := [name for name, uses in Counter(names).items() if name and uses > 1]:
        raise Refusal(f"it has two columns called {twice[0]}")
    if not body:
        raise Refusal("it has no rows under its header")
    for number, row in body:
        if any(row[len(names) :]):
            raise Refusal(f"row {number} has more cells than the header")
    columns = {
        name: [row[place] if place < len(row) else "" for _, row in body]
        for place, name in enumerate(names)
        if name and not name.startswith("unnamed:")
    }
    return _Columns([number for number, _ in body], columns, decimal_comma)


def _cell(value: object) -> str:
    text = "" if value is None else " ".join(unicodedata.normalize("NFKC", str(value)).split())
    return "" if text.lower() in _UNKNOWN else text


def _key(cell: str) -> str:
    """An id, whether or not a spreadsheet has made 007 into 7 or 7.0."""
    whole = re.fullmatch(r"0*(\d+)(?:[.,]0+)?", cell)
    return whole[1] if whole else cell.casefold()


def _number(cell: str, decimal_comma: bool) -> float:
    cell = cell.lower().replace(" ", "").replace("−", "-")
    thousands = not decimal_comma and re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", cell)
    if thousands or cell.rfind(".") > cell.rfind(","):
        cell = cell.replace(",", "")
    else:
        cell = cell.replace(".", "").replace(",", ".")
    return float(cell) if len(cell) < 40 and _NUMBER.fullmatch(cell) else np.nan


def _ratings(table: _Columns) -> Floats:
    values = table.numeric("rating")
    table.refuse("rating", np.isnan(values) & _filled(table, "rating"), "which is not a number")
    if len(np.unique(values[~np.isnan(values)])) < 2:
        raise Refusal("its ratings are all the same, or missing, so there is nothing to learn")
    low, high = np.nanquantile(values, [0.02, 0.98], method="nearest")
    reach = max(high - low, 4)
    stray = (values < low - reach) | (values > high + reach)
    table.refuse("rating", stray, f"far outside the others' scale of {low:g} to {high:g}")
    return values


def _filled(table: _Columns, name: str) -> list[bool]:
    return [bool(cell) for cell in table.columns[name]]


def _items(table: _Columns) -> Items:
    names = sorted(set(table.columns) - {"item_id", "name"})
    if len(names) > MAX_FEATURES:
        raise Refusal(f"it has {len(names)} feature columns, over the limit of {MAX_FEATURES}")
    features = [feature for name in names if (feature := _feature(table, name))]
    if not features:
        raise Refusal("it has no feature column, such as cuisine, with a value that items share")
    familiar = np.ones(len(table.numbers))
    if not (titles := table.columns.get("name")):
        return Items.of(features, [], familiar)
    dishes = named(titles)
    return Items.of(features, _from_names(titles, dishes), familiar, prior=Prior.of(dishes))


def _from_names(names: list[str], dishes: Catalogue) -> list[Tags]:
    """What a dish's name says: its words, and what the food table makes of them."""
    table, rows = food_table(), range(len(names))
    words = [[word.removesuffix("s") for word in _WORD.findall(name.lower())] for name in names]
    cells = {
        "named foods": [
            [kind for food in foods_in(name) for kind in (food, *table.ancestors(food))]
            for name in names
        ],
        "named category": [[str(dishes.category[row])] for row in rows],
        "named course": [[str(dishes.course[row])] for row in rows],
    }
    return [_tags("name", words, least=2), *(_tags(*each) for each in cells.items())]


def _feature(table: _Columns, name: str) -> Feature | None:
    """None for a column of text that never repeats, such as a link, or that never varies."""
    numbers, filled = table.numeric(name), _filled(table, name)
    if np.count_nonzero(~np.isnan(numbers)) > 0.9 * sum(filled):
        table.refuse(name, np.isnan(numbers) & filled, "but the rest of that column is numbers")
        return Numeric.of(name, numbers)
    cells = [
        [value for part in cell.casefold().split(SEPARATOR) if (value := part.strip())]
        for cell in table.columns[name]
    ]
    tags = _tags(name, cells)
    if tags.matrix.nnz in (len(tags.values), len(tags.values) * len(cells)):
        return None
    if max(map(len, cells)) > 1:
        return tags
    return Nominal(name, Labels(tags.values, tags.attribute), name)


def _tags(name: str, cells: list[list[str]], least: int = 1) -> Tags:
    counts = Counter(chain.from_iterable(sorted(set(cell)) for cell in cells))
    values = sorted(value for value, count in counts.most_common(_MOST_VALUES) if count >= least)
    code = {value: i for i, value in enumerate(values)}
    rows = [list(dict.fromkeys(code[value] for value in cell if value in code)) for cell in cells]
    columns, starts = (
        np.fromiter(chain.from_iterable(rows), np.int32),
        np.cumsum([0, *map(len, rows)]),
    )
    matrix = sparse.csr_array((np.ones(len(columns)), columns, starts), (len(rows), len(values)))
    return Tags(name, tuple(values), matrix, np.array([row[0] if row else -1 for row in rows]))
