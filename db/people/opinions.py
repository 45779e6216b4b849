"""What people think of recipes: ratings, and the weaker evidence of plan adds and dislikes."""

from datetime import datetime
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from core.arrays import Ints
from core.catalogue import PUBLIC
from db.database import stamp


class Opinion(NamedTuple):
    recipe_id: int
    kind: str  # rating, cooked, dislike, plan_add or skip
    value: int | None  # 1 to 5 for a rating or a cooked dish


def record(db: Database, participant: int, opinion: Opinion, now: datetime) -> None:
    """Store an opinion, in place of any of the same kind on the same recipe."""
    db.execute(
        "insert or replace into opinions values (?, ?, ?, ?, ?)",
        [participant, *opinion, stamp(now)],
    )


def forget(db: Database, participant: int, recipe_id: int, kind: str) -> None:
    db.execute(
        "delete from opinions where participant = ? and recipe_id = ? and kind = ?",
        [participant, recipe_id, kind],
    )


def opinions(db: Database, participant: int) -> list[Opinion]:
    """All of one person's, oldest first."""
    rows = db.execute(
        "select recipe_id, kind, value from opinions where participant = ? order by at",
        [participant],
    )
    return list(map(Opinion._make, rows))


def shared(db: Database) -> Ints:
    """(k, 3) participant, public recipe and latest rating, less those who opted out."""
    rows = db.execute(
        """
        select participant, recipe_id, value from (
            select participant, recipe_id, value, max(at) from opinions
            where value is not null
              and participant in (select id from participants where research)
              and recipe_id not in (select id from recipes where owner > ?)
            group by participant, recipe_id
        )
        """,
        [PUBLIC],
    )
    return np.fromiter(rows, np.dtype((np.int64, 3)))
