"""The research views as files. All is copied from the views, so nothing else can be in them."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import orjson
from sqlite_utils import Database

from core.catalogue import Catalogue
from core.taste.items import paper_features
from db.research import studies, toolkits

VIEWS = (
    "research_events", "ratings", "rounds", "critiques", "plans",
    "surveys", "tasks", "consents", "people", "dishes", "impressions",
)  # fmt: skip
SNAPSHOT = "research"
_JSON = {"data", "recipes", "offered", "arms", "allergens", "diets", "avoided_foods", "followed"}
_FIRST_COLUMNS = re.compile(
    rb"(id|event),at,participant,|participant,(study|joined_at)|recipe_id,title,cuisine,"
    rb'|{"(id|event)":\d+,"at":|{"participant":\d+,"(study|joined_at)"|{"recipe_id":\d+,"title":'
)
_ORDERS = {
    "research_events": "",  # it is read in the order of its ids, and a sort would copy it whole
    "consents": "order by consented_at",
    "impressions": "order by event, position",
}
_FORMULA = frozenset("=+-@＝＋－＠")


class Sheet(NamedTuple):
    name: str
    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]


def write(
    db: Database, catalogue: Catalogue, folder: Path, format: str, study: str | None, live: str
) -> None:
    """Fill an empty folder. `live` is the bot's database as Datasette would name it.

    Whatever the format, ratings.csv and items.csv are there for the experiments, and so are
    the files for LensKit and RecBole.
    """
    # Several files are made from this view. A temporary table hides it, so it is worked out once.
    db.execute("create temp table ratings as select * from main.ratings")
    FORMATS[format](folder, (_table(db, view, study) for view in VIEWS))
    if format != "csv":
        write_csv(folder, [_table(db, "ratings", study)])
    write_csv(folder, [_items(db, catalogue, study)])
    toolkits.write(db, folder, study)
    if format == "sqlite":
        (folder / "metadata.json").write_bytes(_metadata(live))
    for name, source in studies.sources(db).items():
        if study in (None, name):
            (folder / f"study-{name}.toml").write_text(source, encoding="utf-8")


def earlier(folder: Path) -> list[Path]:
    """The tables that exports of any format left here, and the scratch folder of a killed one."""
    return sorted(
        path
        for path in folder.iterdir()
        if _is_exported(path)
        or (path.match(".tastebud-*") and path.is_dir() and any(map(_is_exported, path.iterdir())))
    )


def _is_exported(file: Path) -> bool:
    """By its name and its start, since someone's own file or the bot's may have the same name."""
    tables = [view.removeprefix("research_") for view in VIEWS]
    if file.name == f"{SNAPSHOT}.db" and file.is_file():
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(file)) as db:
            held = {name for (name,) in db.execute("select name from sqlite_schema")}
            return held.issuperset(("events", "rounds", "consents")) and "participants" not in held
    if file.stem in tables and file.suffix in (".csv", ".jsonl") and file.is_file():
        with file.open("rb") as opened:
            start = opened.read(200)
        return not start or bool(_FIRST_COLUMNS.match(start))
    return False


def _table(db: Database, view: str, study: str | None) -> Sheet:
    where = ""
    if study and view == "people":
        where = "where participant in (select participant from consents where study = :study)"
    elif study and view != "dishes":
        where = "where study = :study"
    order = _ORDERS.get(view, "order by 1")
    cursor = db.conn.execute(f"select * from {view} {where} {order}", {"study": study})
    name = view.removeprefix("research_")
    return Sheet(name, [column for column, *_ in cursor.description], cursor)


def _items(db: Database, catalogue: Catalogue, study: str | None) -> Sheet:
    """The paper's six features of each dish that was rated."""
    sql = "select distinct recipe_id from ratings where ?1 is null or study = ?1"
    rows = np.sort(catalogue.rows([id for (id,) in db.execute(sql, [study])]))
    features = paper_features(catalogue)
    named = catalogue.ids[rows].tolist(), [catalogue.titles[row] for row in rows]
    cells = zip(*named, *(feature.cells(rows) for feature in features), strict=True)
    return Sheet("items", ["item_id", "name", *(feature.name for feature in features)], cells)


def write_csv(folder: Path, tables: Iterable[Sheet]) -> None:
    for name, columns, rows in tables:
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            for row in chain([columns], rows):
                file.write(",".join([_field(cell) for cell in row]) + "\r\n")


def _field(cell: object) -> str:
    """As the csv module writes it, in half the time, but never as a spreadsheet's formula."""
    if cell is None:
        return ""
    if type(cell) is not str:
        return f"{cell}"
    if cell.lstrip()[:1] in _FORMULA:
        cell = f"'{cell}"
    if '"' in cell or "," in cell or "\n" in cell or "\r" in cell:
        return '"' + cell.replace('"', '""') + '"'
    return cell


def _json_lines(folder: Path, tables: Iterable[Sheet]) -> None:
    for table in tables:
        with (folder / f"{table.name}.jsonl").open("wb") as file:
            file.writelines(_lines(table))


def _lines(table: Sheet) -> Iterator[bytes]:
    nested = _JSON.intersection(table.columns)
    for row in table.rows:
        record = dict(zip(table.columns, row, strict=True))
        record |= {name: orjson.loads(record[name]) for name in nested if record[name]}
        yield orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)


def _snapshot(folder: Path, tables: Iterable[Sheet]) -> None:
    # NUMERIC keeps numbers comparable with the text of a web form. Texts that look like numbers,
    # such as an arm called "007", must stay as they are.
    texts = {"study", "arm", "question", "answer", "version", "title", "cuisine", "household"}
    with closing(sqlite3.connect(folder / f"{SNAPSHOT}.db")) as copy, copy:
        for name, columns, rows in tables:
            typed = (f'"{each}" {"text" if each in texts else "numeric"}' for each in columns)
            copy.execute(f"create table {name} ({', '.join(typed)})")
            copy.executemany(f"insert into {name} values ({', '.join('?' * len(columns))})", rows)


def _metadata(live: str) -> bytes:
    """For Datasette. Should it be given the bot's own file, it opens the views and nothing else."""
    metadata = orjson.loads((files("db.research") / "datasette.json").read_bytes())
    queries = metadata["databases"][SNAPSHOT]["queries"]
    metadata["databases"][live] = {
        "allow": False,
        "allow_sql": False,
        "tables": {view: {"allow": True} for view in VIEWS},
        "queries": {name: query | {"allow": True} for name, query in queries.items()},
    }
    return orjson.dumps(metadata, option=orjson.OPT_INDENT_2)


FORMATS: dict[str, Callable[[Path, Iterable[Sheet]], None]] = {
    "csv": write_csv,
    "jsonl": _json_lines,
    "sqlite": _snapshot,
}
