"""Each household's size, cooking days and limits."""

import orjson
from sqlite_utils import Database

from core.plan.household import Household


def get(db: Database, household: int) -> Household:
    (text,) = db.execute("select settings from households where id = ?", [household]).fetchone()
    held = orjson.loads(text)
    return Household(**held | {name: frozenset(v) for name, v in held.items() if type(v) is list})


def put(db: Database, household: int, settings: Household) -> None:
    text = orjson.dumps(settings, default=sorted).decode()
    db.execute("update households set settings = ? where id = ?", [text, household])
