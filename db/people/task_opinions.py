"""What a person rated, planned and turned down in one task of a study."""

from datetime import datetime

from sqlite_utils import Database

from db.database import stamp
from db.people.opinions import Opinion

TEST = "test"  # the kind of a rating that is held out from the predictor


def record(db: Database, participant: int, task: str, opinion: Opinion, now: datetime) -> None:
    db.execute(
        "insert or replace into task_opinions values (?, ?, ?, ?, ?, ?)",
        [participant, task, *opinion, stamp(now)],
    )


def forget(db: Database, participant: int, task: str, recipe_id: int, kind: str) -> None:
    db.execute(
        "delete from task_opinions where (participant, task, recipe_id, kind) = (?, ?, ?, ?)",
        [participant, task, recipe_id, kind],
    )


def opinions(db: Database, participant: int, task: str) -> list[Opinion]:
    """Oldest first."""
    sql = "select recipe_id, kind, value from task_opinions where (participant, task) = (?, ?)"
    return list(map(Opinion._make, db.execute(f"{sql} order by at", [participant, task])))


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
