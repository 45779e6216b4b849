"""The append-only log that researchers harvest. docs/log.md describes every event."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from importlib.metadata import version
from typing import Any

import orjson
from sqlite_utils import Database

from core.catalogue import PUBLIC
from db.database import stamp

_version = cache(lambda: version("tastebud"))


def append(
    db: Database,
    at: datetime,
    participant: int,
    kind: str,
    recipe_id: int | None,
    data: Mapping[str, Any],
) -> None:
    """Nothing is written for someone who has opted out, nor is a private recipe's id.

    Ids belong in `recipe_id` or the list `data["recipes"]`. A private one becomes null.
    """
    said = {**data, "version": _version()}
    if "recipes" in data:
        said["recipes"] = _public(db, data["recipes"])
    text = orjson.dumps(said, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    db.execute(
        """
        insert into events (at, participant, kind, recipe_id, data)
        select ?, id, ?, ?, ? from participants where id = ? and research
        """,
        [stamp(at), kind, _public(db, [recipe_id])[0] if recipe_id else None, text, participant],
    )


def _public(db: Database, ids: Sequence[int]) -> list[int | None]:
    rows = db.execute(
        """
        select recipes.id from json_each(?) left join recipes on recipes.id = value and owner = ?
        order by key
        """,
        [orjson.dumps(ids, option=orjson.OPT_SERIALIZE_NUMPY).decode(), PUBLIC],
    )
    return [id for (id,) in rows]
