"""Where each flow of a person's conversation stands, as JSON."""

from typing import Any

import orjson
from sqlite_utils import Database


def get(db: Database, participant: int, flow: str) -> Any:
    """The stored value, or None."""
    row = db.execute(
        "select value from states where participant = ? and flow = ?", [participant, flow]
    ).fetchone()
    return orjson.loads(row[0]) if row else None


def put(db: Database, participant: int, flow: str, value: object) -> None:
    """Store a value (dataclasses become objects), or forget it if it is None."""
    if value is None:
        db.execute("delete from states where participant = ? and flow = ?", [participant, flow])
    else:
        text = orjson.dumps(value).decode()
        db.execute("insert or replace into states values (?, ?, ?)", [participant, flow, text])
