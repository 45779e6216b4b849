"""Taking out the recipes that a file brought. Starter and private recipes come from no file."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from core.catalogue import PUBLIC
from core.errors import Refusal
from db.importing.batches import batched
from db.importing.pipeline import Turns
from db.readers.values import text
from db.recipes import store

_AMONG = "recipe_id IN (SELECT value FROM json_each(?1))"


class Cost(NamedTuple):
    """What people lose with some recipes."""

    meals: int  # in plans, past and to come
    ratings: int  # with dislikes and the other marks that shape a person's taste
    raters: int


def brought_by(db: Database, paths: Iterable[Path]) -> dict[int, str]:
    """Titles by id. A folder or archive stands for all inside it, and need no longer exist."""
    sql = """SELECT id, title FROM recipe_texts JOIN recipes USING (id) WHERE +owner = ?1
             AND substr(origin || '/', 1, length(?3)) IN (?3, ?2 || '/') ORDER BY id"""
    titles: dict[int, str] = {}
    for path in paths:
        origin = text(str(path.resolve()))
        folder = origin.rstrip(os.sep) + os.sep
        if not (found := db.conn.execute(sql, (PUBLIC, origin, folder)).fetchall()):
            raise Refusal(f"No recipe came from {origin}. {_origins(db)}")
        titles.update(found)
    return titles


def cost(db: Database, ids: Iterable[int]) -> Cost:
    among = (str(list(ids)),)
    (meals,) = db.conn.execute(f"SELECT count(*) FROM meals WHERE {_AMONG}", among).fetchone()
    sql = f"""SELECT count(*), count(DISTINCT participant) FROM (
                  SELECT participant FROM opinions WHERE {_AMONG}
                  UNION ALL SELECT participant FROM task_opinions WHERE {_AMONG})"""
    return Cost(meals, *db.conn.execute(sql, among).fetchone())


def remove(db: Database, ids: list[int]) -> None:
    turns = Turns(db)
    for batch in batched(ids):
        with turns.take():
            store.erase_public(db, batch)


def _origins(db: Database) -> str:
    sql = "SELECT origin FROM recipe_texts GROUP BY origin ORDER BY max(id) DESC LIMIT 7"
    files = [name for (name,) in db.conn.execute(sql) if name and Path(name).is_absolute()][:5]
    return f"The latest came from: {', '.join(files)}" if files else "Nothing has been imported."
