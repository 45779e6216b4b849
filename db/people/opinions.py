"""What people think of recipes: ratings, and the weaker evidence of plan adds and dislikes.

Each task of a study has opinions of its own. Without a `task` these are the everyday ones.
"""

from datetime import datetime
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from core.arrays import Ints
from core.catalogue import PUBLIC
from db.database import stamp

TEST = "test"  # the kind of a task's rating that is held out from the predictor
UNKNOWN = "unknown"  # they do not know the dish
NO_VERDICTS = ("skip", UNKNOWN)


class Opinion(NamedTuple):
    recipe_id: int
    kind: str  # rating, cooked, dislike, plan_add, skip or unknown
    value: int | None  # 1 to 5 for a rating or a cooked dish


def record(
    db: Database, participant: int, opinion: Opinion, now: datetime, task: str | None = None
) -> None:
    """Store an opinion, in place of any of the same kind on the same recipe."""
    table, _, whose = _whose(participant, task)
    values = [*whose, *opinion, stamp(now)]
    db.execute(f"insert or replace into {table} values ({','.join('?' * len(values))})", values)


def forget(
    db: Database, participant: int, recipe_id: int, kind: str, task: str | None = None
) -> None:
    table, where, whose = _whose(participant, task)
    sql = f"delete from {table} where {where} and recipe_id = ? and kind = ?"
    db.execute(sql, [*whose, recipe_id, kind])


def of(db: Database, participant: int, task: str | None = None) -> list[Opinion]:
    """Oldest first."""
    table, where, whose = _whose(participant, task)
    rows = db.execute(
        f"select recipe_id, kind, value from {table} where {where} order by at", whose
    )
    return list(map(Opinion._make, rows))


def adopt(db: Database, participant: int, enrolment: int) -> None:
    """Once a study is over, its ratings and dislikes join the person's everyday profile."""
    db.execute(
        """
        insert into opinions
        select participant, recipe_id, iif(kind = 'test', 'rating', kind), value, at
        from task_opinions
        where participant = ? and task like ? and kind in ('rating', 'test', 'dislike')
        on conflict do update set value = excluded.value, at = excluded.at
        where excluded.at > opinions.at
        """,
        [participant, f"{enrolment}.%"],
    )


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


def _whose(participant: int, task: str | None) -> tuple[str, str, list[object]]:
    if task is None:
        return "opinions", "participant = ?", [participant]
    return "task_opinions", "participant = ? and task = ?", [participant, task]
