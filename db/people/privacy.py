"""A person's rights over their data: to keep it from research, to have it, and to erase it."""

from typing import Any

import orjson
from sqlite_utils import Database

from db.database import empty_log, transaction
from db.households import members
from db.recipes import store

# The columns whose text is JSON.
_JSON = {"data", "value", "arms", "wishes", "limits", "settings", "details", "away", "redraw"}
_UNSENT = ("outbox", "live_screens")


def set_research(db: Database, participant: int, allowed: bool) -> None:
    db.execute("update participants set research = ? where id = ?", [allowed, participant])


def everything(db: Database, participant: int) -> dict[str, Any]:
    """Their rows of every table, their household's, their own recipes, and the dishes' titles.

    Only the key that signs their buttons and the replies on their way to them are left out. Of
    other accounts in their household it has nothing.
    """
    held: dict[str, Any] = {"participant": _rows(db, "participants", "id", participant)[0]}
    for table in db.tables:
        if "participant" in table.columns_dict and table.name not in _UNSENT:
            held[table.name] = _rows(db, table.name, "participant", participant)
    for id in members.households_of(db, participant):
        held.setdefault("households", []).extend(_rows(db, "households", "id", id))
        for name in members.OWNED:
            held.setdefault(name, []).extend(_rows(db, name, "household", id))
        held["diners"] += _rows(db, "diners", "participant is null and household", id)
    named = {row.get("recipe_id") for rows in list(held.values())[1:] for row in rows}
    sql = "select id, title from recipes where id in (select value from json_each(?))"
    titles = db.execute(sql, [orjson.dumps(list(named)).decode()])
    held["titles"] = {str(id): title for id, title in titles}
    sql = "select id, draft from recipes join recipe_texts using (id) where owner = ?"
    held["recipes"] = [
        {"id": id, **orjson.loads(draft)} for id, draft in db.execute(sql, [participant])
    ]
    return held


def erase(db: Database, participant: int) -> None:
    """Delete all that is theirs. Call in a transaction, and call `wipe` once it is committed."""
    members.forget(db, participant)
    store.erase_owned(db, participant)
    db.execute("delete from participants where id = ?", [participant])
    db.execute("insert into erasures default values")


def unwiped(db: Database) -> int:
    """How many erasures may still have traces in the files."""
    return db["erasures"].count


def wipe(db: Database) -> bool:
    """Clear the files of what was erased. False if a reader holds that up: call again later.

    `secure_delete` misses the stale copies that a page keeps after a split, so the file is rebuilt.
    """
    (latest,) = db.execute("select max(id) from erasures where not rebuilt").fetchone()
    if latest:
        db.vacuum()
        with transaction(db):
            db.execute("update erasures set rebuilt = 1 where id <= ?", [latest])
    if flushed := empty_log(db):
        with transaction(db):
            db.execute("delete from erasures where rebuilt")
    return flushed


def _rows(db: Database, table: str, column: str, participant: int) -> list[dict[str, Any]]:
    return [
        {
            name: orjson.loads(cell) if name in _JSON and isinstance(cell, str) else cell
            for name, cell in row.items()
            if name not in ("participant", "secret")
        }
        for row in db[table].rows_where(f"{column} = ?", [participant])
    ]
