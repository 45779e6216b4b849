"""A household's rows as plain values, so that a change to them can be noted and taken back."""

from datetime import date
from typing import Any, TypeAlias

from sqlite_utils import Database

Row: TypeAlias = dict[str, Any]

# For each table, the columns that tell one of a household's rows from another, and its date.
TABLES: dict[str, tuple[tuple[str, ...], str | None]] = {
    "meals": (("day", "meal"), "day"),
    "attendance": (("day", "meal"), "day"),
    "ticks": (("monday", "item"), None),
    "cupboards": (("food",), None),
    "extras": (("id",), None),
}


def rows(db: Database, table: str, household: int, since: date) -> dict[str, Row]:
    key, dated = TABLES[table]
    sql = f"select * from {table} where household = :household and {dated or ':since'} >= :since"
    found = db.query(sql, {"household": household, "since": since.isoformat()})
    return {" ".join(str(row[column]) for column in key): row for row in found}


def exchange(db: Database, table: str, held: Row | None, wanted: Row | None) -> None:
    """Put one row in the place of another. Either may be missing."""
    if held:
        key = ("household", *TABLES[table][0])
        where = " and ".join(f"{column} = ?" for column in key)
        db.execute(f"delete from {table} where {where}", [held[column] for column in key])
    if wanted:
        marks = ", ".join("?" * len(wanted))
        db.execute(
            f"insert into {table} ({', '.join(wanted)}) values ({marks})", [*wanted.values()]
        )
