"""The append-only log that researchers harvest."""

from collections.abc import Mapping
from datetime import datetime

import orjson
from sqlite_utils import Database

from db.database import stamp


def append(
    db: Database,
    at: datetime,
    participant: int,
    kind: str,
    recipe_id: int | None,
    data: Mapping[str, object],
) -> None:
    text = orjson.dumps(data, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    db.execute(
        "insert into events (at, participant, kind, recipe_id, data) values (?, ?, ?, ?, ?)",
        [stamp(at), participant, kind, recipe_id, text],
    )
